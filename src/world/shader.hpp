#pragma once

#include <memory>
#include <optional>
#include <span>
#include <tamaya/draw/command.hpp>
#include <tamaya/draw/texture.hpp>
#include <tamaya/draw/vertex.hpp>
#include <tamaya/draw/world_state.hpp>
#include <vector>

namespace tamaya::world {

// One copy of a particle list's vertices.
struct Particle {
  draw::Vec3 position;
  // In degrees.
  draw::Vec3 angles;
  draw::Vec3 scale{1, 1, 1};
  // Only a shader gives it a meaning.
  draw::Vec3 extra;
  draw::Color color = draw::kWhite;
};

struct ShadedVertices {
  std::vector<draw::ClipVertex> vertices;
  std::vector<float> varyings;
  // What has to shade their pixels.
  std::shared_ptr<const draw::PixelShader> pixelShader;
};

// An effect with its parameters. Objects and priorities may share one, and then all see its changes.
class Shader {
 public:
  virtual ~Shader() = default;

  virtual int passCount() const = 0;
  // The pixel stage as it is now; later changes do not reach what this gives.
  virtual std::shared_ptr<const draw::PixelShader> snapshot(int pass) = 0;
  // For an effect that the finished screen goes through.
  virtual void setScreen(const draw::TexturePtr& screen) = 0;
  // Tells the effect of the matrices and the fog, and runs the vertex stage: on the vertices once for each
  // particle, or just once if there are none. False if the pass has no such stage.
  virtual bool shade(int pass, const draw::WorldState& space, std::span<const draw::WorldVertex> vertices,
                     std::span<const Particle> particles, ShadedVertices& result) = 0;
};

}  // namespace tamaya::world
