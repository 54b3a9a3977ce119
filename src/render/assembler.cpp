#include "render/assembler.hpp"

#include <bit>

#include "render/stroke.hpp"

namespace tamaya::render {
namespace {

using Kind = draw::Command::Kind;

std::size_t elementsPerPrimitive(Kind kind) {
  if (kind == Kind::Triangles) return 3;
  return kind == Kind::Lines ? 2 : 1;
}

}  // namespace

Assembler::Assembler(const draw::DrawList& list, const draw::Command& command, draw::Rect target)
    : list_(&list),
      command_(&command),
      viewport_(command.state.viewport.value_or(target)),
      blending_(command.state),
      size_(command.count / elementsPerPrimitive(command.kind)) {}

void Assembler::polygon(std::size_t primitive, Polygon& result) const {
  result.size = 0;
  if (command_->kind == Kind::Triangles) {
    place<3>(primitive, result);
    if (isCulled(result)) result.size = 0;
  } else if (command_->kind == Kind::Sprites) {
    placeSprite(list_->sprites()[command_->first + primitive], result);
  } else {
    Polygon line;
    ends(primitive, line);
    Stroke(line).outline(result);
  }
}

void Assembler::weights(std::size_t primitive, Polygon& result) const {
  Assembler weighing = *this;
  weighing.givesWeights_ = true;
  weighing.polygon(primitive, result);
}

float Assembler::varying(std::size_t primitive, const ScreenVertex& weight, int which) const {
  if (which >= command_->varyingCount) return 0;
  const std::size_t corners = elementsPerPrimitive(command_->kind);
  const auto at = [&](std::size_t corner) {
    const std::ptrdiff_t vertex = list_->indices()[command_->first + primitive * corners + corner % corners];
    return list_->varyings()[command_->varyingOrigin + vertex * command_->varyingCount + which];
  };
  return at(0) + (at(1) - at(0)) * weight.u + (at(2) - at(0)) * weight.v;
}

void Assembler::ends(std::size_t primitive, Polygon& result) const {
  if (command_->kind == Kind::Points) return place<1>(primitive, result);
  place<2>(primitive, result);
}

void Assembler::prefetch(std::size_t primitive) const {
  const std::size_t corners = elementsPerPrimitive(command_->kind);
  for (const std::uint32_t index : list_->indices().subspan(command_->first + primitive * corners, corners)) {
    const void* vertex = command_->inClipSpace ? static_cast<const void*>(&list_->clipVertices()[index])
                                               : &list_->vertices()[index];
    __builtin_prefetch(vertex);
  }
}

template <std::size_t kCorners>
void Assembler::place(std::size_t primitive, Polygon& result) const {
  const auto indices = list_->indices().subspan(command_->first + primitive * kCorners, kCorners);
  for (std::size_t i = 0; i < kCorners; ++i) {
    if (command_->inClipSpace) {
      const draw::ClipVertex& vertex = list_->clipVertices()[indices[i]];
      const auto place = Homogeneous::of(vertex.position, viewport_);
      if (givesWeights_ || !place.needsNoClipping()) return clip(indices, result);
      result.corners[i] = place.projected(vertex.uv, vertex.visibility, vertex.color);
      continue;
    }
    const draw::Vertex& vertex = list_->vertices()[indices[i]];
    if (!isInGuardBand(vertex.position)) return clip(indices, result);
    result.corners[i] = {snap(vertex.position.x),
                         snap(vertex.position.y),
                         usableDepth(vertex.z),
                         usableRhw(vertex.rhw),
                         vertex.uv.x,
                         vertex.uv.y,
                         1,
                         std::bit_cast<std::array<std::uint8_t, 4>>(vertex.color)};
  }
  result.size = kCorners;
  applyBlending(result);
}

void Assembler::clip(std::span<const std::uint32_t> indices, Polygon& result) const {
  Clipper clipper;
  constexpr std::array<draw::Vec2, 3> kWeights = {{{0, 0}, {1, 0}, {0, 1}}};
  std::size_t corner = 0;
  for (const std::uint32_t index : indices) {
    if (command_->inClipSpace) {
      draw::ClipVertex vertex = list_->clipVertices()[index];
      if (givesWeights_) vertex.uv = kWeights[corner++];
      clipper.add(vertex, viewport_);
    } else {
      clipper.add(list_->vertices()[index]);
    }
  }
  clipper.finish(result);
  applyBlending(result);
}

void Assembler::placeSprite(const draw::Sprite& sprite, Polygon& result) const {
  const draw::UvRect uv = sprite.uv;
  Clipper clipper;
  clipper.add({sprite.origin, sprite.color, {uv.left, uv.top}});
  clipper.add({sprite.origin + sprite.across, sprite.color, {uv.right, uv.top}});
  clipper.add({sprite.origin + sprite.across + sprite.down, sprite.color, {uv.right, uv.bottom}});
  clipper.add({sprite.origin + sprite.down, sprite.color, {uv.left, uv.bottom}});
  clipper.finish(result);
  applyBlending(result);
}

void Assembler::applyBlending(Polygon& polygon) const {
  if (!blending_.changesVertexColors()) return;
  for (ScreenVertex& corner : std::span(polygon.corners).first(polygon.size)) {
    const draw::Color color = blending_.vertexColor(std::bit_cast<draw::Color>(corner.color));
    corner.color = std::bit_cast<decltype(corner.color)>(color);
  }
}

bool Assembler::isCulled(const Polygon& polygon) const {
  if (command_->state.cull == draw::Cull::None) return false;
  double area = 0;
  for (std::size_t i = 2; i < polygon.size; ++i) {
    area += doubleArea(polygon.corners[0], polygon.corners[i - 1], polygon.corners[i]);
  }
  return (area > 0) == (command_->state.cull == draw::Cull::Clockwise);
}

}  // namespace tamaya::render
