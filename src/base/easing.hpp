#pragma once

#include <cstdint>

namespace tamaya {

// The values are those of ph3sx's LERP_ constants. Any other is linear.
enum class Easing : std::uint8_t { Linear, Smooth, Smoother, Accelerate, Decelerate };

// How much of the way is covered after the share `x` of the time.
constexpr double eased(Easing easing, double x) {
  switch (easing) {
    case Easing::Smooth: return x * x * (3 - 2 * x);
    case Easing::Smoother: return x * x * x * (x * (x * 6 - 15) + 10);
    case Easing::Accelerate: return x * x;
    case Easing::Decelerate: return 1 - (1 - x) * (1 - x);
    default: return x;
  }
}

constexpr double easedSlope(Easing easing, double x) {
  switch (easing) {
    case Easing::Smooth: return 6 * x * (1 - x);
    case Easing::Smoother: return 30 * x * x * (x * x - 2 * x + 1);
    case Easing::Accelerate: return 2 * x;
    case Easing::Decelerate: return 2 * (1 - x);
    default: return 1;
  }
}

}  // namespace tamaya
