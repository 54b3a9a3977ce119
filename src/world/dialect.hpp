#pragma once

#include "world/random.hpp"

namespace tamaya::world {

// The rules of the world in which Danmakufu's versions differ. The defaults are ph3's.
struct Dialect {
  // Positions count from the corner of the screen. Otherwise they count from that of the playing field.
  bool usesScreenCoordinates = false;
  // The player starts at a y this much less than that of the field's bottom edge on the screen.
  int playerStartAboveBottom = 48;
  // The player plays on with this many lives: 1 where they count the one in play.
  int fewestLives = 0;
  // A moving shot keeps its position, speed and angle in single precision.
  bool singlePrecision = false;
  // A shot that leaves the field is deleted in its next update. Otherwise it goes with the move.
  bool cullsBeforeMoving = false;
  // How long a deleted shot takes to fade.
  int fadeFrames = 30;
  // A shot that has been grazed still counts as touching the player while it stays near.
  bool spentGrazesTouch = true;
  // The greatest scale of the glow that stands for a delayed bullet.
  double largestCloud = 2;
  Random::Kind generator = Random::Kind::Twister;
};

inline constexpr Dialect kDialect012m = {.usesScreenCoordinates = true,
                                         .playerStartAboveBottom = 64,
                                         .fewestLives = 1,
                                         .singlePrecision = true,
                                         .cullsBeforeMoving = true,
                                         .fadeFrames = 60,
                                         .spentGrazesTouch = false,
                                         .largestCloud = 3.5};

inline constexpr Dialect kDialectPh3sx = {.generator = Random::Kind::Xoshiro};
// Up to 1.32, and up to 1.31.
inline constexpr Dialect kDialectPh3sx132 = kDialectPh3sx;
inline constexpr Dialect kDialectPh3sx131 = kDialectPh3sx132;

}  // namespace tamaya::world
