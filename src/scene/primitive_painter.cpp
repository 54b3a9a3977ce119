#include "scene/primitive_painter.hpp"

#include <algorithm>
#include <cmath>

#include "world/mesh_object.hpp"
#include "world/trajectory.hpp"

namespace tamaya::scene {
namespace {

using draw::Color;
using draw::Mat4;
using draw::Topology;
using draw::Vec2;
using draw::Vertex;

// The renderers draw a sprite much faster than the two triangles that it stands for.
std::optional<draw::Sprite> asSprite(const Vertex& topLeft, const Vertex& topRight, const Vertex& bottomLeft,
                                     const Vertex& bottomRight) {
  const Vec2 across = topRight.position - topLeft.position;
  const Vec2 miss = bottomRight.position - bottomLeft.position - across;
  const bool isOneColor = topLeft.color == topRight.color && topLeft.color == bottomLeft.color &&
                          topLeft.color == bottomRight.color;
  const bool isUvRect = topRight.uv == Vec2{bottomRight.uv.x, topLeft.uv.y} &&
                        bottomLeft.uv == Vec2{topLeft.uv.x, bottomRight.uv.y};
  if (!isOneColor || !isUvRect || !(dot(miss, miss) < 1e-6F)) return std::nullopt;
  return draw::Sprite{topLeft.position,
                      across,
                      bottomLeft.position - topLeft.position,
                      {topLeft.uv.x, topLeft.uv.y, bottomRight.uv.x, bottomRight.uv.y},
                      topLeft.color};
}

// Whether it is two triangles that a sprite could stand for.
bool isQuad(const Geometry& geometry, const draw::RenderState& state) {
  if (geometry.vertices.size() != 4 || state.cull != draw::Cull::None) return false;
  const std::span<const std::uint32_t> indices = geometry.indices;
  const bool isStrip = geometry.topology == Topology::TriangleStrip;
  if (indices.empty()) return isStrip;
  if (!(isStrip ? indices.size() == 4 : geometry.topology == Topology::TriangleList && indices.size() == 6))
    return false;
  const auto cornersFrom = [&](std::size_t first) {
    unsigned corners = 0;
    for (const std::uint32_t index : indices.subspan(first, 3)) corners |= 1U << std::min(index, 4U);
    return corners;
  };
  const unsigned first = cornersFrom(0);
  const unsigned second = cornersFrom(indices.size() - 3);
  const auto are = [&](unsigned a, unsigned b) {
    return std::min(first, second) == a && std::max(first, second) == b;
  };
  return are(0b0111, 0b1110) || are(0b1011, 0b1101);
}

void drawQuads(std::span<const Vertex> vertices, const draw::RenderState& state, draw::DrawList& list) {
  constexpr std::size_t kPerQuad = 6;
  const auto isSame = [](const Vertex& a, const Vertex& b) {
    return a.position == b.position && a.color == b.color && a.uv == b.uv;
  };
  const std::span<draw::Sprite> sprites = list.appendSprites(vertices.size() / kPerQuad, state);
  std::size_t count = 0;
  for (; count < sprites.size(); ++count) {
    const Vertex* quad = &vertices[count * kPerQuad];
    const std::optional<draw::Sprite> sprite = asSprite(quad[0], quad[2], quad[1], quad[5]);
    if (!sprite || !isSame(quad[2], quad[3]) || !isSame(quad[1], quad[4])) break;
    sprites[count] = *sprite;
  }
  list.dropLast(sprites.size() - count);
  list.draw(Topology::TriangleList, vertices.subspan(count * kPerQuad), state);
}

void drawFlat(const Geometry& geometry, std::span<const Vertex> vertices, const draw::RenderState& state,
              draw::DrawList& list) {
  if (geometry.indices.empty()) return list.draw(geometry.topology, vertices, state);
  list.drawIndexed(geometry.topology, vertices, geometry.indices, state);
}

void drawByMatrices(const Geometry& geometry, const draw::WorldState& space, const draw::RenderState& state,
                    draw::DrawList& list) {
  if (geometry.indices.empty()) return list.draw(geometry.topology, geometry.vertices, space, state);
  list.drawIndexed(geometry.topology, geometry.vertices, geometry.indices, space, state);
}

Color product(Color a, Color b) {
  const auto times = [](int x, int y) { return static_cast<std::uint8_t>((x * y + 127) / 255); };
  return {times(a.r, b.r), times(a.g, b.g), times(a.b, b.b), times(a.a, b.a)};
}

Mat4 matrixOf(const world::Particle& particle) {
  return world::Transform{particle.position, particle.angles, particle.scale}.matrix();
}

Mat4 undoingTurnOf(Mat4 view) {
  view.rows[3] = {0, 0, 0, 1};
  return view.transposed();
}

// Turns it about its own position.
Mat4 turnedBy(const Mat4& world, const Mat4& turn) {
  Mat4 result = world * turn;
  result.rows[3] = world.rows[3];
  return result;
}

bool shadesVertices(const world::RenderObject& object) {
  return object.shader && object.look().usesVertexShader;
}

void paintInSpace(const world::Primitive& primitive, int pass, const Layer& layer, draw::DrawList& list) {
  draw::WorldState space = spaceOf(primitive, layer);
  if (!primitive.look().usesTransform) space.world = {};
  const Mat4 bone = primitive.boneLink ? primitive.boneLink->matrix() : Mat4{};
  if (const auto* sprite = primitive.as<world::Sprite>(); sprite != nullptr && sprite->isBillboard) {
    space.world = turnedBy(space.world, undoingTurnOf(space.view)) *
                  Mat4::translation({bone.rows[3].x, bone.rows[3].y, bone.rows[3].z});
  } else if (primitive.as<world::Trajectory>() != nullptr) {
    space.world = {};
  } else if (primitive.boneLink) {
    space.world = space.world * bone;
  }
  if (primitive.look().light.isOn.value_or(false)) relight(space.lighting.emplace(), primitive.look().light);
  drawInSpace(primitive, pass, {primitive.topology, primitive.vertices(), primitive.indices}, space,
              stateInSpace(primitive, primitive.picture.get(), layer), layer, list);
}

}  // namespace

draw::RenderState stateOf(const world::RenderObject& object, const assets::Picture* picture,
                          const Layer& layer) {
  draw::RenderState state = layer.state(picture, object.blend);
  if (!object.hasOwnLook()) return state;
  const world::Look& look = object.look();
  state.cull = look.cull;
  // The renderers have one filter for a draw.
  const double area = std::abs(object.transform.scale.x * object.transform.scale.y);
  state.filter = area < 1 ? look.shrinkFilter : look.enlargeFilter;
  if (look.usesMipmaps && picture != nullptr) {
    // The nearest level: each has a quarter of the area of the one before.
    double shown = area;
    for (const draw::TexturePtr& level : picture->halvings) {
      if (!(shown < 0.5)) break;
      state.texture = level;
      shown *= 4;
    }
  }
  return state;
}

draw::RenderState stateInSpace(const world::RenderObject& object, const assets::Picture* picture,
                               const Layer& layer) {
  draw::RenderState state = stateOf(object, picture, layer);
  state.depthTest = object.testsDepth;
  state.depthWrite = object.writesDepth;
  return state;
}

draw::WorldState spaceOf(const world::RenderObject& object, const Layer& layer) {
  draw::WorldState space = layer.space;
  space.world = object.transform.matrix();
  if (!object.takesFog) space.fog.reset();
  return space;
}

void relight(draw::Lighting& lighting, const world::Light& light) {
  constexpr float kEverywhere = 192.0F / 255;
  lighting.direction = light.direction;
  lighting.color = light.diffuse;
  lighting.ambient = light.ambient + draw::Vec3{kEverywhere, kEverywhere, kEverywhere};
  if (light.hasHighlights) lighting.highlight = light.specular;
}

void drawInSpace(const world::RenderObject& object, int pass, const Geometry& geometry,
                 draw::WorldState space, const draw::RenderState& state, const Layer& layer,
                 draw::DrawList& list) {
  if (shadesVertices(object) && drawShaded(*object.shader, pass, geometry, space, state, list)) return;
  if (layer.fogsAfterProjection && space.fog) {
    // The depths in view space that the projection takes to these.
    const auto before = [&](float depth) {
      return (depth - space.projection.rows[3].z) / space.projection.rows[2].z;
    };
    space.fog = {before(space.fog->start), before(space.fog->end), space.fog->color};
  }
  drawByMatrices(geometry, space, state, list);
}

void PrimitivePainter::paint(const world::Primitive& primitive, int pass, const Layer& layer,
                             draw::DrawList& list) {
  if (const auto* particles = primitive.as<world::ParticleList>())
    return paintParticles(*particles, pass, layer, list);
  return primitive.isInSpace() ? paintInSpace(primitive, pass, layer, list)
                               : paintFlat(primitive, pass, layer, list);
}

std::span<const Vertex> PrimitivePainter::flattened(std::span<const draw::WorldVertex> vertices,
                                                    const Mat4& matrix) {
  flattened_.resize(vertices.size());
  std::transform(vertices.begin(), vertices.end(), flattened_.begin(), [&](const draw::WorldVertex& vertex) {
    const draw::Vec4 at = vertex.position * matrix;
    return Vertex{{at.x, at.y}, vertex.color, vertex.uv};
  });
  return flattened_;
}

std::span<const draw::WorldVertex> PrimitivePainter::tinted(std::span<const draw::WorldVertex> vertices,
                                                            Color tint) {
  if (tint == draw::kWhite) return vertices;
  tinted_.assign(vertices.begin(), vertices.end());
  for (draw::WorldVertex& vertex : tinted_) vertex.color = product(vertex.color, tint);
  return tinted_;
}

void PrimitivePainter::paintFlat(const world::Primitive& primitive, int pass, const Layer& layer,
                                 draw::DrawList& list) {
  const auto* quads = primitive.as<world::SpriteList>();
  const bool isPlaced = quads != nullptr ? quads->isClosed() : primitive.look().usesTransform;
  Mat4 matrix = isPlaced ? primitive.transform.matrix() : Mat4{};
  if (primitive.followsCamera || (quads == nullptr && !isPlaced)) matrix = matrix * layer.camera;
  Geometry geometry{primitive.topology, primitive.vertices(), primitive.indices};
  if (quads != nullptr) {
    geometry = {primitive.topology, layer.isMidFrame ? quads->earlierVertices() : quads->vertices()};
    if (quads->dimsWhenClosed && isPlaced)
      geometry.vertices = tinted(geometry.vertices, {255, 255, 255, quads->dimming});
  }

  const draw::RenderState state = stateOf(primitive, primitive.picture.get(), layer);
  if (shadesVertices(primitive) &&
      drawShaded(*primitive.shader, pass, geometry, flatSpace(matrix, layer), state, list))
    return;
  const std::span<const Vertex> vertices = flattened(geometry.vertices, matrix);
  if (quads != nullptr && primitive.topology == Topology::TriangleList)
    return drawQuads(vertices, state, list);
  if (isQuad(geometry, state)) {
    if (const auto sprite = asSprite(vertices[0], vertices[1], vertices[2], vertices[3]))
      return list.draw(*sprite, state);
  }
  drawFlat(geometry, vertices, state, list);
}

// A particle list's own transform does not count, and it always follows the camera.
void PrimitivePainter::paintParticles(const world::ParticleList& particles, int pass, const Layer& layer,
                                      draw::DrawList& list) {
  const Geometry geometry{particles.topology, particles.vertices(), particles.indices,
                          layer.isMidFrame ? particles.earlierParticles() : particles.particles()};
  if (geometry.indices.empty() || geometry.particles.empty()) return;
  const bool isFlat = !particles.isInSpace();
  draw::WorldState space = isFlat ? flatSpace(layer.camera, layer) : spaceOf(particles, layer);
  if (!isFlat) space.world = particles.isBillboard ? undoingTurnOf(space.view) : Mat4{};
  draw::RenderState state = (isFlat ? stateOf : stateInSpace)(particles, particles.picture.get(), layer);
  if (!particles.shader) {
    // The original's own effect takes the place of the priority's.
    state.shader = nullptr;
  } else if (drawShaded(*particles.shader, pass, geometry, space, state, list)) {
    return;
  }
  if (isFlat) return paintFlatParticles(geometry, state, layer, list);
  const Mat4 turn = space.world;
  for (const world::Particle& particle : geometry.particles) {
    space.world = turnedBy(matrixOf(particle), turn);
    drawByMatrices({geometry.topology, tinted(geometry.vertices, particle.color), geometry.indices}, space,
                   state, list);
  }
}

void PrimitivePainter::paintFlatParticles(const Geometry& geometry, const draw::RenderState& state,
                                          const Layer& layer, draw::DrawList& list) {
  const std::span<const Vertex> own = flattened(geometry.vertices, {});
  const bool isLevel = std::ranges::all_of(
      geometry.vertices, [](const draw::WorldVertex& vertex) { return vertex.position.z == 1; });
  const auto shape =
      isLevel && isQuad(geometry, state) ? asSprite(own[0], own[1], own[2], own[3]) : std::nullopt;
  if (!shape) {
    for (const world::Particle& particle : geometry.particles) {
      drawFlat(geometry,
               flattened(tinted(geometry.vertices, particle.color), matrixOf(particle) * layer.camera), state,
               list);
    }
    return;
  }
  const FlatMap camera = FlatMap::of(layer.camera);
  std::ranges::transform(geometry.particles, list.appendSprites(geometry.particles.size(), state).begin(),
                         [&](const world::Particle& particle) {
                           const FlatMap map = FlatMap::of(matrixOf(particle)).then(camera);
                           return draw::Sprite{map(shape->origin), map.turn(shape->across),
                                               map.turn(shape->down), shape->uv,
                                               product(shape->color, particle.color)};
                         });
}

}  // namespace tamaya::scene
