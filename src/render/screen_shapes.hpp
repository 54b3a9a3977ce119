#pragma once

#include <tamaya/draw/color.hpp>

#include <array>
#include <cstddef>

namespace tamaya::render {

/// Positions are rounded to this many steps a pixel, as on most GPUs.
inline constexpr int kSubpixels = 256;

/// Geometry is clipped to this distance from the origin, within which floats hold every subpixel.
inline constexpr float kGuardBand = 32000;

/// For a coordinate within the guard band. Adding a large number leaves no bits for what is finer.
inline float snap(float coordinate) {
  constexpr double kRounder = 0x1.8p52 / kSubpixels;
  return static_cast<float>(coordinate + kRounder - kRounder);
}

/// A vertex ready to be rasterised: snapped, within the guard band, and with a positive `rhw`.
/// Arrays of these are made for every primitive, so nothing in it is initialised.
struct ScreenVertex {
  float x;
  float y;
  float z;
  float rhw;
  float u;
  float v;
  float visibility;
  std::array<std::uint8_t, 4> color;
};

/// A convex polygon, to be drawn as a fan. Each of six planes can add a corner to a quad.
struct Polygon {
  std::array<ScreenVertex, 10> corners;
  std::size_t size = 0;
};

/// Twice the area, exactly; positive if the corners run clockwise.
inline double doubleArea(const ScreenVertex& a, const ScreenVertex& b, const ScreenVertex& c) {
  return (double{b.x} - a.x) * (double{c.y} - a.y) - (double{c.x} - a.x) * (double{b.y} - a.y);
}

}  // namespace tamaya::render
