#pragma once

#include <span>
#include <vector>

#include "assets/sheet_data.hpp"
#include "world/item.hpp"

namespace tamaya::assets {
class Assets;
}

namespace tamaya::world {

// A stage's items, and the player's pull on them.
class ItemField {
 public:
  // Requests that hold for one frame.
  struct Pull {
    bool takesAll = false;
    bool isCancelled = false;
    std::vector<int> types;
    std::vector<Circle> circles;
  };

  ItemField(Stage& stage, assets::Assets& assets);

  // Items that were deleted in this frame still count.
  bool isFull() const;
  Item& make(int script, int type);
  void release(Item& item);
  // What a cancelled shot leaves, unless that is switched off.
  void dropBonus(Point at);
  // Null if there are too many items.
  Item* showScore(std::int64_t score, Point at, int script);

  // Collects what the player touches, and applies the pull.
  void collect();

  // May hold items that were deleted in this frame.
  std::span<Item* const> all() const { return items_; }

  assets::ItemTable table;
  Pull pull;
  // For new items.
  int priority;
  // How far beyond the field ph3sx's items may go, but for the top.
  Box margins = {64, 0, 64, 64};
  draw::Filter filter = draw::Filter::Bilinear;
  bool dropsBonuses = true;

 private:
  Stage& stage_;
  std::vector<Item*> items_;
};

}  // namespace tamaya::world
