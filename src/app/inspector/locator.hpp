#pragma once

#include <optional>
#include <vector>

#include "scene/painter.hpp"

namespace tamaya::app {

/// Finds where objects lie on the game's screen, by having them painted.
class Locator {
 public:
  /// Both must outlive this.
  Locator(const scene::View& view, assets::FontLibrary& fonts) : view_(view), painter_(fonts) {}

  /// One for each vertex; nothing for one that lies behind the camera.
  std::vector<std::optional<draw::Vec2>> verticesOf(const world::Primitive& primitive);
  /// Its position, or the middle of a primitive's vertices.
  std::optional<draw::Vec2> middleOf(const world::Object& object);

 private:
  const scene::View& view_;
  scene::ObjectPainter painter_;
  draw::DrawList list_;
};

}  // namespace tamaya::app
