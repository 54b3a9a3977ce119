#include "world/item_field.hpp"

#include "assets/assets.hpp"
#include "world/player.hpp"
#include "world/stage.hpp"

namespace tamaya::world {

ItemField::ItemField(Stage& stage, assets::Assets& assets)
    : table(assets.reader, assets.pictures), priority(stage.dialect.itemPriority), stage_(stage) {
  table.format.isFiner = stage.dialect.hasFinerShotData;
}

bool ItemField::isFull() const { return std::ssize(items_) >= stage_.dialect.mostItems; }

Item& ItemField::make(int script, int type) { return stage_.dialect.makers->item(stage_, script, type); }

void ItemField::release(Item& item) {
  if (item.isActive() || item.isDeleted()) return;
  stage_.objects.activate(item);
  items_.push_back(&item);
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

void ItemField::collect() {
  const Point player = stage_.playerPosition();
  // Collecting runs scripts, which may add items.
  for (std::size_t next = 0; next != items_.size();) {
    Item& item = *items_[next++];
    if (!item.isDeleted()) item.meetPlayer(player);
  }
  std::erase_if(items_, [](const Item* item) { return item->isDeleted(); });
  pull = {};
}

}  // namespace tamaya::world
