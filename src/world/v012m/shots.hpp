#pragma once

// The graphics of 0.12m's shots, and the ways in which scripts erase them.

#include <string>

#include "world/stage.hpp"

namespace tamaya::world::v012m {

inline constexpr int kFirstBuiltInGraphic = -65536;
inline constexpr int kBuiltInGraphics = 96;
inline constexpr int kLastUserGraphic = 255;

// From a script's number to an ID of the shot table, where the built-in graphics follow the user's.
constexpr int tableIdOf(int graphic) {
  const bool isBuiltIn = graphic >= kFirstBuiltInGraphic && graphic < kFirstBuiltInGraphic + kBuiltInGraphics;
  return isBuiltIn ? graphic - kFirstBuiltInGraphic + kLastUserGraphic + 1
                   : std::clamp(graphic, 1, kLastUserGraphic);
}

void loadBuiltInGraphics(ShotField& shots, const std::string& path);
void loadUserGraphics(ShotField& shots, Side side, const std::string& path);

// Which of the enemy's shots to erase, and how.
struct Erasure {
  ShotEnding how = ShotEnding::Fade;
  Circle area = kEverywhere;
  bool sparesResistant = false;
  // If set, only the shots of this script.
  int owner = kNoScript;
};

// Even a shot that does not fade is counted until its next update.
void eraseShots(Stage& stage, const Erasure& erasure);

// A bomb also erases the shots that have no hitbox for it to touch, such as delayed ones.
void eraseHarmlessShots(Stage& stage, const Shape& shape);

// Whether the two overlap, be they harmful to the player or not.
bool shotsTouch(const Shot& first, const Shot& second);

}  // namespace tamaya::world::v012m
