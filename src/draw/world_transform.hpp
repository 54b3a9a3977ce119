#pragma once

#include <tamaya/draw/command.hpp>
#include <tamaya/draw/vertex.hpp>
#include <tamaya/draw/world_state.hpp>

#include <span>

namespace tamaya::draw {

/// Transforms, lights and fogs each vertex. Doing so while recording lets objects with different
/// matrices share a command, and leaves no renderer anything to disagree about.
void toClipSpace(std::span<const WorldVertex> vertices, const WorldState& state,
                 std::span<ClipVertex> results);

}  // namespace tamaya::draw
