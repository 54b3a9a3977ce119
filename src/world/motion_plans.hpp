#pragma once

#include <map>
#include <vector>

#include "world/motion.hpp"
#include "world/ph3sx/order.hpp"

namespace tamaya::world {

// What few moving objects have.
struct Motion::Plans {
  std::map<std::int64_t, Pattern> waiting;  // By the count of moves at which each takes over.
  int target = kNoObject;
  int movesLeft = 0;
  double bearingScale = 1;
  Point destination;
  double weight = 0;

  // The rest is ph3sx's.
  struct Filed {
    std::int64_t moment;
    std::uint64_t serial;
    ph3sx::Order order;
  };

  // A heap, with the next on top.
  std::vector<Filed> orders;
  std::uint64_t ordersFiled = 0;
  // Of a turned pattern; or of a cartesian one that has come to rest, its last heading.
  double angle = 0;
  // A polar pattern keeps the value with its other numbers.
  Ramp turn;
  ph3sx::Trip trip;
  Point start;
  // The length of the trip, or what is left of a weighted one.
  double distance = 0;
  std::int64_t firstMove = 0;
};

}  // namespace tamaya::world
