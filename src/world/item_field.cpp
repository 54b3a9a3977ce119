#include "world/item_field.hpp"

#include "assets/assets.hpp"
#include "world/player.hpp"
#include "world/shot_kernels.hpp"
#include "world/stage.hpp"

namespace tamaya::world {

ItemField::ItemField(Stage& stage, assets::Assets& assets)
    : table(assets.reader, assets.pictures), priority(stage.dialect.itemPriority), stage_(stage) {
  table.format.isFiner = stage.dialect.hasFinerShotData;
}

bool ItemField::isFull() const { return listed_ >= stage_.dialect.mostItems; }

Item& ItemField::make(int script, int type) { return stage_.dialect.makers->item(stage_, script, type); }

void ItemField::release(Item& item) {
  if (item.isActive() || item.isDeleted()) return;
  const bool grows = courses_.size() == courses_.capacity();
  item.course_ = &courses_.emplace_back(item.course());
  for (Item* other : grows ? all() : std::span<Item* const>()) {
    if (other != nullptr) other->course_ = &courses_[other->lane_];
  }
  item.lane_ = lanes_.add(item, stage_.objects.activateApart(item));
  item.noteReach();
  ++count_;
  ++listed_;
}

void ItemField::withdraw(Item& item) {
  if (item.lane_ == kNoLane) return;
  item.wake();
  item.course_ = &(item.ownCourse_ = item.course());
  courses_[item.lane_] = {.mayBeAttracted = false, .tossTarget = {}, .compass = {}};
  lanes_.remove(std::exchange(item.lane_, kNoLane));
  --count_;
}

Box ItemField::bounds() const {
  constexpr double kMargin = 64;
  Box box = {-kMargin, 0, stage_.screen.width + kMargin, stage_.screen.height + kMargin};
  if (stage_.dialect.motion == MotionRules::Converting)
    box = stage_.fieldBounds().widened(stage_.dialect.itemsTakeEnemyMargins ? stage_.enemyMargins : margins);
  box.top = -HUGE_VAL;
  return box;
}

void ItemField::updateSomeBefore(std::uint64_t order) {
  // An update may add an item, which has its turn in this frame too. It runs no script.
  const Point player = stage_.playerPosition();
  const Box box = bounds();
  // Bonuses are collected at once while the player is down.
  const bool maySleep = stage_.isPlayerAlive();
  while (nextToUpdate_ < lanes_.size() && lanes_.orders()[nextToUpdate_] < order) {
    if (!maySleep || lanes_[nextToUpdate_][kSleep] < 1) {
      if (Item* item = all()[nextToUpdate_++]) item->update(stage_);
      continue;
    }
    const Glide glide =
        glideSleepers(lanes_.blocks(), courses_.data(), nextToUpdate_, lanes_.firstFrom(order, nextToUpdate_),
                      player, box, stage_.dialect.motion);
    nextToUpdate_ = glide.next;
    if (Item* item = glide.hasLeft ? all()[glide.next - 1] : nullptr; item != nullptr && item->isOutside(box))
      stage_.objects.remove(*item);
  }
}

std::uint64_t ItemField::firstAwakeBefore(std::uint64_t order) {
  for (std::size_t next = nextToUpdate_; next < lanes_.size() && lanes_.orders()[next] < order; ++next) {
    if (lanes_[next][kSleep] < 1) return lanes_.orders()[next];
  }
  return order;
}

void ItemField::dropBonus(Point at) {
  if (!dropsBonuses || isFull()) return;
  Item& item = make(kNoScript, kBonusItem);
  item.score = 300 + stage_.tally.graze / 40 * 10;
  item.motion()->setPosition(at);
  release(item);
}

Item* ItemField::showScore(std::int64_t score, Point at, int script) {
  if (isFull()) return nullptr;
  Item& item = make(script, kScorePopUp);
  item.score = score;
  item.setX(at.x);
  item.setY(at.y);
  release(item);
  return &item;
}

std::size_t ItemField::findAffected(std::size_t first, Point player) {
  // More than any rounding of a distance.
  constexpr double kSlack = 2;
  const Player* collector = stage_.player();
  const bool isAlive = stage_.isPlayerAlive();
  const bool letsGo = !isAlive || pull.isCancelled;
  const bool pullsAll = isAlive && (pull.takesAll || !pull.types.empty() ||
                                    (collector->collectLine >= 0 && player.y <= collector->collectLine));
  if (letsGo || pullsAll) {
    for (; first < lanes_.size(); ++first) {
      const Lane lane = lanes_[first];
      const ItemCourse& course = courses_[first];
      if (length(Point{lane[kX], lane[kY]} - player) <= lane[kReach] + kSlack ||
          (course.isAttracted ? letsGo : isAlive && course.mayBeAttracted))
        break;
    }
    return first;
  }
  double radius = std::fmax(0, std::abs(collector->itemScope));
  for (const Circle& circle : pull.circles)
    radius = std::max(radius, length(circle.centre - player) + std::abs(circle.radius));
  return findFirstNear(lanes_.blocks(), first, lanes_.size(), {player, radius + kSlack});
}

void ItemField::collect() {
  const Point player = stage_.playerPosition();
  // Collecting runs scripts, which may add items and change the pull.
  for (std::size_t next = 0; (next = findAffected(next, player)) < lanes_.size();)
    all()[next++]->meetPlayer(player);
  pull = {};
  nextToUpdate_ = 0;
  listed_ = count_;
  if (!lanes_.hasManyGaps(count_)) return;
  lanes_.closeGaps([&](Item& item, std::uint32_t place) {
    item.course_ = &(courses_[place] = item.course());
    item.lane_ = place;
  });
  courses_.resize(lanes_.size());
}

}  // namespace tamaya::world
