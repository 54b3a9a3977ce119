#include "api/stage_terms.hpp"

namespace tamaya::api {

std::optional<world::Side> sideOfTarget(const Script& script, int target) {
  const int enemy = script.stage->dialect.isRenumbered ? 24 : 22;
  if (target == enemy) return world::Side::Enemy;
  return target == enemy + 1 ? std::optional(world::Side::Player) : std::nullopt;
}

world::ObjectType stageTypeOf(const Script& script, int type) {
  using world::ObjectType;
  if (!script.stage->dialect.isRenumbered) return ObjectType{type};
  constexpr int kPlayer = 128;
  constexpr int kCurvedLaser = 137;
  return type >= kPlayer && type <= kCurvedLaser
             ? ObjectType{type - kPlayer + static_cast<int>(ObjectType::Player)}
             : ObjectType::Untyped;
}

std::optional<world::ShotEnding> endingOf(int how) {
  switch (how) {
    case 3: return world::ShotEnding::ToItem;
    case 7: return world::ShotEnding::Immediate;
    case 8: return world::ShotEnding::Fade;
    default: return std::nullopt;
  }
}

int eventOfEnding(const world::Dialect& dialect, world::ShotEnding how) {
  return (dialect.isRenumbered ? 20 : 18) + static_cast<int>(how);
}

Info infoOf(const Script& script, int number) {
  if (script.stage->dialect.isRenumbered) return Info{number};
  // ph3 has these runs of them, one after another.
  constexpr std::array<std::pair<Info, Info>, 4> kRuns = {{{Info::Life, Info::ShotsTaken},
                                                           {Info::Timer, Info::IsDurable},
                                                           {Info::SpellScore, Info::ItemScore},
                                                           {Info::Rect, Info::Circles}}};
  int start = 111;
  for (const auto& [first, last] : kRuns) {
    const int count = static_cast<int>(last) - static_cast<int>(first) + 1;
    if (number >= start && number < start + count) return Info{static_cast<int>(first) + number - start};
    start += count;
  }
  return Info::Unknown;
}

world::Shot* makeShot(Script& script, world::ObjectType type, world::Point at,
                      const world::Pattern& pattern) {
  world::Stage& stage = *script.stage;
  world::Shot* shot = stage.shots.isFull() ? nullptr : stage.dialect.makers->shot(stage, script.id, type);
  if (shot == nullptr) return nullptr;
  shot->setX(at.x);
  shot->setY(at.y);
  shot->motion()->start(pattern);
  return shot;
}

// The graphic comes before the side, as in Danmakufu, so a spin is always looked up in the enemy's shot data.
int fire(Script& script, world::Shot* shot, int graphic, int delay) {
  if (shot == nullptr) return world::kNoObject;
  shot->setGraphic(graphic);
  shot->setDelay(delay);
  shot->setSide(sideOf(script));
  script.stage->shots.fire(*shot);
  return shot->id();
}

void placeFrame(Script& script, const world::Box& area, int firstPriority, int lastPriority) {
  world::Frame& frame = script.stage->frame;
  frame.area = {truncated(area.left), truncated(area.top), truncated(area.width()), truncated(area.height())};
  frame.firstPriority = firstPriority;
  frame.lastPriority = lastPriority;
  script.session.cameras.flat = world::FlatCamera::atRest(frame.area);
  script.stage->shots.replan();
}

void startHelperScript(Script& script, const std::string& path, Role role, int& slot) {
  if (slot != world::kNoScript) {
    throw Error(std::string("this stage already has its ") + (role == Role::Shot ? "shot" : "item") +
                " script");
  }
  const int id = script.group.load(path, role).id;
  script.group.start(id);
  slot = id;
}

}  // namespace tamaya::api
