#pragma once

#include <vector>

#include <tamaya/draw/particles/particle.hpp>

namespace tamaya::draw {

/// Pulls particles in, or pushes them away if its strength is negative.
struct Attractor {
  Vec2 position{};
  float strength = 100;      ///< Pixels a second squared, on a mass of 1.
  float radius = kForever;   ///< Nothing is felt beyond it.
  float attenuation = 0;     ///< Towards the radius: 0 keeps full strength, 1 fades evenly.
  float softening = 4;       ///< The pull eases off within about this distance of the centre.
  float swirl = 0;           ///< A clockwise push, in the unit of `strength`.
  float directionality = 0;  ///< 0 pulls to the centre, 1 along `direction`.
  float direction = 0;
  Layers layers = kAllLayers;
};

/// An attractor that particles circle. Each takes the orbit with the least distance minus half
/// its radius, and is drawn a little towards the others.
struct Orbit {
  Vec2 position{};
  float radius = 100;
  /// Shifts the particles of other orbits by this share of their offset from here...
  float pull = 0.02F;
  float reach = 300;  ///< ...on each axis where that offset is smaller than this.
  Layers layers = kAllLayers;
};

/// What happens to a particle that hits an obstacle.
struct Surface {
  float bounce = 0.5F;  ///< The share of the speed into the surface that comes back.
  float friction = 0;   ///< The share of the speed along it that is lost.
  bool kills = false;
  Layers layers = kAllLayers;
};

/// Particles collide by their centres, and cannot pass through however fast they are.
struct Obstacle {
  enum class Shape { Plane, Box, Circle, Container };

  Shape shape = Shape::Plane;
  Vec2 position{};  ///< The centre, or a point on the plane.
  Vec2 extent{};    ///< Half the size, or the plane's normal.
  Surface surface{};

  /// Solid on the side that `normal` points away from. A floor's normal is {0, -1}.
  static constexpr Obstacle plane(Vec2 point, Vec2 normal, Surface surface = {}) {
    return {Shape::Plane, point, normal, surface};
  }
  static constexpr Obstacle box(Box rect, Surface surface = {}) {
    return {Shape::Box, rect.center(), rect.size() / 2, surface};
  }
  static constexpr Obstacle circle(Vec2 center, float radius, Surface surface = {}) {
    return {Shape::Circle, center, {radius, radius}, surface};
  }
  /// Keeps particles inside.
  static constexpr Obstacle container(Box rect, Surface surface = {}) {
    return {Shape::Container, rect.center(), rect.size() / 2, surface};
  }
};

/// Everything that moves particles. Any of it may change between steps.
struct Forces {
  Vec2 gravity{};
  Vec2 wind{};     ///< The velocity of the air, which particles feel through drag.
  float drag = 0;  ///< The rate, per second, at which a mass of 1 takes on the air's velocity.
  std::vector<Attractor> attractors{};
  std::vector<Orbit> orbits{};
  std::vector<Obstacle> obstacles{};
};

}  // namespace tamaya::draw
