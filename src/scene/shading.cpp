#include "scene/shading.hpp"

#include <algorithm>

namespace tamaya::scene {
namespace {

// A list of many particles, each with many vertices, is shaded a part at a time.
constexpr std::size_t kVerticesAtOnce = 4096;

}  // namespace

draw::WorldState flatSpace(const draw::Mat4& world, const Layer& layer) {
  const draw::Rect area = layer.viewport.value_or(draw::Rect{0, 0, 1, 1});
  const auto left = static_cast<float>(area.x);
  const auto top = static_cast<float>(area.y);
  return {world,
          {},
          draw::Mat4::orthographic(left, left + static_cast<float>(area.width),
                                   top + static_cast<float>(area.height), top, 0, 1)};
}

bool drawShaded(world::Shader& shader, int pass, const Geometry& geometry, const draw::WorldState& space,
                draw::RenderState state, draw::DrawList& list) {
  const std::size_t size = geometry.vertices.size();
  if (size == 0) return true;
  world::ShadedVertices shaded;
  std::span<const world::Particle> left = geometry.particles;
  do {
    const auto some = left.first(std::min(left.size(), kVerticesAtOnce / size + 1));
    left = left.subspan(some.size());
    if (!shader.shade(pass, space, geometry.vertices, some, shaded)) return false;
    state.shader = shaded.pixelShader;
    const std::size_t each = shaded.varyings.size() / shaded.vertices.size();
    for (std::size_t first = 0; first < shaded.vertices.size(); first += size) {
      list.drawShaded(geometry.topology, std::span(shaded.vertices).subspan(first, size),
                      std::span(shaded.varyings).subspan(first * each, size * each), geometry.indices, state);
    }
  } while (!left.empty());
  return true;
}

void drawShaded(world::Shader& shader, draw::Topology topology, std::span<const draw::Vertex> vertices,
                const draw::RenderState& state, const Layer& layer, draw::DrawList& list) {
  std::vector<draw::WorldVertex> raised(vertices.size());
  std::ranges::transform(vertices, raised.begin(), [](const draw::Vertex& vertex) {
    return draw::WorldVertex{{vertex.position.x, vertex.position.y, 1}, vertex.color, vertex.uv};
  });
  for (int pass = 0; pass < shader.passCount(); ++pass) {
    if (drawShaded(shader, pass, {topology, raised}, flatSpace({}, layer), state, list)) continue;
    draw::RenderState shaded = state;
    shaded.shader = shader.snapshot(pass);
    list.draw(topology, vertices, shaded);
  }
}

void paintPresented(const draw::TexturePtr& screen, const draw::Mat4& matrix, world::Shader* shader,
                    draw::DrawList& list) {
  const draw::Vec2 size{static_cast<float>(screen->width()), static_cast<float>(screen->height())};
  Layer layer;
  layer.viewport = screen->bounds();
  draw::RenderState state{
      .texture = screen, .blend = draw::Blend::None, .wrap = draw::Wrap::Clamp, .cull = draw::Cull::None};
  if (shader == nullptr) return list.draw(FlatMap::of(matrix).quad({}, size, {}, draw::kWhite), state);
  std::vector<draw::WorldVertex> corners;
  for (const draw::Vec2 uv : {draw::Vec2{0, 0}, {1, 0}, {0, 1}, {1, 1}}) {
    corners.push_back(
        {{uv.x * size.x - world::kHalfPixel, uv.y * size.y - world::kHalfPixel, 0}, draw::kWhite, uv});
  }
  state.blend = draw::Blend::Alpha;
  shader->setScreen(screen);
  for (int pass = 0; pass < shader->passCount(); ++pass) {
    if (drawShaded(*shader, pass, {draw::Topology::TriangleStrip, corners}, flatSpace(matrix, layer), state,
                   list))
      continue;
    state.shader = shader->snapshot(pass);
    list.draw(draw::Sprite::upright({}, size), state);
  }
}

}  // namespace tamaya::scene
