#pragma once

#include <cstddef>
#include <vector>

#include <tamaya/draw/curve.hpp>
#include <tamaya/draw/particles/particle.hpp>
#include <tamaya/draw/random.hpp>

namespace tamaya::draw {

/// Where particles are born, around their emitter.
struct Area {
  enum class Shape { Rectangle, RectangleEdge, Ellipse, EllipseEdge, Cloud };

  Shape shape = Shape::Rectangle;
  Vec2 halfSize{};
  float rotation = 0;

  static constexpr Area point() { return {}; }
  static constexpr Area line(float length, float rotation = 0) {
    return {Shape::Rectangle, {length / 2, 0}, rotation};
  }
  static constexpr Area rectangle(float width, float height) {
    return {Shape::Rectangle, {width / 2, height / 2}};
  }
  static constexpr Area frame(float width, float height) {
    return {Shape::RectangleEdge, {width / 2, height / 2}};
  }
  static constexpr Area disc(float radius) { return {Shape::Ellipse, {radius, radius}}; }
  static constexpr Area ring(float radius) { return {Shape::EllipseEdge, {radius, radius}}; }
  /// A bell curve on each axis, with this standard deviation.
  static constexpr Area cloud(float deviation) { return {Shape::Cloud, {deviation, deviation}}; }
};

/// `count` particles at once, `time` seconds into each run of an emitter.
struct Burst {
  float time = 0;
  std::size_t count = 0;
};

/// Makes another emitter (usually one with no rate) give `count` particles where one dies or hits.
struct SubEmission {
  EmitterId emitter = kNoEmitter;
  std::size_t count = 1;
};

/// Says when and where particles are born. Each Range is sampled once, at birth, into the
/// Particle field of the same name.
struct Emitter {
  /// Births are spread along the way when this moves.
  Vec2 position{};
  Area area{};

  float rate = 0;  ///< Particles a second.
  std::vector<Burst> bursts{};
  float duration = kForever;  ///< Of one run.
  bool loop = false;          ///< Whether another run follows.
  /// Squeezes a finite run's births towards its start: 0 is even, 1 is all at once.
  float explosiveness = 0;

  Range lifetime = 1;
  Range speed = 0;
  float direction = 0;
  float spread = kTau;   ///< The whole fan, centred on `direction`.
  bool outward = false;  ///< Counts `direction` from the line out of the area's centre.
  /// The share of the emitter's (or parent particle's) velocity that a particle keeps.
  float inheritVelocity = 0;
  bool local = false;  ///< Living particles move along with the emitter.

  Gradient color = kWhite;  ///< Each particle takes a random place on it.
  Range size = 4;
  Range mass = 1;
  Range rotation = 0;
  Range spin = 0;
  Range depth = 0;
  Range damping = 0;
  Range radialAcceleration = 0;
  Range tangentialAcceleration = 0;
  Range orbitSpeed = 1;
  Range orbitScale = 1;
  Layers layers = 1;

  SubEmission onDeath{};
  SubEmission onCollision{};
};

}  // namespace tamaya::draw
