#pragma once

#include <cmath>
#include <numbers>

namespace tamaya::api::ph3sx {

// A whole turn in each unit.
constexpr double kDegrees = 360;
constexpr double kRadians = 2 * std::numbers::pi;

inline double withinTurn(double angle, double turn) {
  const double rest = std::fmod(angle, turn);
  return rest < 0 ? rest + turn : rest;
}

// The shorter way round. Half a turn is positive.
inline double turnBetween(double from, double to, double turn) {
  const double forwards = withinTurn(to - from, turn);
  return forwards > turn / 2 ? forwards - turn : forwards;
}

}  // namespace tamaya::api::ph3sx
