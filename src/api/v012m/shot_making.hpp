#pragma once

// What the families that make shots have in common.

#include "api/v012m/families.hpp"
#include "world/v012m/lasers.hpp"
#include "world/v012m/shots.hpp"

namespace tamaya::api::v012m {

// It is the player's if the script is, and waits to be fired.
template <class T, class... Arguments>
T& makeShot(Instance& script, Point at, Arguments&&... arguments) {
  T& shot = script.create<T>(*script.stage, std::forward<Arguments>(arguments)...);
  if (script.role == Role::Player) {
    shot.setSide(world::Side::Player);
    shot.setPriority(kPlayerShotPriority);
  } else {
    shot.color = script.cast.shotColor;
  }
  shot.setX(at.x);
  shot.setY(at.y);
  return shot;
}

inline void setGraphic(world::Shot& shot, int graphic) { shot.setGraphic(world::v012m::tableIdOf(graphic)); }

template <class T>
T& dressed(T& shot, int graphic, int delay) {
  setGraphic(shot, graphic);
  shot.setDelay(std::max(delay, 0));
  return shot;
}

// Gives the shot's ID.
inline int fire(Instance& script, world::Shot& shot, const world::Pattern& pattern) {
  shot.motion()->follow(pattern);
  script.stage->shots.fire(shot);
  return shot.id();
}

// For the side of the script. A missing file is a warning.
void loadShotData(Instance& script, const std::string& written);

}  // namespace tamaya::api::v012m
