#pragma once

#include <vector>

#include "scene/layer.hpp"
#include "world/mesh_object.hpp"

namespace tamaya::scene {

// Replaces the 3D camera in `space` for a mesh that is placed in pixels.
void placeFlat(draw::WorldState& space, const Layer& layer);

// For each bone, from the model at rest to the model in its animation. Nothing if it has no such animation.
std::optional<std::vector<draw::Mat4>> boneMatricesOf(const world::MeshObject& object);

// Fills `out` with the part's vertices, moved by their bones and already lit.
void skin(const assets::MeshPart& part, const std::vector<draw::Mat4>& bones, const world::MeshObject& object,
          std::vector<draw::WorldVertex>& out);

}  // namespace tamaya::scene
