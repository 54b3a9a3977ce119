#pragma once

#include <tamaya/draw/draw_list.hpp>

#include <cmath>

#include "render/clipper.hpp"
#include "render/rules.hpp"
#include "render/screen_shapes.hpp"

namespace tamaya::render {

/// Turns the primitives of one command into shapes on the screen: clipped, projected and culled.
/// Both renderers draw these, so that they agree on lines, points and bad coordinates.
class Assembler {
 public:
  Assembler(const draw::DrawList& list, const draw::Command& command, draw::Rect target);

  /// How many primitives the command has.
  [[nodiscard]] std::size_t size() const { return size_; }

  /// Any primitive but a circle. One that draws nothing has no corners.
  void polygon(std::size_t primitive, Polygon& result) const;

  /// For a command with varyings. The same polygon, but that u and v say where in the primitive a corner
  /// lies.
  void weights(std::size_t primitive, Polygon& result) const;
  /// A varying at a corner of those `weights`.
  [[nodiscard]] float varying(std::size_t primitive, const ScreenVertex& weight, int which) const;

  /// What is left of a line or a point, to make a `Stroke` of.
  void ends(std::size_t primitive, Polygon& result) const;

  /// Starts to load the vertices of a point, a line or a triangle.
  void prefetch(std::size_t primitive) const;

 private:
  template <std::size_t kCorners>
  void place(std::size_t primitive, Polygon& result) const;
  void clip(std::span<const std::uint32_t> indices, Polygon& result) const;
  void placeSprite(const draw::Sprite& sprite, Polygon& result) const;
  void applyBlending(Polygon& polygon) const;
  [[nodiscard]] bool isCulled(const Polygon& polygon) const;

  const draw::DrawList* list_;
  const draw::Command* command_;
  draw::Rect viewport_;
  Blending blending_;
  std::size_t size_;
  bool givesWeights_ = false;
};

inline bool isInGuardBand(draw::Vec2 point) {
  return std::abs(point.x) <= kGuardBand && std::abs(point.y) <= kGuardBand;
}

}  // namespace tamaya::render
