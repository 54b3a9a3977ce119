#include "render/assembler.hpp"

#include <cmath>
#include <utility>

namespace tamaya::render {
namespace {

using Kind = draw::Command::Kind;

std::size_t elementsPerPrimitive(Kind kind) {
  if (kind == Kind::Triangles) return 3;
  return kind == Kind::Lines ? 2 : 1;
}

int toSubpixels(float snapped) { return static_cast<int>(snapped * kSubpixels); }

/// Ties go to the left or upper pixel.
int nearestPixel(int subpixels) {
  return (subpixels + kSubpixels / 2 - 1) >> std::countr_zero(unsigned{kSubpixels});
}

/// The border before the first pixel whose diamond a line has yet to leave at this point, when it
/// runs forward or backward along `major`.
float nextBorder(float major, float minor, bool forward) {
  const int pixel = nearestPixel(toSubpixels(major));
  const int along = toSubpixels(major) - pixel * kSubpixels;
  const int aside = toSubpixels(minor) - nearestPixel(toSubpixels(minor)) * kSubpixels;
  const bool hasLeft =
      (forward ? along > 0 : along < 0) && std::abs(along) + std::abs(aside) >= kSubpixels / 2;
  return static_cast<float>(pixel) + (hasLeft == forward ? 0.5F : -0.5F);
}

std::optional<Stroke> lineStroke(const ScreenVertex& start, const ScreenVertex& end) {
  const bool steep = std::abs(end.y - start.y) > std::abs(end.x - start.x);
  const auto major = steep ? &ScreenVertex::y : &ScreenVertex::x;
  const auto minor = steep ? &ScreenVertex::x : &ScreenVertex::y;
  const bool forward = end.*major > start.*major;
  const float first = nextBorder(start.*major, start.*minor, forward);
  const float last = nextBorder(end.*major, end.*minor, forward);
  if (forward ? last <= first : last >= first) return std::nullopt;

  const float slope = (end.*minor - start.*minor) / (end.*major - start.*major);
  const auto slide = [&](ScreenVertex vertex, float border) {
    vertex.*minor = snap(vertex.*minor + (border - vertex.*major) * slope);
    vertex.*major = border;
    return vertex;
  };
  if (forward) return Stroke{slide(start, first), slide(end, last), steep};
  return Stroke{slide(end, last), slide(start, first), steep};
}

Stroke pointStroke(const ScreenVertex& point) {
  Stroke stroke{point, point, false};
  const auto x = static_cast<float>(nearestPixel(toSubpixels(point.x)));
  stroke.from.x = x - 0.5F;
  stroke.to.x = x + 0.5F;
  stroke.from.y = stroke.to.y = static_cast<float>(nearestPixel(toSubpixels(point.y)));
  return stroke;
}

void outline(const Stroke& stroke, Polygon& result) {
  const auto side = [&](ScreenVertex vertex, float offset) {
    (stroke.steep ? vertex.x : vertex.y) += offset;
    return vertex;
  };
  result.corners[0] = side(stroke.from, -0.5F);
  result.corners[1] = side(stroke.to, -0.5F);
  result.corners[2] = side(stroke.to, 0.5F);
  result.corners[3] = side(stroke.from, 0.5F);
  result.size = 4;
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
  } else if (const std::optional<Stroke> line = stroke(primitive)) {
    outline(*line, result);
  }
}

std::optional<Stroke> Assembler::stroke(std::size_t primitive) const {
  Polygon ends;
  if (command_->kind == Kind::Points) {
    place<1>(primitive, ends);
    return ends.size == 1 ? std::optional(pointStroke(ends.corners[0])) : std::nullopt;
  }
  place<2>(primitive, ends);
  return ends.size == 2 ? lineStroke(ends.corners[0], ends.corners[1]) : std::nullopt;
}

void Assembler::prefetch(std::size_t primitive) const {
  if (command_->inClipSpace) return;
  const std::size_t corners = elementsPerPrimitive(command_->kind);
  for (const std::uint32_t index : list_->indices().subspan(command_->first + primitive * corners, corners)) {
    __builtin_prefetch(&list_->vertices()[index]);
  }
}

template <std::size_t kCorners>
void Assembler::place(std::size_t primitive, Polygon& result) const {
  const auto indices = list_->indices().subspan(command_->first + primitive * kCorners, kCorners);
  if (command_->inClipSpace) return clip(indices, result);
  for (std::size_t i = 0; i < kCorners; ++i) {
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
  for (const std::uint32_t index : indices) {
    if (command_->inClipSpace) {
      clipper.add(list_->clipVertices()[index], viewport_);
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
