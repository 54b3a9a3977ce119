#include "scene/hitbox_painter.hpp"

#include <array>
#include <cmath>

namespace tamaya::scene {
namespace {

using Part = world::Collisions::Part;

constexpr std::uint8_t kFillAlpha = 90;
constexpr float kOutlineWidth = 1.25F;

draw::Vec2 vectorOf(world::Point point) { return {static_cast<float>(point.x), static_cast<float>(point.y)}; }
float lengthOf(draw::Vec2 vector) { return std::sqrt(dot(vector, vector)); }

}  // namespace

draw::Color colorOf(Part part) {
  switch (part) {
    case Part::EnemyTarget: return {255, 210, 60};
    case Part::Attack: return {70, 190, 255};
    case Part::Threat: return {255, 50, 70};
    case Part::Graze: return {190, 150, 255};
    case Part::Player: break;
  }
  return {70, 255, 120};
}

void paintHitboxes(const View& view, draw::DrawList& list, const FlatMap& zoom) {
  if (view.stage == nullptr) return;
  const FlatMap map = FlatMap::of(layerAt(view, view.stage->shots.priority).camera).then(zoom);
  const float scale = (lengthOf(map.x) + lengthOf(map.y)) / 2;
  const draw::Rect area = view.frame.area;
  const draw::Vec2 corner = zoom(vectorOf({1.0 * area.x, 1.0 * area.y}));
  const draw::Vec2 size = zoom.turn(vectorOf({1.0 * area.width, 1.0 * area.height}));
  const draw::RenderState state{.cull = draw::Cull::None,
                                .scissor = draw::Rect{static_cast<int>(corner.x), static_cast<int>(corner.y),
                                                      static_cast<int>(size.x), static_cast<int>(size.y)}};
  const auto place = [&](world::Point point) { return map(vectorOf(point)) - draw::Vec2{0.5F, 0.5F}; };

  for (const auto& [part, shape] : view.stage->collisions.shapes()) {
    const draw::Color outline = colorOf(part);
    draw::Color fill = outline;
    fill.a = part == Part::Graze ? kFillAlpha / 3 : kFillAlpha;
    if (!shape.isLine) {
      const float radius = std::max(static_cast<float>(std::abs(shape.radius)) * scale, kOutlineWidth);
      list.draw(draw::Circle{place(shape.from), radius, fill}, draw::Edge::Smooth, state);
      list.draw(draw::Circle{place(shape.from), radius, outline, radius - kOutlineWidth}, draw::Edge::Smooth,
                state);
      continue;
    }
    const world::Point along = shape.to - shape.from;
    const double reach = shape.radius / length(along);
    const world::Point across = {-along.y * reach, along.x * reach};
    std::array<draw::Vertex, 5> corners{{{place(shape.from + across), fill},
                                         {place(shape.to + across), fill},
                                         {place(shape.to - across), fill},
                                         {place(shape.from - across), fill},
                                         {place(shape.from + across), fill}}};
    list.draw(draw::Topology::TriangleFan, std::span(corners).first(4), state);
    for (draw::Vertex& vertex : corners) vertex.color = outline;
    list.draw(draw::Topology::LineStrip, corners, state);
  }
}

}  // namespace tamaya::scene
