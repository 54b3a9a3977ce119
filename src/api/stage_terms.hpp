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
std::optional<world::Side> sideOfTarget(const Script& script, int target);
// From the OBJ_ constant of a kind of enemy, shot or laser.
world::ObjectType stageTypeOf(const Script& script, int type);
// From a TYPE_ constant; nothing if it is no way to end.
std::optional<world::ShotEnding> endingOf(int how);
int eventOfEnding(const world::Dialect& dialect, world::ShotEnding how);

// What an INFO_ constant asks for, in the order of ph3sx's.
enum class Info {
  Unknown,
  Life = 9,
  ShotDamageRate,
  SpellDamageRate,
  ShotsTaken,
  MostDamage,
  LastFramesDamage,
  Timer,
  TimerFrames,
  FirstTimerFrames,
  IsSpell,
  IsLastSpell,
  IsDurable,
  NeedsAllDown,
  SpellScore,
  StepsLeft,
  AttacksInStep,
  StepFullLife,
  StepLife,
  StepDivisions,
  IsLastStep,
  PlayerDeaths,
  PlayerSpells,
  AttackLife,
  AttackFullLife,
  ItemScore,
  ItemFlight,
  ItemType,
  Exists,
  Path,
  Rect,
  DelayColor,
  Blend,
  Radius,
  Circles,
  HasFixedAngle,
};
Info infoOf(const Script& script, int number);

// Makes a shot or laser that is not yet fired. Null if there are too many.
world::Shot* makeShot(Script& script, world::ObjectType type, world::Point at, const world::Pattern& pattern);
// Gives its ID, or kNoObject for null.
int fire(Script& script, world::Shot* shot, int graphic, int delay);
// Where an object's picture is.
inline world::Point placeOf(const world::RenderObject& object) {
  return {object.transform.position.x, object.transform.position.y};
}

// From 0xAARRGGBB.
inline draw::Color colorOf(std::int64_t argb) {
  const auto byteAt = [&](int shift) { return static_cast<std::uint8_t>(argb >> shift); };
  return {byteAt(16), byteAt(8), byteAt(0), byteAt(24)};
}

inline world::Box wholeBox(double left, double top, double right, double bottom) {
  return {world::whole(left), world::whole(top), world::whole(right), world::whole(bottom)};
}
void placeFrame(Script& script, const world::Box& area, int firstPriority, int lastPriority);

inline world::Point pointAt(int x, int y) { return {static_cast<double>(x), static_cast<double>(y)}; }

// Runs a script for shots or items, of which a stage has one each.
void startHelperScript(Script& script, const std::string& path, Role role, int& slot);

}  // namespace tamaya::api
