#pragma once

#include "assets/picture_cache.hpp"
#include "assets/sheet_data.hpp"
#include "scene/sheet_batches.hpp"

namespace tamaya::world {
class Item;
}

namespace tamaya::scene {

// Adds the pictures of items to their batches.
class ItemPainter {
 public:
  explicit ItemPainter(assets::PictureCache& pictures);

  void paint(const world::Item& item, const assets::ItemTable& table, const FlatMap& camera,
             SheetBatches& batches) const;

 private:
  void paintStock(const world::Item& item, const FlatMap& camera, SheetBatches& batches) const;
  void paintScore(const world::Item& item, const FlatMap& camera, SheetBatches& batches) const;

  assets::PicturePtr stockItems_;
  assets::PicturePtr digits_;
};

}  // namespace tamaya::scene
