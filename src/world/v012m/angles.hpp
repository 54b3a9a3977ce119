#pragma once

// 0.12m's trigonometry, which works in single precision.

#include "world/shapes.hpp"

namespace tamaya::world::v012m {

inline constexpr double kRadiansPerDegree = 0.017453293005625408;
inline constexpr double kDegreesPerRadian = 57.29577791868204;
// The engine takes pi for 3.14 when it aims.
inline constexpr double kBearingScale = std::numbers::pi / 3.14F;

// The exact angle whose sine and cosine 0.12m takes for those of `degrees`.
inline double coarseAngle(double degrees) {
  return single(degrees * kRadiansPerDegree) * (180 / std::numbers::pi);
}

// What 0.12m makes of the exact result of an inverse function.
inline double coarseResult(double degrees) {
  return single(degrees * (std::numbers::pi / 180 * kDegreesPerRadian));
}

inline Point stepFrom(Point from, double angle, double distance) {
  return narrowed(from + narrowed(direction(coarseAngle(angle)) * distance));
}

// From about -180 to 180.
inline double engineBearing(Point gap) { return single(bearing(narrowed(gap)) * kBearingScale); }

// From 0 to 360.
inline double aimAlong(Point gap) {
  const double angle = engineBearing(gap);
  return angle < 0 ? single(angle + 360) : angle;
}

// What a shot's angle is measured from. The values are those of the constants.
enum class Aim { Player, Absolute, Sequence };

}  // namespace tamaya::world::v012m
