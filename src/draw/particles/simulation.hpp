#pragma once

#include <cstddef>
#include <cstdint>

#include <tamaya/draw/particles/forces.hpp>
#include <tamaya/draw/particles/store.hpp>

namespace tamaya::draw {

/// The rising indices of the particles that died, and of those that hit an obstacle. Each array
/// needs room for the store's size plus ParticleStore::kLanes.
struct StepEvents {
  std::uint32_t* dead = nullptr;
  std::uint32_t* hit = nullptr;
  std::size_t deadCount = 0;
  std::size_t hitCount = 0;
};

/// Moves and ages every particle. The result is the same at every vector width.
void simulateParticles(ParticleStore& store, const Forces& forces, float seconds, StepEvents& events);

/// The unit vector at an angle, with the same bits on every machine, unlike std::sin and std::cos.
Vec2 heading(float radians);

}  // namespace tamaya::draw
