#pragma once

#include "render/effect/lowering/value.hpp"
#include "render/effect/syntax/tree.hpp"

namespace tamaya::render::effect {

/// The colour of sampler number `sampler` at a point. Its address modes become arithmetic, so that a
/// back end only needs textures that repeat.
Value sampled(Graph& graph, int sampler, const SamplerState& state, std::array<Scalar, 2> point);

}  // namespace tamaya::render::effect
