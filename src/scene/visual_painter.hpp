#pragma once

#include <optional>
#include <tamaya/draw/painter.hpp>

#include "scene/layer.hpp"

namespace tamaya::world {
class Visual;
}

namespace tamaya::scene {

// Draws circles, ribbons and emitters.
class VisualPainter {
 public:
  void paint(const world::Visual& visual, const Layer& layer, draw::DrawList& list);

 private:
  // Kept for its memory.
  std::optional<draw::Painter> painter_;
};

}  // namespace tamaya::scene
