#include "scene/visual_painter.hpp"

#include "world/visual.hpp"

namespace tamaya::scene {
namespace {

draw::Transform flatPartOf(const draw::Mat4& matrix) {
  const FlatMap map = FlatMap::of(matrix);
  return {map.x, map.y, map.origin};
}

void paintCircle(const world::CircleVisual& circle, draw::Painter& painter) {
  painter.transform(flatPartOf(circle.transform.matrix()));
  if (circle.width > 0) {
    painter.arc({}, circle.radius, circle.from, circle.to, {draw::kWhite, circle.width});
  } else {
    painter.sector({}, circle.radius, circle.from, circle.to, draw::kWhite);
  }
}

void paintRibbon(const world::RibbonVisual& ribbon, draw::Painter& painter) {
  if (!ribbon.picture) return painter.ribbon(ribbon.trail.points(), ribbon.style);
  draw::RibbonStyle style = ribbon.style;
  style.texture = ribbon.picture->texture;
  painter.ribbon(ribbon.trail.points(), style);
}

void paintEmitter(const world::EmitterVisual& emitter, draw::Painter& painter) {
  if (!emitter.picture) return painter.particles(emitter.system, emitter.style);
  const assets::Picture& picture = *emitter.picture;
  draw::ParticleStyle style = emitter.style;
  style.texture = picture.texture;
  if (style.shape != draw::ParticleShape::Trail) style.shape = draw::ParticleShape::Sprite;

  // The texture is its file stretched to powers of two.
  const float across = static_cast<float>(picture.texture->width()) / static_cast<float>(picture.width);
  const float down = static_cast<float>(picture.texture->height()) / static_cast<float>(picture.height);
  for (draw::Box& frame : style.frames) {
    frame = {frame.x * across, frame.y * down, frame.width * across, frame.height * down};
  }
  style.stretch.y *= across / down;
  painter.particles(emitter.system, style);
}

}  // namespace

void VisualPainter::paint(const world::Visual& visual, const Layer& layer, draw::DrawList& list) {
  if (!painter_ || &painter_->list() != &list) painter_.emplace(list);
  painter_->state() = {.transform = visual.followsCamera ? flatPartOf(layer.camera) : draw::Transform{},
                       .render = layer.state(nullptr, visual.blend),
                       .edge = visual.edge,
                       .tint = visual.color};
  if (const auto* circle = visual.as<world::CircleVisual>()) return paintCircle(*circle, *painter_);
  if (const auto* ribbon = visual.as<world::RibbonVisual>()) return paintRibbon(*ribbon, *painter_);
  if (const auto* emitter = visual.as<world::EmitterVisual>()) return paintEmitter(*emitter, *painter_);
}

}  // namespace tamaya::scene
