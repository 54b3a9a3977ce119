#pragma once

#include <span>
#include <vector>

#include "assets/sheet_data.hpp"
#include "world/item.hpp"
#include "world/lanes.hpp"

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
  void withdraw(Item& item);
  // What a cancelled shot leaves, unless that is switched off.
  void dropBonus(Point at);
  // Null if there are too many items.
  Item* showScore(std::int64_t score, Point at, int script);

  // Updates those that were activated before `order` and have not had this frame's turn.
  void updateBefore(std::uint64_t order) {
    if (nextToUpdate_ < lanes_.size() && lanes_.orders()[nextToUpdate_] < order) updateSomeBefore(order);
  }
  // The order of the first item still to have its turn that is awake, or `order` if none comes before that.
  std::uint64_t firstAwakeBefore(std::uint64_t order);
  // Collects what the player touches, applies the pull, and ends this frame's turns.
  void collect();

  // With null in the gaps.
  std::span<Item* const> all() const { return lanes_.members(); }
  // Items that leave this are deleted.
  Box bounds() const;

  assets::ItemTable table;
  Pull pull;
  // For new items.
  int priority;
  // How far beyond the field ph3sx's items may go, but for the top.
  Box margins = {64, 0, 64, 64};
  draw::Filter filter = draw::Filter::Bilinear;
  bool dropsBonuses = true;

 private:
  void updateSomeBefore(std::uint64_t order);
  // The next place from `first` on whose item the player may collect, attract or let go.
  std::size_t findAffected(std::size_t first, Point player);

  Stage& stage_;
  Lanes<Item> lanes_;
  // One for each lane.
  std::vector<ItemCourse> courses_;
  std::size_t nextToUpdate_ = 0;
  int count_ = 0;
  int listed_ = 0;
};

}  // namespace tamaya::world
