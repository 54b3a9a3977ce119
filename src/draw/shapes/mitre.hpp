#pragma once

#include <tamaya/draw/plane.hpp>

#include <algorithm>

namespace tamaya::draw {

/// Closer points than this count as one, since the direction between them would be noise.
inline constexpr float kLeastStepInPixels = 1.0F / 256;

/// Squares of large coordinates overflow a float, so the length is found in doubles.
inline Vec2 unitOf(Vec2 v) {
  const double x = v.x;
  const double y = v.y;
  const double factor = 1 / std::sqrt(x * x + y * y);
  return {static_cast<float>(x * factor), static_cast<float>(y * factor)};
}

/// The normal on the left of a direction: outward, on a clockwise outline.
constexpr Vec2 leftOf(Vec2 direction) { return -perpendicular(direction); }

/// The squared cosine of half the turn between two unit directions.
constexpr float halfTurnCosineSquared(Vec2 before, Vec2 after) { return (1 + dot(before, after)) / 2; }

/// From a corner to where the lines one unit to the left of both its sides meet.
constexpr Vec2 mitre(Vec2 before, Vec2 after) {
  return leftOf(before + after) / (2 * halfTurnCosineSquared(before, after));
}

/// The same, but never longer than 2, and shrinking to nothing as a turn nears a reversal.
constexpr Vec2 cappedMitre(Vec2 before, Vec2 after) {
  return leftOf(before + after) / (2 * std::max(0.25F, halfTurnCosineSquared(before, after)));
}

}  // namespace tamaya::draw
