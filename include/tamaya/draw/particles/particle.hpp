#pragma once

#include <cstdint>
#include <limits>

#include <tamaya/draw/colors.hpp>
#include <tamaya/draw/plane.hpp>

namespace tamaya::draw {

inline constexpr float kForever = std::numeric_limits<float>::infinity();

/// A force, obstacle or style acts on the particles with which it shares a bit.
using Layers = std::uint32_t;
inline constexpr Layers kAllLayers = 0xFFFFFFFF;

/// The place of an emitter in its system, counted in the order of adding.
using EmitterId = std::uint32_t;
inline constexpr EmitterId kNoEmitter = 0xFFFFFFFF;

/// One particle. Lengths are in pixels, times in seconds and angles in radians, clockwise.
struct Particle {
  Vec2 position{};
  Vec2 velocity{};
  Color color = kWhite;
  float size = 4;  ///< Diameter.
  float mass = 1;  ///< Resists attractors, drag and wind, but not gravity.
  float age = 0;
  float lifetime = kForever;
  float rotation = 0;  ///< At birth; `spin` adds to it each second.
  float spin = 0;
  float depth = 0;    ///< Larger is farther away, when drawing sorts by depth.
  float damping = 0;  ///< Added to the drag of the air.
  Vec2 origin{};      ///< What the next two accelerations point away from and round.
  float radialAcceleration = 0;
  float tangentialAcceleration = 0;
  float orbitPhase = 0;
  float orbitSpeed = 1;  ///< Radians a second round an Orbit, and how fast it follows one.
  float orbitScale = 1;  ///< Factor on an Orbit's radius.
  float variation = 0;   ///< 0 to 1; picks the first frame of a sprite animation.
  Layers layers = 1;
  EmitterId emitter = kNoEmitter;
};

}  // namespace tamaya::draw
