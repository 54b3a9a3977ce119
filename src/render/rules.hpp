#pragma once

#include <tamaya/draw/command.hpp>
#include <tamaya/draw/texture.hpp>

#include <cmath>
#include <optional>

#include "render/effect/pixel_shader.hpp"

// What a command means, apart from its geometry, for every renderer.
namespace tamaya::render {

/// The pixels that a command may touch.
inline draw::Rect clipArea(const draw::RenderState& state, draw::Rect target) {
  if (state.texture && state.texture->bounds().empty()) return {};
  return intersection(intersection(target, state.scissor.value_or(target)), state.viewport.value_or(target));
}

inline bool testsDepth(const draw::Command& command) {
  using Kind = draw::Command::Kind;
  return command.state.depthTest && command.kind != Kind::Sprites && command.kind != Kind::Circles;
}

inline bool isFogged(const draw::Command& command) {
  return command.fogColor && (!command.state.shader || command.state.shader->takesFog);
}

inline bool invertsTexels(const draw::RenderState& state) {
  return state.blend == draw::Blend::Negative && state.texture && !state.shader;
}

/// A state's blend mode, split into the equation and what it does to vertex colours beforehand.
class Blending {
 public:
  explicit Blending(const draw::RenderState& state)
      : equation_(state.blend), targetAlpha_(state.targetAlpha) {
    using draw::Blend;
    if (equation_ == Blend::Negative) equation_ = Blend::Alpha;
    // Only a texture can be premultiplied: vertex colours are always straight.
    if (equation_ == Blend::Premultiplied && !state.texture) {
      equation_ = Blend::Alpha;
      targetAlpha_ = draw::TargetAlpha::Coverage;
    }
    ignoresVertexAlpha_ = state.texture && !state.shader && targetAlpha_ != draw::TargetAlpha::Over &&
                          (equation_ == Blend::None || equation_ == Blend::AddRgb ||
                           equation_ == Blend::Multiply || equation_ == Blend::Shadow);
  }

  [[nodiscard]] draw::Blend equation() const { return equation_; }
  [[nodiscard]] draw::TargetAlpha targetAlpha() const { return targetAlpha_; }
  [[nodiscard]] bool changesVertexColors() const {
    return ignoresVertexAlpha_ || equation_ == draw::Blend::Premultiplied;
  }

  [[nodiscard]] draw::Color vertexColor(draw::Color color) const {
    if (!changesVertexColors()) return color;
    if (ignoresVertexAlpha_) return {color.r, color.g, color.b, 255};
    const auto fade = [&](int channel) { return static_cast<std::uint8_t>((channel * color.a + 127) / 255); };
    return {fade(color.r), fade(color.g), fade(color.b), color.a};
  }

 private:
  draw::Blend equation_;
  draw::TargetAlpha targetAlpha_;
  bool ignoresVertexAlpha_;
};

/// The circle as it is drawn: a tiny one grows to a dot. Empty if there is nothing to draw.
inline std::optional<draw::Circle> drawnCircle(draw::Circle circle, draw::Edge edge) {
  // Squared distances have to stay finite.
  constexpr float kFarthest = 1e15F;
  // The farthest that a point can be from every pixel's centre.
  constexpr float kHalfDiagonal = 0.7072F;
  if (!(std::abs(circle.center.x) < kFarthest && std::abs(circle.center.y) < kFarthest &&
        circle.radius >= 0 && std::isfinite(circle.radius))) {
    return std::nullopt;
  }
  if (!(circle.holeRadius > 0)) {
    // Far enough below zero that the hole's smooth edge reaches no pixel.
    circle.holeRadius = -1;
  } else if (circle.holeRadius >= circle.radius) {
    return std::nullopt;
  }
  if (edge == draw::Edge::Crisp && circle.radius < kHalfDiagonal) {
    circle.center = {std::ceil(circle.center.x - 0.5F), std::ceil(circle.center.y - 0.5F)};
  }
  circle.radius = std::clamp(circle.radius, 0.5F, 2 * kFarthest);
  return circle;
}

}  // namespace tamaya::render
