#pragma once

#include <tamaya/draw/render_state.hpp>
#include <tamaya/draw/texture.hpp>

#include <algorithm>
#include <memory>
#include <optional>
#include <vector>

#include "render/effect/program.hpp"

namespace tamaya::draw {

/// A program with the values that its parameters had at one moment. It never changes, so a recorded
/// draw looks the same whenever it is rendered.
class PixelShader {
 public:
  struct Sampler {
    TexturePtr texture;
    std::optional<Filter> filter;
    /// Register s0 takes from the draw whatever the effect leaves open.
    bool followsDraw = false;

    /// Null samples as opaque black.
    [[nodiscard]] TexturePtr textureIn(const RenderState& state) const {
      const TexturePtr& chosen = followsDraw && !texture ? state.texture : texture;
      return chosen && !chosen->bounds().empty() ? chosen : nullptr;
    }
    [[nodiscard]] Filter filterIn(const RenderState& state) const {
      return filter.value_or(followsDraw ? state.filter : Filter::Nearest);
    }
  };

  std::shared_ptr<const render::effect::Program> program;
  std::vector<float> constants;
  std::vector<Sampler> samplers;
  /// From Shader Model 3 on, fog is up to the shader.
  bool takesFog = false;
};

/// Whether a draw may read the texture.
inline bool samples(const RenderState& state, const TexturePtr& texture) {
  return state.texture == texture ||
         (state.shader && std::any_of(state.shader->samplers.begin(), state.shader->samplers.end(),
                                      [&](const auto& sampler) { return sampler.texture == texture; }));
}

}  // namespace tamaya::draw
