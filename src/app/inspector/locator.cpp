#include "app/inspector/locator.hpp"

#include <algorithm>
#include <cmath>

#include "app/pictures.hpp"
#include "world/motion.hpp"

namespace tamaya::app {

std::vector<std::array<std::size_t, 3>> partsOf(const world::Primitive& primitive) {
  const std::vector<std::uint32_t>& order = primitive.indices;
  const std::size_t count = primitive.vertices().size();
  const std::size_t lastCorner = draw::cornerCount(primitive.topology) - 1;
  std::vector<std::array<std::size_t, 3>> parts;
  for (std::size_t index = 0;
       index < draw::primitiveCount(primitive.topology, order.empty() ? count : order.size()); ++index) {
    const auto places = draw::primitiveCorners(primitive.topology, index);
    const auto vertexAt = [&](std::size_t corner) -> std::size_t {
      const std::size_t place = places[std::min(corner, lastCorner)];
      return order.empty() ? place : order[place];
    };
    const std::array part{vertexAt(0), vertexAt(1), vertexAt(2)};
    if (std::ranges::max(part) < count) parts.push_back(part);
  }
  return parts;
}

std::vector<std::optional<draw::Vec2>> Locator::verticesOf(const world::Primitive& primitive) {
  const scene::Layer layer = scene::layerAt(view_, primitive.priority());
  list_.reset();
  painter_.paint(primitive, 0, layer, list_);

  std::vector<std::optional<draw::Vec2>> points;
  const auto add = [&](draw::Vec2 point) {
    const bool isFinite = std::isfinite(point.x) && std::isfinite(point.y);
    points.push_back(isFinite ? std::optional(point + draw::Vec2{world::kHalfPixel, world::kHalfPixel})
                              : std::nullopt);
  };
  // The painter turns a strip of four, and each six of a sprite list, into a sprite if it can.
  const bool isList = primitive.topology == draw::Topology::TriangleList;
  for (const draw::Sprite& sprite : list_.sprites()) {
    const draw::Vec2 right = sprite.origin + sprite.across;
    const draw::Vec2 below = sprite.origin + sprite.down;
    add(sprite.origin);
    if (isList) add(below);
    add(right);
    if (isList) add(right);
    add(below);
    add(right + sprite.down);
  }
  for (const draw::Vertex& vertex : list_.vertices()) add(vertex.position);
  const draw::Rect port = layer.viewport.value_or(view_.screen);
  for (const draw::ClipVertex& vertex : list_.clipVertices()) {
    const draw::Vec4 at = vertex.position;
    const float w = at.w > 0 ? at.w : NAN;
    add(vectorOf(port.x, port.y) + draw::Vec2{(1 + at.x / w) * port.width, (1 - at.y / w) * port.height} / 2);
  }
  points.resize(primitive.vertices().size());
  return points;
}

std::optional<draw::Vec2> Locator::middleOf(const world::Object& object) {
  const auto placed = [&](double x, double y) {
    return scene::FlatMap::of(scene::layerAt(view_, object.priority()).camera)(
        {static_cast<float>(x), static_cast<float>(y)});
  };
  if (const world::Motion* motion = object.motion())
    return placed(motion->position().x, motion->position().y);
  if (const auto* primitive = object.as<world::Primitive>()) {
    draw::Vec2 sum;
    float count = 0;
    for (const std::optional<draw::Vec2>& point : verticesOf(*primitive)) {
      sum = sum + point.value_or(draw::Vec2{});
      count += point ? 1 : 0;
    }
    return count > 0 ? std::optional(sum / count) : std::nullopt;
  }
  const auto* drawn = object.as<world::RenderObject>();
  if (drawn == nullptr || object.type() == world::ObjectType::Mesh) return std::nullopt;
  return placed(drawn->transform.position.x, drawn->transform.position.y);
}

}  // namespace tamaya::app
