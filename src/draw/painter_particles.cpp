#include <tamaya/draw/painter.hpp>
#include <tamaya/draw/particles/system.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <stdexcept>

#include "draw/shapes/tessellator.hpp"

namespace tamaya::draw {
namespace {

using Field = ParticleStore::Field;
using Tag = ParticleStore::Tag;

/// What every shape needs of a particle, with the style's curves applied.
struct Look {
  Vec2 position;
  float life = 0;
  float size = 0;
  Color color;
};

Look lookOf(const ParticleStore& store, std::size_t i, const ParticleStyle& style) {
  const float life = store[Field::Age][i] / store[Field::Lifetime][i];
  return {{store[Field::X][i], store[Field::Y][i]},
          life,
          store[Field::Size][i] * style.size(life),
          std::bit_cast<Color>(store[Tag::Color][i]) * style.color(life)};
}

void listInOrder(const ParticleStore& store, const ParticleStyle& style, std::vector<std::uint32_t>& order) {
  order.clear();
  const float* depths = store[Field::Depth];
  for (std::uint32_t i = 0; i < store.size(); ++i) {
    if ((style.layers == kAllLayers || (store[Tag::LayerMask][i] & style.layers) != 0) &&
        !std::isnan(depths[i])) {
      order.push_back(i);
    }
  }
  if (style.order == ParticleOrder::OldestOnTop) {
    std::reverse(order.begin(), order.end());
  } else if (style.order == ParticleOrder::NearestOnTop) {
    std::stable_sort(order.begin(), order.end(),
                     [&](std::uint32_t a, std::uint32_t b) { return depths[a] > depths[b]; });
  }
}

Box frameOf(const ParticleStyle& style, float life, float variation) {
  if (style.frames.empty()) {
    return Box::of(style.texture->bounds());
  }
  const float cycles = life * style.frameCycles + (style.randomFirstFrame ? variation : 0);
  const auto count = static_cast<float>(style.frames.size());
  const float place = std::min(count - 1, std::max(0.0F, (cycles - std::floor(cycles)) * count));
  return style.frames[static_cast<std::size_t>(place)];
}

Sprite spriteOf(const ParticleStore& store, std::size_t i, const ParticleStyle& style) {
  const Look look = lookOf(store, i, style);
  float angle = store[Field::Rotation][i] + store[Field::Spin][i] * store[Field::Age][i];
  if (style.faceVelocity) {
    angle += std::atan2(store[Field::VelocityY][i], store[Field::VelocityX][i]);
  }
  const Vec2 size = style.stretch * look.size;
  if (!style.texture) {
    const Vec2 across = polar(size.x, angle);
    const Vec2 down = perpendicular(polar(size.y, angle));
    return {look.position - (across + down) / 2, across, down, {}, look.color};
  }
  const Box frame = frameOf(style, look.life, store[Field::Variation][i]);
  return place(*style.texture, {look.position, angle, size / frame.width, look.color, frame});
}

}  // namespace

void Painter::particles(const ParticleSystem& system, const ParticleStyle& style) {
  listInOrder(system.store(), style, particleOrder_);
  switch (style.shape) {
    case ParticleShape::Point: particlePoints(system, style); break;
    case ParticleShape::Circle: particleDiscs(system, style); break;
    case ParticleShape::Sprite: particleSprites(system, style); break;
    case ParticleShape::Trail: particleTrails(system, style); break;
  }
}

void Painter::particlePoints(const ParticleSystem& system, const ParticleStyle& style) {
  triangles_.clear();
  for (const std::uint32_t i : particleOrder_) {
    const Look look = lookOf(system.store(), i, style);
    triangles_.vertices.push_back({pixelAt(look.position), look.color * state_.tint});
  }
  list_->draw(Topology::PointList, triangles_.vertices, shapeState());
}

void Painter::particleDiscs(const ParticleSystem& system, const ParticleStyle& style) {
  if (!drawsExactCircles()) {
    for (const std::uint32_t i : particleOrder_) {
      const Look look = lookOf(system.store(), i, style);
      circle(look.position, look.size / 2, look.color);
    }
    return;
  }
  const Transform transform = toList();
  const float toRadius = transform.scale() / 2;
  Circle* out = list_->appendCircles(particleOrder_.size(), state_.edge, shapeState()).data();
  for (const std::uint32_t i : particleOrder_) {
    const Look look = lookOf(system.store(), i, style);
    const Vec2 center = look.size == 0 ? pixelAt(look.position) : transform.point(look.position);
    *out++ = {center, look.size * toRadius, look.color * state_.tint};
  }
}

void Painter::particleSprites(const ParticleSystem& system, const ParticleStyle& style) {
  std::array<Sprite, 128> sprites;
  for (std::size_t first = 0; first < particleOrder_.size(); first += sprites.size()) {
    const std::size_t count = std::min(sprites.size(), particleOrder_.size() - first);
    for (std::size_t i = 0; i < count; ++i) {
      sprites[i] = spriteOf(system.store(), particleOrder_[first + i], style);
    }
    drawSprites(style.texture, std::span(sprites).first(count));
  }
}

void Painter::particleTrails(const ParticleSystem& system, const ParticleStyle& style) {
  const ParticleStore& store = system.store();
  if (store.trailLength() == 0) {
    throw std::invalid_argument("Painter: to draw trails, give the particle system a trailLength");
  }
  for (const std::uint32_t i : particleOrder_) {
    const Look look = lookOf(store, i, style);
    path_.assign(1, look.position);
    for (std::size_t back = 0; back < store.trailLength(); ++back) {
      path_.push_back(store.trailPoint(i, back));
    }
    tessellate().ribbon(path_, {style.trailWidth, style.trailColor, look.size, look.color * state_.tint});
    submit(style.texture, Wrap::Clamp);
  }
}

}  // namespace tamaya::draw
