#include "world/ph3sx/item.hpp"

#include "world/ph3sx/pilot.hpp"
#include "world/stage.hpp"

namespace tamaya::world::ph3sx {
namespace {

// As EV_COLLECT_ITEM and EV_CANCEL_ITEM report them.
enum AttractionCause { kScope, kLine, kCircle, kAll, kAlone };
enum ReleaseCause { kPlayerDown, kAllCancelled, kCancelledAlone };

}  // namespace

Item::Item(Stage& stage, int type) : world::Item(stage, type) {
  Item::fly(course().flight);
  // A user item's animation runs at twice the speed.
  if (type == kUserItem) agePerUpdate_ = 2;
}

void Item::copy(const Item& other) {
  motion_.copy(other.motion_);
  std::tie(score, showsScore, reportedType, graphicId_, rules, radius_) = std::tie(
      other.score, other.showsScore, other.reportedType, other.graphicId_, other.rules, other.radius_);
  age_ = other.age();
  course() = other.course();
  course().mayBeAttracted = true;
}

void Item::fly(ItemFlight flight) {
  world::Item::fly(flight);
  Pilot(motion_).steer(0, {0, -1}, {});
}

void Item::chase(Point player) {
  Pilot pilot(motion_);
  if (motion_.kind() != Pattern::Kind::Polar) pilot.fly(0, 0);
  pilot.setSpeed(kItemHomingSpeed);
  pilot.setHeading(single(radiansOf(narrowed(player - position()))));
}

void Item::attract(int cause, double measure) {
  course().isAttracted = true;
  stage_.listener.itemAttracted(id(), reportedType, cause, whole(measure));
}

void Item::letGo(int cause) {
  course().isAttracted = false;
  stage_.listener.itemLetGo(id(), reportedType, cause);
}

void Item::setAttracted(bool isOn) { isOn ? attract(kAlone, 0) : letGo(kCancelledAlone); }

void Item::attractIfPulled(Point player, int squaredDistance) {
  if (!course().mayBeAttracted) return;
  const world::Player& collector = *stage_.player();
  const auto allows = [&](int attraction) { return (rules.attractions & attraction) != 0; };
  if (allows(ItemRules::kByScope) && squaredDistance <= truncated(collector.itemScope * collector.itemScope))
    return attract(kScope, collector.itemScope);
  if (allows(ItemRules::kByAll) && stage_.items.pull.takesAll) return attract(kAll, 0);
  if (allows(ItemRules::kByLine) && collector.collectLine >= 0 && player.y <= collector.collectLine)
    return attract(kLine, collector.collectLine);
  if (!allows(ItemRules::kByCircle)) return;
  for (const Circle& circle : stage_.items.pull.circles) {
    if (length(position() - circle.centre) <= std::abs(circle.radius)) return attract(kCircle, circle.radius);
  }
}

void Item::meetPlayer(Point player) {
  if (!stage_.isPlayerAlive()) {
    if (course().isAttracted) letGo(kPlayerDown);
    return;
  }
  const Point gap = narrowed(player) - position();
  const int squaredDistance = truncated(std::min(single(dot(gap, gap)), 1e9));
  if (rules.isCollectable && squaredDistance <= std::int64_t{radius_} * radius_) return collect();
  if (!course().isAttracted) return attractIfPulled(player, squaredDistance);
  if (stage_.items.pull.isCancelled) letGo(kAllCancelled);
}

}  // namespace tamaya::world::ph3sx
