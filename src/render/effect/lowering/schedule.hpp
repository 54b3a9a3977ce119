#pragma once

#include <span>

#include "render/effect/lowering/graph.hpp"
#include "render/effect/program.hpp"

namespace tamaya::render::effect {

/// Lays out the part of a graph that the outputs need. Throws CompileError at `where` if it is more
/// than every GPU can take.
Program schedule(Graph& graph, std::span<const Scalar> outputs, Location where);

}  // namespace tamaya::render::effect
