#include "world/item_field.hpp"

#include "assets/assets.hpp"
#include "world/player.hpp"
#include "world/stage.hpp"

namespace tamaya::world {
namespace {

constexpr double kCollectingRadius = 24;

}  // namespace

ItemField::ItemField(Stage& stage, assets::Assets& assets)
    : table(assets.reader, assets.pictures), stage_(stage) {}

void ItemField::release(Item& item) {
  if (item.isActive()) return;
  stage_.objects.activate(item);
  items_.push_back(&item);
}

void ItemField::dropBonus(Point at) {
  if (!dropsBonuses) return;
  Item& item = stage_.objects.create<Item>(kNoScript, stage_, kBonusItem);
  item.score = 300 + stage_.tally.graze / 40 * 10;
  item.motion()->setPosition(at);
  release(item);
}

Item& ItemField::showScore(std::int64_t score, Point at, int script) {
  Item& item = stage_.objects.create<Item>(script, stage_, kScorePopUp);
  item.score = score;
  item.setX(at.x);
  item.setY(at.y);
  release(item);
  return item;
}

bool ItemField::isPulled(const Item& item) const {
  const int line = stage_.player()->collectLine;
  const auto holdsItem = [&](const Circle& circle) {
    return length(item.position() - circle.centre) <= circle.radius;
  };
  return pull.takesAll || (line >= 0 && stage_.playerPosition().y <= line) ||
         std::count(pull.types.begin(), pull.types.end(), item.reportedType) != 0 ||
         std::any_of(pull.circles.begin(), pull.circles.end(), holdsItem);
}

void ItemField::collect() {
  const Point player = stage_.playerPosition();
  // Collecting runs scripts, which may add items.
  for (std::size_t next = 0; next != items_.size();) {
    Item& item = *items_[next++];
    if (item.isDeleted()) continue;
    const bool isAlive = stage_.isPlayerAlive();
    if (isAlive && length(item.position() - player) <= kCollectingRadius) item.collect();
    if (!isAlive || pull.isCancelled) {
      item.isAttracted = false;
    } else if (item.mayBeAttracted && !item.isAttracted) {
      item.isAttracted = isPulled(item);
    }
  }
  std::erase_if(items_, [](const Item* item) { return item->isDeleted(); });
  pull = {};
}

}  // namespace tamaya::world
