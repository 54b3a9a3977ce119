#include "draw/particles/simulation.hpp"

#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "draw/particles/simulation.cpp"
#include <hwy/foreach_target.h>
// foreach_target.h must come first.
#include <hwy/highway.h>

#include "draw/particles/collision-inl.hpp"
#include "draw/particles/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tamaya::draw::HWY_NAMESPACE {
namespace {

using Field = ParticleStore::Field;

/// The share per second by which a particle's radius nears its orbit's.
constexpr float kOrbitRadiusRate = 6;

/// The stages that a step needs. Those left out touch no memory, which is what bounds the speed.
struct Stages {
  bool moves = false;
  bool accelerates = false;
  bool drags = false;
  bool orbits = false;
  bool expires = false;
};

Stages stagesFor(const ParticleStore::Usage& usage, const Forces& forces) {
  Stages stages;
  stages.accelerates = usage.acceleration;
  stages.drags = usage.damping || forces.drag > 0;
  stages.moves = usage.velocity || stages.accelerates || stages.drags || forces.gravity.x != 0 ||
                 forces.gravity.y != 0 || !forces.attractors.empty();
  stages.orbits = !forces.orbits.empty();
  stages.expires = usage.lifetime;
  return stages;
}

HWY_INLINE Points attract(const Group& group, Points position, const Attractor& attractor) {
  const Points offset = sub(splat(attractor.position), position);
  const Floats square = dotProduct(offset, offset);
  const Floats softened = square + splat(attractor.softening * attractor.softening + 1e-20F);
  const Points inward = scale(offset, splat(1) / hn::Sqrt(softened));
  Points way = inward;
  if (attractor.directionality != 0) {
    const Points fixed = unitVector(wrapAngle(splat(attractor.direction)));
    way = add(way, scale(sub(fixed, way), splat(attractor.directionality)));
  }
  Points force =
      sub(scale(way, splat(attractor.strength)), scale(quarterTurn(inward), splat(attractor.swirl)));
  if (attractor.attenuation > 0) {
    // Schlick's bias has the shape of a power, without the exp and log that vary by machine.
    const Floats out = hn::Sqrt(square) / splat(attractor.radius);
    const Floats in = splat(1) - out;
    force = scale(force, in / (in + out * splat(attractor.attenuation)));
  }
  const Mask near = square < splat(attractor.radius * attractor.radius);
  return choose(group.onLayers(near, attractor.layers), force, splat(Vec2{}));
}

/// Slowing for ever would end in subnormal numbers, which many processors are very slow at.
HWY_INLINE Floats flushTiny(Floats value) { return hn::IfThenZeroElse(hn::Abs(value) < splat(1e-9F), value); }

HWY_INLINE Points accelerate(const Group& group, Points position, const Forces& forces, Stages stages,
                             Floats seconds) {
  Points acceleration = splat(forces.gravity);
  for (const Attractor& attractor : forces.attractors) {
    const Points force = attract(group, position, attractor);
    acceleration = add(acceleration, scale(force, group.load(Field::InverseMass)));
  }
  if (stages.accelerates) {
    const Points outward = normalize(sub(position, group.loadPoints(Field::OriginX)));
    acceleration = add(acceleration, scale(outward, group.load(Field::RadialAcceleration)));
    acceleration = add(acceleration, scale(quarterTurn(outward), group.load(Field::TangentialAcceleration)));
  }
  Points velocity = add(group.loadPoints(Field::VelocityX), scale(acceleration, seconds));
  if (stages.drags) {
    // Implicit Euler, which cannot overshoot however strong the drag is.
    const Floats drag = splat(forces.drag > 0 ? forces.drag : 0) + group.load(Field::Damping);
    const Floats grip = drag * group.load(Field::InverseMass) * seconds;
    velocity = add(velocity, scale(sub(splat(forces.wind), velocity), grip / (splat(1) + grip)));
    velocity = {flushTiny(velocity.x), flushTiny(velocity.y)};
  }
  return velocity;
}

HWY_INLINE Floats pullWithin(const Group& group, Floats offset, const Orbit& orbit) {
  const Mask felt = group.onLayers(hn::Abs(offset) < splat(orbit.reach), orbit.layers);
  return hn::IfThenElseZero(felt, offset * splat(orbit.pull));
}

/// Moves the centre that each particle circles, and returns the new place on that circle.
HWY_INLINE Points circle(const Group& group, Points position, Points drift, const Forces& forces,
                         Floats seconds) {
  Points centre = add(group.loadPoints(Field::OrbitX), drift);
  Floats best = splat(kForever);
  Points pull = splat(Vec2{});
  Points home = centre;
  Floats homeRadius = splat(0);
  for (const Orbit& orbit : forces.orbits) {
    const Points offset = sub(splat(orbit.position), position);
    const Points own{pullWithin(group, offset.x, orbit), pullWithin(group, offset.y, orbit)};
    pull = add(pull, own);
    const Floats score = hn::Sqrt(dotProduct(offset, offset)) - splat(orbit.radius * 0.5F);
    const Mask nearer = group.onLayers(score < best, orbit.layers);
    best = hn::IfThenElse(nearer, score, best);
    home = choose(nearer, sub(splat(orbit.position), own), home);
    homeRadius = hn::IfThenElse(nearer, splat(orbit.radius), homeRadius);
  }

  const Floats swept = group.load(Field::OrbitSpeed) * seconds;
  const Floats phase = wrapAngle(group.load(Field::OrbitPhase) + swept);
  centre = add(centre, scale(sub(add(home, pull), centre), atMost(hn::Abs(swept), splat(1))));
  const Floats radius = group.load(Field::OrbitRadius);
  const Floats ease = atMost(splat(kOrbitRadiusRate) * seconds, splat(1));
  group.store(Field::OrbitPhase, phase);
  group.store(Field::OrbitX, centre);
  group.store(Field::OrbitRadius, flushTiny(radius + (homeRadius - radius) * ease));
  return add(centre, scale(unitVector(phase), radius * group.load(Field::OrbitScale)));
}

HWY_INLINE void record(Mask mask, std::size_t first, std::size_t size, std::uint32_t* indices,
                       std::size_t& count) {
  if (hn::AllFalse(FloatTag(), mask)) {
    return;
  }
  const WordTag words;
  const std::size_t lanes = HWY_MIN(size - first, hn::Lanes(words));
  const auto chosen = hn::And(hn::RebindMask(words, mask), hn::FirstN(words, lanes));
  count +=
      hn::CompressStore(hn::Iota(words, static_cast<std::uint32_t>(first)), chosen, words, indices + count);
}

}  // namespace

void simulate(ParticleStore& store, const Forces& forces, float stepSeconds, StepEvents& events) {
  const Stages stages = stagesFor(store.usage(), forces);
  if (stages.moves) {
    store.markVelocityUsed();
  }
  const Floats seconds = splat(stepSeconds);
  const Mask none = hn::FirstN(FloatTag(), 0);
  const float restingSpeed = 1 + 2 * (std::abs(forces.gravity.x) + std::abs(forces.gravity.y)) * stepSeconds;
  float* const fields = store[Field::X];
  const auto stride = static_cast<std::size_t>(store[Field::Y] - fields);
  const Layers* const layers = store[ParticleStore::Tag::LayerMask];
  const std::size_t size = store.size();

  for (std::size_t first = 0; first < size; first += hn::Lanes(FloatTag())) {
    const Group group(fields + first, stride, layers + first);
    const Points position = group.loadPoints(Field::X);
    const Points velocity =
        stages.moves ? accelerate(group, position, forces, stages, seconds) : splat(Vec2{});
    const Points drift = scale(velocity, seconds);
    const Points next =
        stages.orbits ? circle(group, position, drift, forces, seconds) : add(position, drift);

    Motion motion{position, next, velocity, none, none};
    for (const Obstacle& obstacle : forces.obstacles) {
      collide(group, obstacle, restingSpeed, motion);
    }
    group.store(Field::X, motion.to);
    if (stages.moves) {
      group.store(Field::VelocityX, motion.velocity);
    }

    const Floats age = group.load(Field::Age) + seconds;
    group.store(Field::Age, age);
    if (stages.expires) {
      // Half a step of slack, so that rounding never adds a step to a life of whole steps.
      const Mask alive = age + seconds * splat(0.5F) < group.load(Field::Lifetime);
      motion.killed = hn::Or(motion.killed, hn::Not(alive));
    }
    record(motion.killed, first, size, events.dead, events.deadCount);
    record(motion.hit, first, size, events.hit, events.hitCount);
  }
}

Vec2 firstHeading(float radians) {
  const Points unit = unitVector(wrapAngle(splat(radians)));
  return {hn::GetLane(unit.x), hn::GetLane(unit.y)};
}

}  // namespace tamaya::draw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tamaya::draw {

HWY_EXPORT(simulate);
HWY_EXPORT(firstHeading);

void simulateParticles(ParticleStore& store, const Forces& forces, float seconds, StepEvents& events) {
  HWY_DYNAMIC_DISPATCH(simulate)(store, forces, seconds, events);
}

Vec2 heading(float radians) { return HWY_DYNAMIC_DISPATCH(firstHeading)(radians); }

}  // namespace tamaya::draw
#endif
