#pragma once

#include <memory>
#include <tamaya/draw/render_state.hpp>

namespace tamaya::world {

// An effect with its parameters. Objects and priorities may share one, and then all see its changes.
class Shader {
 public:
  virtual ~Shader() = default;

  // As it is now; later changes do not reach what this gives.
  virtual std::shared_ptr<const draw::PixelShader> snapshot() = 0;
};

}  // namespace tamaya::world
