#pragma once

// How scripts name the things of a stage.

#include <optional>

#include "api/parameters.hpp"
#include "world/player.hpp"
#include "world/stage.hpp"

namespace tamaya::api {

// Whose shots a script fires.
inline world::Side sideOf(const Script& script) {
  return script.role == Role::Player ? world::Side::Player : world::Side::Enemy;
}

// From a TARGET_ constant; nothing means both sides.
inline std::optional<world::Side> sideOfTarget(int target) {
  constexpr int kTargetEnemy = 22;
  constexpr int kTargetPlayer = 23;
  if (target == kTargetEnemy) return world::Side::Enemy;
  return target == kTargetPlayer ? std::optional(world::Side::Player) : std::nullopt;
}

inline world::Point pointAt(int x, int y) { return {static_cast<double>(x), static_cast<double>(y)}; }

// Runs a script for shots or items, of which a stage has one each.
void startHelperScript(Script& script, const std::string& path, Role role, int& slot);

}  // namespace tamaya::api
