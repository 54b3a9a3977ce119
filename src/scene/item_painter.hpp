#pragma once

#include "assets/picture_cache.hpp"
#include "assets/sheet_data.hpp"
#include "scene/sheet_batches.hpp"

namespace tamaya::world {
class Item;
class Stage;
}  // namespace tamaya::world

namespace tamaya::scene {

// Adds the pictures of items to their batches.
class ItemPainter {
 public:
  explicit ItemPainter(assets::PictureCache& pictures);

  void paint(const world::Item& item, const world::Stage& stage, const FlatMap& camera,
             SheetBatches& batches) const;

 private:
  assets::PicturePtr stockItems_;
  assets::PicturePtr digits_;
};

}  // namespace tamaya::scene
