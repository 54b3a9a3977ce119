#pragma once

// Colours, angles and matrices as ph3sx's scripts hold them.

#include <array>
#include <bit>
#include <cstdint>
#include <tamaya/draw/color.hpp>
#include <tamaya/draw/matrix.hpp>

#include "script/value.hpp"

namespace tamaya::api::ph3sx::system {

// 0xAARRGGBB
constexpr draw::Color fromHex(std::int64_t hex) {
  const auto byte = [hex](int shift) { return static_cast<std::uint8_t>(hex >> shift); };
  return {byte(16), byte(8), byte(0), byte(24)};
}
constexpr draw::Color opaqueFromHex(std::int64_t hex) { return fromHex(hex | 0xFF000000); }
// 0xRRGGBB
constexpr int hexOf(draw::Color color) { return color.r << 16 | color.g << 8 | color.b; }
constexpr std::array<int, 3> rgbOf(draw::Color color) { return {color.r, color.g, color.b}; }

// Hue in degrees; the others from 0 to 255. Unlike ph3, it rounds down.
draw::Color fromHsv(int hue, int saturation, int value);

// An angle as it reads back, having been kept in radians and single precision.
constexpr double throughRadians(float degrees) { return toDegrees(static_cast<float>(toRadians(degrees))); }

using Numbers16 = std::array<float, 16>;
inline Numbers16 numbersOf(const draw::Mat4& matrix) { return std::bit_cast<Numbers16>(matrix); }
// From 16 numbers or 4 rows of 4. Throws Error for anything else.
draw::Mat4 matrixOf(const script::Value& value);

}  // namespace tamaya::api::ph3sx::system
