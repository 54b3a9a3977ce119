#pragma once

#include <vector>

#include "scene/shading.hpp"

namespace tamaya::scene {

// How an object's own choices make it be drawn in a layer.
draw::RenderState stateOf(const world::RenderObject& object, const assets::Picture* picture,
                          const Layer& layer);
// With its depth test.
draw::RenderState stateInSpace(const world::RenderObject& object, const assets::Picture* picture,
                               const Layer& layer);
draw::WorldState spaceOf(const world::RenderObject& object, const Layer& layer);
// Shines the object's own light on a material.
void relight(draw::Lighting& lighting, const world::Light& light);

// Draws through the object's vertex shader if it is to be used, else by the matrices.
void drawInSpace(const world::RenderObject& object, int pass, const Geometry& geometry,
                 draw::WorldState space, const draw::RenderState& state, const Layer& layer,
                 draw::DrawList& list);

// Draws primitives, sprites, and lists of sprites and of particles.
class PrimitivePainter {
 public:
  // `pass` is that of the object's own shader.
  void paint(const world::Primitive& primitive, int pass, const Layer& layer, draw::DrawList& list);

 private:
  void paintFlat(const world::Primitive& primitive, int pass, const Layer& layer, draw::DrawList& list);
  void paintFlatParticles(const Geometry& geometry, const draw::RenderState& state, const Layer& layer,
                          draw::DrawList& list);
  void paintParticles(const world::ParticleList& particles, int pass, const Layer& layer,
                      draw::DrawList& list);
  std::span<const draw::Vertex> flattened(std::span<const draw::WorldVertex> vertices,
                                          const draw::Mat4& matrix);
  std::span<const draw::WorldVertex> tinted(std::span<const draw::WorldVertex> vertices, draw::Color tint);

  // Kept for their memory.
  std::vector<draw::Vertex> flattened_;
  std::vector<draw::WorldVertex> tinted_;
};

}  // namespace tamaya::scene
