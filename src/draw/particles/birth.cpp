#include "draw/particles/birth.hpp"

#include <cmath>

#include "draw/particles/simulation.hpp"

namespace tamaya::draw {
namespace {

/// A sum of twelve even numbers is close to the normal distribution, and needs no logarithm.
float bellCurve(Random& random) {
  float sum = -6;
  for (int i = 0; i < 12; ++i) {
    sum += random.unit();
  }
  return sum;
}

/// A point of the shape whose half size is 1 by 1.
Vec2 sampleUnitShape(const Area& area, Random& random) {
  switch (area.shape) {
    case Area::Shape::Rectangle: return {random.between(-1, 1), random.between(-1, 1)};
    case Area::Shape::RectangleEdge: {
      const float along = random.between(-1, 1);
      const float side = random.unit() < 0.5F ? -1.0F : 1.0F;
      const bool level = random.unit() * (area.halfSize.x + area.halfSize.y) < area.halfSize.x;
      return level ? Vec2{along, side} : Vec2{side, along};
    }
    case Area::Shape::Ellipse: {
      const float distance = std::sqrt(random.unit());
      return heading(random.between(0, kTau)) * distance;
    }
    case Area::Shape::EllipseEdge: return heading(random.between(0, kTau));
    case Area::Shape::Cloud: return {bellCurve(random), bellCurve(random)};
  }
  return {};
}

Vec2 sampleArea(const Area& area, Random& random) {
  const Vec2 unit = sampleUnitShape(area, random);
  const Vec2 point{unit.x * area.halfSize.x, unit.y * area.halfSize.y};
  return area.rotation == 0 ? point : turn(point, heading(area.rotation));
}

}  // namespace

Particle sampleParticle(const Emitter& emitter, Vec2 origin, Random& random) {
  const Vec2 offset = sampleArea(emitter.area, random);
  Vec2 way = heading(emitter.direction + emitter.spread * random.between(-0.5F, 0.5F));
  const float distance = length(offset);
  if (emitter.outward && distance > 0) {
    way = turn(way, offset / distance);
  }
  // A braced list is evaluated in order, so every compiler draws the numbers alike.
  return {.position = origin + offset,
          .velocity = way * random.pick(emitter.speed),
          .color = emitter.color(random.unit()),
          .size = random.pick(emitter.size),
          .mass = random.pick(emitter.mass),
          .lifetime = random.pick(emitter.lifetime),
          .rotation = random.pick(emitter.rotation),
          .spin = random.pick(emitter.spin),
          .depth = random.pick(emitter.depth),
          .damping = random.pick(emitter.damping),
          .origin = origin,
          .radialAcceleration = random.pick(emitter.radialAcceleration),
          .tangentialAcceleration = random.pick(emitter.tangentialAcceleration),
          .orbitPhase = random.between(0, kTau),
          .orbitSpeed = random.pick(emitter.orbitSpeed),
          .orbitScale = random.pick(emitter.orbitScale),
          .variation = random.unit(),
          .layers = emitter.layers};
}

}  // namespace tamaya::draw
