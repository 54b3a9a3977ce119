#pragma once

#include <tamaya/draw/color.hpp>
#include <tamaya/draw/geometry.hpp>

#include <cstdint>

namespace tamaya::draw {

/// Part of a texture, which reaches from 0 to 1 on both axes.
struct UvRect {
  float left = 0;
  float top = 0;
  float right = 1;
  float bottom = 1;

  friend constexpr bool operator==(UvRect, UvRect) = default;
};

/// A parallelogram of one colour that shows part of a texture: the fastest thing to draw.
/// Its coordinates are those of `Vertex`. It is never culled and ignores depth.
struct Sprite {
  Vec2 origin{};  ///< The corner that shows (uv.left, uv.top).
  Vec2 across{};  ///< From `origin` to the corner that shows (uv.right, uv.top).
  Vec2 down{};    ///< From `origin` to the corner that shows (uv.left, uv.bottom).
  UvRect uv{};
  Color color = kWhite;

  /// Covers `size` pixels, of which `topLeft` is the first, so that texels meet pixels.
  static constexpr Sprite upright(Vec2 topLeft, Vec2 size, UvRect uv = {}, Color color = kWhite) {
    return {topLeft - Vec2{0.5F, 0.5F}, {size.x, 0}, {0, size.y}, uv, color};
  }

  /// `upright(center - size / 2, size)`, turned clockwise about its middle by `angle` radians.
  static Sprite rotated(Vec2 center, Vec2 size, float angle, UvRect uv = {}, Color color = kWhite);
};

enum class Edge : std::uint8_t {
  Crisp,   ///< A pixel is drawn if its centre is covered.
  Smooth,  ///< Anti-aliased: alpha fades over the pixel that the edge crosses.
};

/// An exact disc, or a ring if it has a hole. Radius 0 gives a dot, and a negative radius nothing.
/// Its coordinates are those of `Vertex`. It has no texture, is never culled and ignores depth.
struct Circle {
  Vec2 center{};
  float radius = 0;
  Color color = kWhite;
  float holeRadius = 0;
};

}  // namespace tamaya::draw
