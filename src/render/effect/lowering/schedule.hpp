#pragma once

#include <array>

#include "render/effect/lowering/graph.hpp"
#include "render/effect/program.hpp"

namespace tamaya::render::effect {

/// Lays out the part of a graph that the colour needs. Throws CompileError at `where` if it is more
/// than every GPU can take.
Program schedule(Graph& graph, const std::array<Scalar, 4>& color, Location where);

}  // namespace tamaya::render::effect
