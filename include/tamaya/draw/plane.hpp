#pragma once

#include <tamaya/draw/geometry.hpp>

#include <cmath>
#include <numbers>

namespace tamaya::draw {

/// One full turn. Angles are in radians, from the x axis, clockwise on the screen.
inline constexpr float kTau = 2 * std::numbers::pi_v<float>;

constexpr float degrees(float angle) { return angle * (kTau / 360); }

inline Vec2 polar(float distance, float angle) { return Vec2{std::cos(angle), std::sin(angle)} * distance; }
inline float length(Vec2 v) { return std::sqrt(dot(v, v)); }
inline bool isFinite(Vec2 v) { return std::isfinite(v.x) && std::isfinite(v.y); }
/// A quarter turn clockwise.
constexpr Vec2 perpendicular(Vec2 v) { return {-v.y, v.x}; }
constexpr Vec2 mix(Vec2 from, Vec2 to, float share) { return from + (to - from) * share; }
/// Turns `v` by the angle of a unit vector.
constexpr Vec2 turn(Vec2 v, Vec2 unit) { return v * unit.x + perpendicular(v) * unit.y; }

/// An upright rectangle, from its top left corner.
struct Box {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;

  static constexpr Box around(Vec2 center, Vec2 size) {
    return {center.x - size.x / 2, center.y - size.y / 2, size.x, size.y};
  }
  static constexpr Box of(Rect rect) {
    return {static_cast<float>(rect.x), static_cast<float>(rect.y), static_cast<float>(rect.width),
            static_cast<float>(rect.height)};
  }

  [[nodiscard]] constexpr Vec2 corner() const { return {x, y}; }
  [[nodiscard]] constexpr Vec2 size() const { return {width, height}; }
  [[nodiscard]] constexpr Vec2 center() const { return corner() + size() / 2; }
  friend constexpr bool operator==(Box, Box) = default;
};

/// An affine map of the plane. As with Mat4, `a * b` does `a` first.
struct Transform {
  Vec2 xAxis{1, 0};
  Vec2 yAxis{0, 1};
  Vec2 origin{};

  static constexpr Transform translation(Vec2 offset) { return {.origin = offset}; }
  static constexpr Transform scaling(Vec2 factors) { return {{factors.x, 0}, {0, factors.y}}; }
  static Transform rotation(float angle) { return {polar(1, angle), perpendicular(polar(1, angle))}; }

  [[nodiscard]] constexpr Vec2 vector(Vec2 v) const { return xAxis * v.x + yAxis * v.y; }
  [[nodiscard]] constexpr Vec2 point(Vec2 p) const { return vector(p) + origin; }
  /// The greater of the factors by which it stretches its axes.
  [[nodiscard]] float scale() const { return std::sqrt(std::max(dot(xAxis, xAxis), dot(yAxis, yAxis))); }
  [[nodiscard]] constexpr Transform inverse() const {
    const float area = cross(xAxis, yAxis);
    const Transform linear{Vec2{yAxis.y, -xAxis.y} / area, Vec2{-yAxis.x, xAxis.x} / area};
    return translation(-origin) * linear;
  }
  /// Whether circles stay circles.
  [[nodiscard]] constexpr bool keepsShape() const {
    return yAxis == perpendicular(xAxis) || yAxis == -perpendicular(xAxis);
  }

  friend constexpr Transform operator*(const Transform& first, const Transform& second) {
    return {second.vector(first.xAxis), second.vector(first.yAxis), second.point(first.origin)};
  }
  friend constexpr bool operator==(const Transform&, const Transform&) = default;
};

}  // namespace tamaya::draw
