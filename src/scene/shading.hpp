#pragma once

// Drawing through the vertex stages of effects.

#include "scene/layer.hpp"

namespace tamaya::scene {

struct Geometry {
  draw::Topology topology;
  std::span<const draw::WorldVertex> vertices;
  // Empty to take the vertices in order.
  std::span<const std::uint32_t> indices{};
  // Empty unless the vertices are repeated for each.
  std::span<const world::Particle> particles{};
};

// The matrices of a vertex shader that places 2D vertices.
draw::WorldState flatSpace(const draw::Mat4& world, const Layer& layer);

// Draws one pass. False, with nothing drawn, if that has no vertex stage.
bool drawShaded(world::Shader& shader, int pass, const Geometry& geometry, const draw::WorldState& space,
                draw::RenderState state, draw::DrawList& list);

// Draws vertices that are on the screen already through all passes of a shader, vertex stages included.
void drawShaded(world::Shader& shader, draw::Topology topology, std::span<const draw::Vertex> vertices,
                const draw::RenderState& state, const Layer& layer, draw::DrawList& list);

// Draws a finished screen through a matrix, or if there is a shader, through that.
void paintPresented(const draw::TexturePtr& screen, const draw::Mat4& matrix, world::Shader* shader,
                    draw::DrawList& list);

}  // namespace tamaya::scene
