#pragma once

// How items fly until a script gives them a pattern. It needs only an item's course and its lane, so that a
// field of thousands moves without touching the objects.

#include "world/motion_block.hpp"
#include "world/shapes.hpp"

namespace tamaya::world {

enum class ItemFlight { Still, Toss, Fall, Home, Rise };

inline constexpr double kItemHomingSpeed = 8;

struct ItemCourse {
  bool isHoming() const { return flight == ItemFlight::Home || (isAttracted && homes); }

  ItemFlight flight = ItemFlight::Fall;
  bool isAttracted = false;
  bool mayBeAttracted = true;
  // Otherwise being attracted does not move it.
  bool homes = true;
  // Of the flight.
  int age = 0;
  Point tossTarget;
  Compass compass;
};

// Sets the speed and the heading of the next move.
void steer(ItemCourse& course, Lane lane, Point player, MotionRules rules);

struct Glide {
  std::size_t next;
  // The lane before `next` has just moved out of the bounds.
  bool hasLeft;
};

// Steers and moves the sleeping lanes from `first` on. It stops at `end`, before the first lane that is
// awake, or after one that leaves `bounds`.
Glide glideSleepers(MotionBlock* blocks, ItemCourse* courses, std::size_t first, std::size_t end,
                    Point player, const Box& bounds, MotionRules rules);

}  // namespace tamaya::world
