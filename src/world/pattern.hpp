#pragma once

#include <cstdint>
#include <optional>

#include "world/object.hpp"
#include "world/shapes.hpp"

namespace tamaya::world {

// In place of a pattern's speed or angle: keep the one that the object has when the pattern takes over.
inline constexpr double kNoChange = -16'777'216;

// A number that changes steadily until it reaches a limit.
struct Ramp {
  double value = 0;
  double change = 0;
  double limit = 0;
};

struct Pattern {
  enum class Kind : std::uint8_t {
    None,
    Polar,
    Cartesian,
    Counted,   // Straight for a number of moves.
    Weighted,  // Straight towards a point, slowing down.
    Steered,   // The object sets speed and angle before each move.
    Turned,    // ph3sx: cartesian, and turned by an angle.
    Eased,     // ph3sx: placed along a line by an easing.
  };

  static Pattern polar(Ramp speed, double angle, double turn = 0) {
    return {Kind::Polar, speed, {angle, turn, std::copysign(HUGE_VAL, turn)}};
  }
  static Pattern cartesian(Ramp x, Ramp y) { return {Kind::Cartesian, x, y}; }

  Kind kind = Kind::None;
  Ramp a;
  Ramp b;
  // A shot keeps this graphic for as long as the pattern holds.
  std::optional<int> graphic = std::nullopt;
  // The first move adds the bearing of this object to the angle.
  int target = kNoObject;
  // What that bearing is multiplied by.
  double bearingScale = 1;
  // The angle counts from the one that the object has when the pattern takes over.
  bool addsAngle = false;
};

}  // namespace tamaya::world
