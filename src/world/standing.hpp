#pragma once

// What a player takes from one stage to the next.

#include <cstdint>

namespace tamaya::world {

struct Tally {
  // Wraps round instead of overflowing.
  static void add(std::int64_t& total, std::int64_t amount) {
    total = static_cast<std::int64_t>(static_cast<std::uint64_t>(total) + static_cast<std::uint64_t>(amount));
  }

  std::int64_t score = 0;
  std::int64_t graze = 0;
  std::int64_t points = 0;
};

struct PlayerStock {
  double lives = 2;
  double spells = 3;
  double power = 1;
  // How long after a hit a bomb can still save them.
  int deathbombFrames = 15;
};

}  // namespace tamaya::world
