#include <tamaya/draw/painter.hpp>

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "draw/shapes/tessellator.hpp"

namespace tamaya::draw {
namespace {

const Texture& required(const TexturePtr& texture) {
  if (!texture) {
    throw std::invalid_argument("Painter: the texture is null");
  }
  return *texture;
}

Color premultiply(Color color) { return color * Color{color.a, color.a, color.a, 255}; }

/// The nearest pixel boundary, kept where an int can hold it. NaN gives the least.
int boundaryNear(float coordinate) {
  constexpr float kFar = 2 * kMaxImageSide;
  return static_cast<int>(std::lround(std::min(kFar, std::max(-kFar, coordinate))));
}

template <typename VertexType, typename... World>
void drawMesh(DrawList& list, const BasicMesh<VertexType>& mesh, std::span<const VertexType> vertices,
              RenderState state, const World&... world) {
  state.texture = mesh.texture;
  if (mesh.indices.empty()) {
    list.draw(mesh.topology, vertices, world..., state);
  } else {
    list.drawIndexed(mesh.topology, vertices, mesh.indices, world..., state);
  }
}

}  // namespace

void Painter::clip(Box area) {
  const Transform& transform = state_.transform;
  const Vec2 center = transform.point(area.center());
  const Vec2 across = transform.xAxis * area.width;
  const Vec2 down = transform.yAxis * area.height;
  const Vec2 half = Vec2{std::abs(across.x) + std::abs(down.x), std::abs(across.y) + std::abs(down.y)} / 2;
  const int left = boundaryNear(center.x - half.x);
  const int top = boundaryNear(center.y - half.y);
  const Rect rect{left, top, boundaryNear(center.x + half.x) - left, boundaryNear(center.y + half.y) - top};
  state_.render.scissor = intersection(rect, state_.render.scissor.value_or(rect));
}

void Painter::clear(Color color) {
  list_->clear(premultiply(color), state_.render.scissor);
  list_->clearDepth(1, state_.render.scissor);
}

void Painter::image(const TexturePtr& texture, Vec2 topLeft) {
  sprite(texture, {.position = topLeft, .pivot = {0, 0}});
}

void Painter::image(const TexturePtr& texture, Box destination) {
  const Vec2 size = Box::of(required(texture).bounds()).size();
  sprite(texture, {.position = destination.corner(),
                   .scale = {destination.width / size.x, destination.height / size.y},
                   .pivot = {0, 0}});
}

void Painter::sprite(const TexturePtr& texture, const Placement& placement) {
  const Sprite placed = place(required(texture), placement);
  drawSprites(texture, {&placed, 1});
}

void Painter::sprites(const SpriteBatch& batch) { drawSprites(batch.texture(), batch.drawn()); }

void Painter::mesh(const Mesh& mesh) {
  const Transform transform = toList();
  triangles_.vertices = mesh.vertices;
  for (Vertex& vertex : triangles_.vertices) {
    vertex.position = transform.point(vertex.position);
    vertex.color = vertex.color * state_.tint;
  }
  drawMesh<Vertex>(*list_, mesh, triangles_.vertices, state_.render);
}

void Painter::mesh(const WorldMesh& mesh, const WorldState& world) {
  drawMesh<WorldVertex>(*list_, mesh, mesh.vertices, state_.render, world);
}

Transform Painter::toList() const {
  Transform transform = state_.transform;
  transform.origin = transform.origin - Vec2{0.5F, 0.5F};
  return transform;
}

Vec2 Painter::pixelAt(Vec2 position) const {
  const Vec2 onScreen = state_.transform.point(position);
  return {std::floor(onScreen.x), std::floor(onScreen.y)};
}

RenderState Painter::shapeState(TexturePtr texture) const {
  RenderState state = state_.render;
  state.texture = std::move(texture);
  state.cull = Cull::None;
  state.wrap = Wrap::Clamp;
  return state;
}

float Painter::tolerance() const { return state_.tolerance / state_.transform.scale(); }

Tessellator Painter::tessellate() {
  triangles_.clear();
  Transform transform = toList();
  const bool smooth = state_.edge == Edge::Smooth;
  if (!smooth) {
    // A line one pixel wide at y = 10 has both edges on pixel centres. This gives it row 10, not 9.
    constexpr float kTieBreak = 1.0F / 16;
    transform.origin = transform.origin + Vec2{kTieBreak, kTieBreak};
  }
  return {triangles_, cleanPath_, transform, smooth, tolerance()};
}

void Painter::drawSprites(const TexturePtr& texture, std::span<const Sprite> sprites) {
  const Transform transform = toList();
  RenderState state = shapeState(texture);
  // A target holds colours multiplied by their alpha, and must not be multiplied by it again.
  const bool premultiplied = texture && texture->isTarget() && state.blend == Blend::Alpha;
  const auto onScreen = [&](const Sprite& sprite) {
    const Color color = sprite.color * state_.tint;
    return Sprite{transform.point(sprite.origin), transform.vector(sprite.across),
                  transform.vector(sprite.down), sprite.uv, color};
  };
  if (premultiplied) {
    state.blend = Blend::Premultiplied;
  }
  if (premultiplied || !state_.atlas) {
    std::transform(sprites.begin(), sprites.end(), list_->appendSprites(sprites.size(), state).begin(),
                   onScreen);
    return;
  }
  triangles_.clear();
  for (const Sprite& given : sprites) {
    const auto [origin, across, down, uv, color] = onScreen(given);
    const auto first = static_cast<std::uint32_t>(triangles_.vertices.size());
    triangles_.vertices.insert(triangles_.vertices.end(),
                               {{origin, color, {uv.left, uv.top}},
                                {origin + across, color, {uv.right, uv.top}},
                                {origin + across + down, color, {uv.right, uv.bottom}},
                                {origin + down, color, {uv.left, uv.bottom}}});
    triangles_.indices.insert(triangles_.indices.end(),
                              {first, first + 1, first + 2, first, first + 2, first + 3});
  }
  submit(texture, Wrap::Clamp);
}

void Painter::submit(const Paint& paint) {
  if (paint.texture) {
    const Transform toUv = toList().inverse() * paint.toUv;
    for (Vertex& vertex : triangles_.vertices) {
      vertex.uv = toUv.point(vertex.position);
    }
  }
  submit(paint.texture, paint.wrap);
}

void Painter::submit(const TexturePtr& texture, Wrap wrap) {
  RenderState state = shapeState(texture);
  state.wrap = wrap;
  if (!texture && state_.atlas) {
    state.texture = state_.atlas->texture;
    const Vec2 size = Box::of(required(state.texture).bounds()).size();
    const Vec2 texel = state_.atlas->whiteTexel + Vec2{0.5F, 0.5F};
    for (Vertex& vertex : triangles_.vertices) {
      vertex.uv = {texel.x / size.x, texel.y / size.y};
    }
  }
  list_->drawIndexed(Topology::TriangleList, triangles_.vertices, triangles_.indices, state);
}

}  // namespace tamaya::draw
