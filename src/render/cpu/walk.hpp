#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "render/stroke.hpp"

namespace tamaya::render::cpu {

/// A stroke, ready for any strip to step along the same pixels that its outline would cover.
struct Walk {
  static constexpr std::int64_t kPixel = std::int64_t{1} << 32;

  /// The shorter coordinate at the first step, and its slope, in fixed point.
  std::int64_t minor = 0;
  std::int64_t slope = 1;
  int first = 0;
  int length = 0;
  std::array<std::uint32_t, 2> colors{};
  /// How much more the last colour weighs than the first, by perspective.
  float bias = 1;
  bool steep = false;

  Walk() = default;

  /// For a stroke of at least one step.
  explicit Walk(const Stroke& stroke)
      : first(stroke.first),
        length(stroke.length),
        colors{std::bit_cast<std::uint32_t>(stroke.from->color),
               std::bit_cast<std::uint32_t>(stroke.to->color)},
        bias(std::clamp(stroke.to->rhw / stroke.from->rhw, 1e-9F, 1e9F)),
        steep(stroke.steep) {
    constexpr std::int64_t kSubpixel = kPixel / kSubpixels;
    const std::int64_t rise = (stroke.minorTo - stroke.minorFrom) * kSubpixel;
    // The top-left rule gives a tie to the lower pixel only if a flat line descends. Nudging the
    // slope the same way keeps ties on their side, and keeps the slope from 0.
    const int tiesGoOn = !steep & (rise > 0);
    slope = rise / length + 4 * tiesGoOn - 2;
    minor = stroke.minorFrom * kSubpixel + slope / 2 + kPixel / 2 + tiesGoOn - 1;
  }
};

}  // namespace tamaya::render::cpu
