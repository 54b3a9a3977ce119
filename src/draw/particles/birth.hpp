#pragma once

#include <tamaya/draw/particles/emitter.hpp>

namespace tamaya::draw {

/// Draws one particle from an emitter that stands at `origin`.
Particle sampleParticle(const Emitter& emitter, Vec2 origin, Random& random);

}  // namespace tamaya::draw
