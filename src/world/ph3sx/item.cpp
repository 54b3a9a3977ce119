#include "world/ph3sx/item.hpp"

#include "world/ph3sx/pilot.hpp"
#include "world/ph3sx/player.hpp"
#include "world/stage.hpp"

namespace tamaya::world::ph3sx {
namespace {

// As EV_COLLECT_ITEM and EV_CANCEL_ITEM report them.
enum AttractionCause { kScope, kLine, kCircle, kAll, kAlone };
enum ReleaseCause { kPlayerDown, kAllCancelled, kCancelledAlone };

constexpr double kFirstHomingSpeed = 6;
constexpr double kHomingAcceleration = 0.075;

Direction unitAlong(Point gap) {
  const double distance = length(gap);
  return distance > 0 ? Direction{gap.x / distance, gap.y / distance} : Direction{};
}

}  // namespace

Item::Item(Stage& stage, int type) : world::Item(stage, type) { Item::fly(flight_); }

void Item::copy(const Item& other) {
  motion_.copy(other.motion_);
  std::tie(score, showsScore, isAttracted, reportedType, graphicId_, age_) = std::tie(
      other.score, other.showsScore, other.isAttracted, other.reportedType, other.graphicId_, other.age_);
  std::tie(flight_, flightAge_, tossTarget_, rules, way_) =
      std::tie(other.flight_, other.flightAge_, other.tossTarget_, other.rules, other.way_);
}

void Item::fly(ItemFlight flight) {
  world::Item::fly(flight);
  way_ = {};
  Pilot(motion_).steer(0, {0, -1}, way_);
}

void Item::steer() {
  double speed = motion_.speed();
  Point facing = {0, flight_ == ItemFlight::Rise ? -1.0 : 1.0};
  if (flight_ == ItemFlight::Home || (rules.homes && isAttracted)) {
    speed = (flightAge_ == 0 ? kFirstHomingSpeed : speed) + kHomingAcceleration;
    facing = stage_.playerPosition() - position();
    way_ = unitAlong(facing);
  } else if (flight_ == ItemFlight::Toss && flightAge_ != kTossFrames) {
    // The way is set only once, so an item that was let go drifts on as it last flew.
    facing = tossTarget_ - position();
    speed = length(facing) / 16;
    if (flightAge_ == 0) way_ = unitAlong(facing);
  } else if (flight_ == ItemFlight::Toss || flight_ == ItemFlight::Fall || flight_ == ItemFlight::Rise) {
    speed = flight_ == ItemFlight::Fall   ? std::min(speed + 3.0 / 60, kTopFallSpeed)
            : flight_ == ItemFlight::Rise ? 1
                                          : 0;
    if (flight_ == ItemFlight::Toss) flight_ = ItemFlight::Fall;
    way_ = {facing.x, facing.y};
  }
  Pilot(motion_).steer(flight_ == ItemFlight::Still ? 0 : speed, facing, way_);
  ++flightAge_;
}

void Item::update(Stage& stage) {
  if (motion_.isPaused()) {
  } else if (motion_.kind() == Pattern::Kind::Steered) {
    steer();
  } else if (rules.homes && isAttracted) {
    Pilot pilot(motion_);
    if (motion_.kind() != Pattern::Kind::Polar) pilot.fly(0, 0);
    pilot.setSpeed(kHomingSpeed);
    pilot.setHeading(single(radiansOf(narrowed(stage.playerPosition() - position()))));
  }
  motion_.move(stage.objects);
  motion_.setPosition(narrowed(position()));
  showMotion();
  Box bounds = stage.fieldBounds().widened(stage.dialect.itemsTakeEnemyMargins ? stage.enemyMargins
                                                                               : stage.items.margins);
  bounds.top = -HUGE_VAL;
  grow(rules.autoDeletes && !bounds.holds(position()));
  // A user item's animation runs at twice the speed.
  if (itemType() == kUserItem) ++age_;
}

void Item::attract(int cause, double measure) {
  isAttracted = true;
  stage_.listener.itemAttracted(id(), reportedType, cause, whole(measure));
}

void Item::letGo(int cause) {
  isAttracted = false;
  stage_.listener.itemLetGo(id(), reportedType, cause);
}

void Item::setAttracted(bool isOn) { isOn ? attract(kAlone, 0) : letGo(kCancelledAlone); }

void Item::attractIfPulled(Point player, int squaredDistance) {
  if (!mayBeAttracted) return;
  const auto& collector = static_cast<const Player&>(*stage_.player());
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
    if (isAttracted) letGo(kPlayerDown);
    return;
  }
  const Point gap = narrowed(player) - position();
  const int squaredDistance = truncated(std::min(single(dot(gap, gap)), 1e9));
  if (rules.isCollectable && squaredDistance <= std::int64_t{rules.radius} * rules.radius) return collect();
  if (!isAttracted) return attractIfPulled(player, squaredDistance);
  if (stage_.items.pull.isCancelled) letGo(kAllCancelled);
}

}  // namespace tamaya::world::ph3sx
