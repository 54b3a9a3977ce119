#pragma once

#include <tamaya/draw/color.hpp>

#include <cstdint>
#include <string_view>

namespace tamaya::draw {

/// Rounds and clamps to 0..255. NaN gives 0.
constexpr std::uint8_t toChannel(float value) {
  // NOLINTNEXTLINE(bugprone-incorrect-roundings): the value is positive, and lround is not constexpr.
  return value > 0 ? static_cast<std::uint8_t>((value < 255 ? value : 255) + 0.5F) : 0;
}

/// Channels run from 0 to 255, and are clamped.
constexpr Color rgba(int red, int green, int blue, int alpha) {
  const auto clamp = [](int value) { return toChannel(static_cast<float>(value)); };
  return {clamp(red), clamp(green), clamp(blue), clamp(alpha)};
}

constexpr Color rgb(int red, int green, int blue) { return rgba(red, green, blue, 255); }

/// From 0xAARRGGBB.
constexpr Color argb(std::uint32_t word) {
  const auto byte = [&](unsigned shift) { return static_cast<std::uint8_t>(word >> shift); };
  return {byte(16), byte(8), byte(0), byte(24)};
}

/// From 0xRRGGBB, opaque.
constexpr Color hex(std::uint32_t word) { return argb(word | 0xFF000000U); }

/// From "#rgb", "#rgba", "#rrggbb" or "#rrggbbaa"; the # is optional. Throws std::invalid_argument.
Color hex(std::string_view text);

/// As `rgb`, but (0, 0, 0) is transparent, so that (1, 1, 1) serves as black.
constexpr Color keyedRgb(int red, int green, int blue) {
  const Color color = rgb(red, green, blue);
  return color == kBlack ? kTransparent : color;
}

constexpr Color keyedRgb(std::uint32_t word) { return hex(word) == kBlack ? kTransparent : hex(word); }

/// The hue is in degrees, from red; the others run from 0 to 1.
Color hsv(float hue, float saturation = 1, float value = 1);

/// Multiplies alpha by `opacity`.
constexpr Color fade(Color color, float opacity) {
  color.a = toChannel(static_cast<float>(color.a) * opacity);
  return color;
}

constexpr float mix(float from, float to, float share) { return from + (to - from) * share; }

constexpr Color mix(Color from, Color to, float share) {
  const auto channel = [&](float a, float b) { return toChannel(mix(a, b, share)); };
  return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), channel(from.a, to.a)};
}

/// Tints one colour by another.
constexpr Color operator*(Color a, Color b) {
  const auto channel = [](int x, int y) { return static_cast<std::uint8_t>((x * y + 127) / 255); };
  return {channel(a.r, b.r), channel(a.g, b.g), channel(a.b, b.b), channel(a.a, b.a)};
}

inline constexpr Color kGray = hex(0x808080);
inline constexpr Color kRed = hex(0xFF0000);
inline constexpr Color kOrange = hex(0xFF8000);
inline constexpr Color kYellow = hex(0xFFFF00);
inline constexpr Color kGreen = hex(0x00FF00);
inline constexpr Color kCyan = hex(0x00FFFF);
inline constexpr Color kBlue = hex(0x0000FF);
inline constexpr Color kMagenta = hex(0xFF00FF);

}  // namespace tamaya::draw
