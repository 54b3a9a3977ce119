#pragma once

// What a script can tell a moving object to do in ph3sx, now or later.

#include <variant>

#include "base/easing.hpp"
#include "world/pattern.hpp"

namespace tamaya::world::ph3sx {

// In place of a limit: none.
inline constexpr double kUncapped = 16'777'216;
inline constexpr Ramp kKeptRamp = {kNoChange, kNoChange, kNoChange};

// Turns the present pattern into one of this kind, and then sets each number that is not kNoChange.
struct Change {
  // These take degrees.
  static Change polar(Ramp speed, double angle, Ramp turn);
  static Change cartesian(Ramp x, Ramp y) { return {Pattern::Kind::Cartesian, x, y}; }
  static Change turned(Ramp x, Ramp y, double angle, Ramp turn);

  // With no changes. Here an angle of kNoChange is 0.
  static Change turned(double x, double y, double angle) {
    return turned({x}, {y}, angle == kNoChange ? 0 : angle, {});
  }

  Change withGraphic(int id) const {
    Change result = *this;
    result.graphic = id;
    return result;
  }
  Change aimedAt(int object) const {
    Change result = *this;
    result.target = object;
    return result;
  }

  Pattern::Kind kind = Pattern::Kind::Polar;
  // The speed, or the speeds along x and y.
  Ramp a = kKeptRamp;
  Ramp b = kKeptRamp;
  // In radians: the heading, or what the two speeds are turned by, and its change in each move.
  double angle = kNoChange;
  Ramp turn = kKeptRamp;
  int graphic = static_cast<int>(kNoChange);
  // Its bearing is added to the heading.
  int target = kNoObject;
  bool addsAngle = false;
  bool limitAddsToSpeed = false;
};

// A straight way to a point.
struct Trip {
  static Trip atSpeed(Point to, double speed) { return {Pattern::Kind::Counted, to, speed}; }
  static Trip inMoves(Point to, int moves, Easing easing) {
    return {Pattern::Kind::Eased, to, static_cast<double>(static_cast<std::uint32_t>(moves)), 0, easing};
  }
  static Trip weighted(Point to, double weight, double topSpeed) {
    return {Pattern::Kind::Weighted, to, weight, topSpeed};
  }

  Pattern::Kind kind = Pattern::Kind::Counted;
  Point to;
  // The speed, the count of moves or the weight.
  double pace = 0;
  double topSpeed = 0;
  Easing easing = Easing::Linear;
};

using Order = std::variant<Change, Trip>;

}  // namespace tamaya::world::ph3sx
