#pragma once

#include <array>
#include <optional>
#include <vector>

#include "scene/painter.hpp"

namespace tamaya::app {

/// The vertex numbers of a primitive's triangles, lines or points, which repeat a corner to make three.
std::vector<std::array<std::size_t, 3>> partsOf(const world::Primitive& primitive);

/// Finds where objects lie on the game's screen, by having them painted.
class Locator {
 public:
  /// The view must outlive this.
  explicit Locator(const scene::View& view) : view_(view) {}

  /// One for each vertex; nothing for one that lies behind the camera.
  std::vector<std::optional<draw::Vec2>> verticesOf(const world::Primitive& primitive);
  /// Its position, or the middle of a primitive's vertices.
  std::optional<draw::Vec2> middleOf(const world::Object& object);

 private:
  const scene::View& view_;
  scene::PrimitivePainter painter_;
  draw::DrawList list_;
};

}  // namespace tamaya::app
