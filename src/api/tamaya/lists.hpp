#pragma once

// Arrays from scripts, as the drawing library's curves. Each throws Error for an array of another shape.

#include <tamaya/draw/curve.hpp>
#include <tamaya/draw/plane.hpp>
#include <vector>

#include "script/value.hpp"

namespace tamaya::api {

// The longest list of values, forces or obstacles on one object.
inline constexpr std::size_t kLongestList = 64;

// From [a, b, ...].
draw::Curve<float> curveOf(const script::Value& numbers);
// From [[red, green, blue], [red, green, blue, alpha], ...].
draw::Gradient gradientOf(const script::Value& colors);
// From [[left, top, right, bottom], ...].
std::vector<draw::Box> boxesOf(const script::Value& rectangles);

constexpr draw::Box boxBetween(float left, float top, float right, float bottom) {
  return {left, top, right - left, bottom - top};
}

}  // namespace tamaya::api
