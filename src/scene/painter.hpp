#pragma once

#include <array>
#include <optional>
#include <tamaya/draw/draw_list.hpp>
#include <vector>

#include "assets/assets.hpp"
#include "scene/item_painter.hpp"
#include "scene/object_painter.hpp"
#include "scene/sheet_batches.hpp"
#include "world/cameras.hpp"
#include "world/drawing_dialect.hpp"
#include "world/stage.hpp"

namespace tamaya::scene {

// What there is to draw, and from where it is seen.
struct View {
  draw::Rect screen;
  world::Frame frame;
  world::Cameras cameras;
  // Either may be null. At each priority the overlay, which is a package or a menu, comes after the stage.
  const world::Stage* stage = nullptr;
  const world::ObjectPool* overlay = nullptr;
  // The first priority that is hidden from the window. If it lies in the frame or above, ph3 clears the
  // frame.
  int firstHidden = -1;
  world::DrawingDialect dialect{};
  // As in Layer.
  bool isMidFrame = false;
  const Detour* detour = nullptr;
};

// How one priority reaches the screen when all are drawn.
Layer layerAt(const View& view, int priority);

// Turns the world into a draw list.
class Painter {
 public:
  explicit Painter(assets::Assets& assets) : assets_(assets), objects_(assets.fonts) {}

  // Both priorities are included.
  void paint(const View& view, int first, int last, draw::DrawList& list);
  // With neither the frame nor the 2D camera, unless a range of priorities that ended inside the frame
  // has left the camera on.
  void paintAlone(const View& view, const world::Object& object, bool isCameraLeftOn, draw::DrawList& list);

 private:
  void gatherObjects(const world::ObjectPool& pool, int first, int last);
  void gatherShotsAndItems(const View& view, int first, int last);

  assets::Assets& assets_;
  ObjectPainter objects_;
  std::optional<ItemPainter> items_;
  SheetBatches batches_;
  std::array<std::vector<const world::Object*>, world::kTopPriority + 1> byPriority_;
};

}  // namespace tamaya::scene
