#pragma once

#include <cstdint>

namespace tamaya::draw {

/// The numbers from `min` to `max`. One number converts to the range that holds only itself.
struct Range {
  float min = 0;
  float max = 0;

  constexpr Range() = default;
  constexpr Range(float value) : min(value), max(value) {}
  constexpr Range(float least, float most) : min(least), max(most) {}
};

/// SplitMix64. Unlike the distributions of <random>, it gives the same numbers on every platform.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed = 0) : state_(seed) {}

  constexpr std::uint64_t bits() {
    state_ += 0x9E3779B97F4A7C15;
    std::uint64_t mixed = state_;
    mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EB;
    return mixed ^ (mixed >> 31U);
  }

  /// From 0 up to, but never reaching, 1.
  constexpr float unit() { return static_cast<float>(bits() >> 40U) * 0x1p-24F; }

  constexpr float between(float min, float max) {
    // Equal ends are settled first, since infinity minus itself is no number.
    return min == max ? min : min + (max - min) * unit();
  }

  constexpr float pick(Range range) { return between(range.min, range.max); }

  /// A whole number from 0 to `count` - 1.
  constexpr int below(int count) { return static_cast<int>(unit() * static_cast<float>(count)); }

 private:
  std::uint64_t state_;
};

}  // namespace tamaya::draw
