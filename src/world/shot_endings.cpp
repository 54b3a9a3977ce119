// How a shot ends, and who hears of it.

#include "world/laser.hpp"
#include "world/stage.hpp"

namespace tamaya::world {

void Shot::endIfDue() {
  const Dialect& dialect = stage_.dialect;
  if (penetration_ <= 0 && dialect.reportsEveryEnding) {
    reportEnding(ShotEnding::Immediate);
    reportSpent(kNoObject);
    return stage_.objects.remove(*this);
  }
  if (!dialect.cullsBeforeMoving && autoDeletes_ && isOutside(stage_.shotBounds()))
    return stage_.objects.remove(*this);
  if (penetration_ <= 0) return end(ShotEnding::Immediate);
  if (fade_ == 0) return end(ShotEnding::Fade);
  if (delay_ > 0) return;
  if (lifetime_ > 0) {
    --lifetime_;
  } else {
    expire();
  }
}

void Shot::expire() {
  endAs(extras().timerEnding.value_or(stage_.dialect.timersFade ? ShotEnding::Fade : ShotEnding::Immediate));
}

std::vector<Point> Shot::itemSpots() const {
  return {stage_.dialect.hasExactShapes ? position() : whole(position())};
}

void Shot::reportEnding(ShotEnding how) {
  if (side_ != Side::Enemy || !stage_.shots.reportsEnding[static_cast<std::size_t>(how)]) return;
  const bool isSolid =
      as<Laser>() == nullptr || (type() == ObjectType::StraightLaser ? delay() == 0 : isFreeToMove());
  const bool dropsBonuses = how == ShotEnding::ToItem && isSolid;
  if (!dropsBonuses && !stage_.listener.hearsOfEndings()) return;
  for (const Point spot : itemSpots()) {
    stage_.listener.enemyShotEnded(*this, spot, how);
    if (dropsBonuses) stage_.items.dropBonus(spot);
  }
}

void Shot::dropItems() {
  if (!leavesItems) return;
  for (const Point spot : itemSpots()) {
    stage_.listener.shotLeavesItem(id(), spot);
    if (as<Laser>() == nullptr || delay() == 0) stage_.items.dropBonus(spot);
  }
}

void Shot::end(ShotEnding how) {
  if (isDeleted()) return;
  const bool isToItem = how == ShotEnding::ToItem;
  if (stage_.dialect.reportsEveryEnding) {
    reportEnding(isToItem && !leavesItems ? ShotEnding::Immediate : how);
    return stage_.objects.remove(*this);
  }
  if (isToItem) dropItems();
  if (side_ == Side::Enemy && (!isToItem || leavesItems) &&
      stage_.shots.reportsEnding[static_cast<std::size_t>(how)])
    stage_.listener.enemyShotEnded(*this, whole(position()), how);
  stage_.objects.remove(*this);
}

void Shot::onDelete() {
  stage_.shots.withdraw(*this);
  for (const auto& [updates, child] : extras().children) stage_.shots.orphan(child.id);
}

}  // namespace tamaya::world
