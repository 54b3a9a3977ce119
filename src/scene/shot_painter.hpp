#pragma once

#include "scene/sheet_batches.hpp"

namespace tamaya::world {
class Shot;
class ShotField;
}  // namespace tamaya::world

namespace tamaya::scene {

// Adds the picture of a shot or laser to its batch.
void paintShot(const world::Shot& shot, const world::ShotField& field, const FlatMap& camera,
               SheetBatches& batches);
// The same, as ph3sx draws it.
void paintShotInOrder(const world::Shot& shot, const world::ShotField& field, const FlatMap& camera,
                      SheetBatches& batches);

}  // namespace tamaya::scene
