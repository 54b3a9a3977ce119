// Particles against obstacles, compiled once for each instruction set.

#if defined(TAMAYA_DRAW_PARTICLES_COLLISION) == defined(HWY_TARGET_TOGGLE)
#ifdef TAMAYA_DRAW_PARTICLES_COLLISION
#undef TAMAYA_DRAW_PARTICLES_COLLISION
#else
#define TAMAYA_DRAW_PARTICLES_COLLISION
#endif

#include <tamaya/draw/particles/forces.hpp>

#include "draw/particles/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tamaya::draw::HWY_NAMESPACE {

/// The move of one step, and what came of it.
struct Motion {
  Points from;
  Points to;
  Points velocity;
  Mask hit;
  Mask killed;
};

/// `depth` is how far along `normal` a particle must go to be outside again.
struct Contact {
  Mask touching;
  Points normal;
  Floats depth;
};

HWY_INLINE Contact touchPlane(const Motion& motion, Vec2 point, Points normal) {
  const Floats depth = dotProduct(sub(splat(point), motion.to), normal);
  return {depth > splat(0), normal, depth};
}

HWY_INLINE Contact touchCircle(const Motion& motion, const Obstacle& circle) {
  const Floats radius = splat(circle.extent.x);
  const Points start = sub(motion.from, splat(circle.position));
  const Points move = sub(motion.to, motion.from);
  const Floats along = hn::Neg(dotProduct(start, move)) / (dotProduct(move, move) + splat(1e-20F));
  const Points nearest = add(start, scale(move, atMost(atLeast(along, splat(0)), splat(1))));
  const Points normal = normalize(start);
  const Floats depth = radius - dotProduct(add(start, move), normal);
  return {hn::And(dotProduct(nearest, nearest) < radius * radius, depth > splat(0)), normal, depth};
}

/// The fractions of a move at which it enters and leaves the band from -half to half.
struct Crossing {
  Floats enter;
  Floats leave;
};

HWY_INLINE Crossing crossBand(Floats start, Floats move, float half) {
  const Floats tiny = splat(1e-12F);
  const Floats safeMove = hn::IfThenElse(hn::Abs(move) > tiny, move, tiny);
  const Floats edge = hn::CopySign(splat(half), safeMove);
  return {(hn::Neg(edge) - start) / safeMove, (edge - start) / safeMove};
}

HWY_INLINE Contact touchBox(const Motion& motion, const Obstacle& box) {
  const Points half = splat(box.extent);
  const Points start = sub(motion.from, splat(box.position));
  const Points move = sub(motion.to, motion.from);
  const Crossing x = crossBand(start.x, move.x, box.extent.x);
  const Crossing y = crossBand(start.y, move.y, box.extent.y);
  const Floats enter = atLeast(x.enter, y.enter);
  const Floats leave = atMost(x.leave, y.leave);
  const Mask crosses = hn::And(enter <= leave, hn::And(enter <= splat(1), leave > splat(0)));

  // A particle that was already inside leaves by the nearest side.
  const Mask inside = enter < splat(0);
  const Mask nearerInX = hn::Abs(start.x) - half.x > hn::Abs(start.y) - half.y;
  const Mask bySide = hn::Or(hn::And(inside, nearerInX), hn::AndNot(inside, x.enter > y.enter));
  const Points normal{hn::IfThenElseZero(bySide, hn::CopySign(splat(1), start.x)),
                      hn::IfThenZeroElse(bySide, hn::CopySign(splat(1), start.y))};
  const Floats depth = hn::IfThenElse(bySide, half.x, half.y) - dotProduct(add(start, move), normal);
  return {hn::And(crosses, depth > splat(0)), normal, depth};
}

/// Slower contacts than `restingSpeed` are no hits, or a particle at rest would hit every step.
HWY_INLINE void respond(const Group& group, const Contact& contact, const Surface& surface,
                        float restingSpeed, Motion& motion) {
  const Mask touching = group.onLayers(contact.touching, surface.layers);
  if (hn::AllFalse(FloatTag(), touching)) {
    return;
  }
  motion.to = choose(touching, add(motion.to, scale(contact.normal, contact.depth)), motion.to);
  const Floats speedOut = dotProduct(motion.velocity, contact.normal);
  const Points across = scale(contact.normal, speedOut);
  const Points along = sub(motion.velocity, across);
  const Points rebound = sub(scale(along, splat(1 - surface.friction)), scale(across, splat(surface.bounce)));
  motion.velocity = choose(hn::And(touching, speedOut < splat(0)), rebound, motion.velocity);
  if (surface.kills) {
    motion.killed = hn::Or(motion.killed, touching);
    motion.hit = hn::Or(motion.hit, touching);
  } else {
    motion.hit = hn::Or(motion.hit, hn::And(touching, speedOut < splat(-restingSpeed)));
  }
}

HWY_INLINE void collide(const Group& group, const Obstacle& obstacle, float restingSpeed, Motion& motion) {
  const Surface& surface = obstacle.surface;
  switch (obstacle.shape) {
    case Obstacle::Shape::Plane:
      respond(group, touchPlane(motion, obstacle.position, normalize(splat(obstacle.extent))), surface,
              restingSpeed, motion);
      break;
    case Obstacle::Shape::Box:
      respond(group, touchBox(motion, obstacle), surface, restingSpeed, motion);
      break;
    case Obstacle::Shape::Circle:
      respond(group, touchCircle(motion, obstacle), surface, restingSpeed, motion);
      break;
    case Obstacle::Shape::Container:
      for (const Vec2 inward : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
        const Vec2 wall{obstacle.position.x - inward.x * obstacle.extent.x,
                        obstacle.position.y - inward.y * obstacle.extent.y};
        respond(group, touchPlane(motion, wall, splat(inward)), surface, restingSpeed, motion);
      }
      break;
  }
}

}  // namespace tamaya::draw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
