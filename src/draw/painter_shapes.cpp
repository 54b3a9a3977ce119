#include <tamaya/draw/painter.hpp>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <string>

#include "draw/shapes/curves.hpp"
#include "draw/shapes/tessellator.hpp"

namespace tamaya::draw {
namespace {

float sweepOf(float from, float to) { return std::clamp(to - from, -kTau, kTau); }

/// Rounding can leave `from + kTau - from` a little short of a turn.
bool isFullTurn(float sweep) { return std::abs(sweep) > kTau - 1e-4F; }

void checkCorners(const char* what, int count, int least) {
  constexpr int kMost = Painter::kMaxConcaveCorners / 2;
  if (count < least || count > kMost) {
    throw std::invalid_argument(std::string("Painter: the number of ") + what + " must be from " +
                                std::to_string(least) + " to " + std::to_string(kMost) + ", not " +
                                std::to_string(count));
  }
}

Vec2 cornerFromTop(Vec2 center, float radius, int corner, int corners) {
  return center + polar(radius, kTau * (static_cast<float>(corner) / static_cast<float>(corners) - 0.25F));
}

}  // namespace

void Painter::point(Vec2 position, Color color) {
  const Vertex pixel{pixelAt(position), color * state_.tint};
  list_->draw(Topology::PointList, {&pixel, 1}, shapeState());
}

void Painter::line(Vec2 from, Vec2 to, const Stroke& stroke) { polyline({from, to}, stroke); }

void Painter::polyline(ListView<Vec2> points, const Stroke& stroke) { drawStroke(points, false, stroke); }

void Painter::spline(ListView<Vec2> points, const Stroke& stroke) {
  path_.clear();
  appendSpline(path_, points, tolerance());
  drawStroke(path_, false, stroke);
}

void Painter::bezier(Vec2 from, Vec2 control1, Vec2 control2, Vec2 to, const Stroke& stroke) {
  path_.assign(1, from);
  appendBezier(path_, from, control1, control2, to, tolerance());
  drawStroke(path_, false, stroke);
}

void Painter::arc(Vec2 center, float radius, float from, float to, const Stroke& stroke) {
  if (!(radius >= 0)) {
    return;
  }
  if (stroke.cap == Cap::Butt && !(stroke.gap > 0)) {
    // Its ends then lie along the radius, and not square to the first and last chords.
    ring(center, radius - stroke.width / 2, radius + stroke.width / 2, from, to, stroke.paint);
    return;
  }
  const float sweep = sweepOf(from, to);
  path_.clear();
  appendArc(path_, center, {radius, radius}, from, sweep, tolerance());
  drawStroke(path_, isFullTurn(sweep), stroke);
}

void Painter::ribbon(ListView<Vec2> points, const RibbonStyle& style) {
  tessellate().ribbon(points, {style.width, style.color, 1, state_.tint, style.textureLength});
  submit(style.texture, style.texture && style.textureLength > 0 ? Wrap::Repeat : Wrap::Clamp);
}

void Painter::circle(Vec2 center, float radius, const Style& style) {
  if (!(radius >= 0)) {
    return;
  }
  if (style.fill && radius == 0) {
    point(center, style.fill->color);
  } else if (style.fill) {
    fillRing(center, 0, radius, *style.fill);
  }
  if (style.stroke) {
    const Stroke& stroke = *style.stroke;
    if (stroke.gap > 0) {
      arc(center, radius, 0, kTau, stroke);
    } else {
      fillRing(center, radius - stroke.width / 2, radius + stroke.width / 2, stroke.paint);
    }
  }
}

void Painter::ellipse(Vec2 center, Vec2 radii, const Style& style) { sector(center, radii, 0, kTau, style); }

void Painter::sector(Vec2 center, Vec2 radii, float from, float to, const Style& style) {
  if (!(radii.x >= 0 && radii.y >= 0)) {
    return;
  }
  const float sweep = sweepOf(from, to);
  if (isFullTurn(sweep) && radii.x == radii.y) {
    circle(center, radii.x, style);
    return;
  }
  path_.clear();
  appendArc(path_, center, radii, from, sweep, tolerance());
  if (isFullTurn(sweep)) {
    path_.pop_back();
  } else {
    path_.push_back(center);
  }
  drawClosed(path_, style);
}

void Painter::ring(Vec2 center, float inner, float outer, float from, float to, const Style& style) {
  if (!(outer > inner && outer > 0)) {
    return;
  }
  const float sweep = sweepOf(from, to);
  if (isFullTurn(sweep)) {
    if (style.fill) {
      fillRing(center, inner, outer, *style.fill);
    }
    if (style.stroke) {
      circle(center, outer, *style.stroke);
    }
    if (style.stroke && inner > 0) {
      circle(center, inner, *style.stroke);
    }
    return;
  }
  inner = std::max(inner, 0.0F);
  path_.clear();
  appendArc(path_, center, {outer, outer}, from, sweep, tolerance());
  // The same angles on both sides, or a thin ring's two edges could cross.
  for (std::size_t i = path_.size(); i-- > 0;) {
    path_.push_back(mix(center, path_[i], inner / outer));
  }
  drawClosed(path_, style);
}

void Painter::rectangle(Box box, const Style& style) {
  const Vec2 corner = box.corner();
  polygon({corner, corner + Vec2{box.width, 0}, corner + box.size(), corner + Vec2{0, box.height}}, style);
}

void Painter::roundedRectangle(Box box, float radius, const Style& style) {
  const Vec2 half{std::abs(box.width) / 2, std::abs(box.height) / 2};
  radius = std::min({radius, half.x, half.y});
  if (!(radius > 0)) {
    rectangle(box, style);
    return;
  }
  path_.clear();
  float from = 0;
  for (const Vec2 side : {Vec2{1, 1}, Vec2{-1, 1}, Vec2{-1, -1}, Vec2{1, -1}}) {
    const Vec2 center = box.center() + Vec2{side.x * (half.x - radius), side.y * (half.y - radius)};
    appendArc(path_, center, {radius, radius}, from, kTau / 4, tolerance());
    from += kTau / 4;
  }
  drawClosed(path_, style);
}

void Painter::polygon(ListView<Vec2> corners, const Style& style) { drawClosed(corners, style); }

void Painter::regularPolygon(Vec2 center, float radius, int sides, const Style& style) {
  checkCorners("sides", sides, 3);
  path_.clear();
  for (int i = 0; i < sides; ++i) {
    path_.push_back(cornerFromTop(center, radius, i, sides));
  }
  drawClosed(path_, style);
}

void Painter::star(Vec2 center, float inner, float outer, int tips, const Style& style) {
  checkCorners("tips", tips, 2);
  path_.clear();
  for (int i = 0; i < 2 * tips; ++i) {
    path_.push_back(cornerFromTop(center, i % 2 == 0 ? outer : inner, i, 2 * tips));
  }
  drawClosed(path_, style);
}

void Painter::fillRing(Vec2 center, float inner, float outer, const Paint& paint) {
  inner = std::max(inner, 0.0F);
  if (!(outer > inner)) {
    return;
  }
  if (!paint.texture && drawsExactCircles()) {
    const float factor = state_.transform.scale();
    list_->draw(Circle{toList().point(center), outer * factor, paint.color * state_.tint, inner * factor},
                state_.edge, shapeState());
    return;
  }
  const float radius = inner > 0 ? (inner + outer) / 2 : outer;
  path_.clear();
  appendArc(path_, center, {radius, radius}, 0, kTau, tolerance() * radius / outer);
  path_.pop_back();
  drawClosed(path_, inner > 0 ? Style(Stroke{paint, outer - inner}) : Style(paint));
}

bool Painter::drawsExactCircles() const {
  return state_.transform.keepsShape() && state_.transform.xAxis != Vec2{} && !state_.atlas;
}

void Painter::drawClosed(std::span<const Vec2> corners, const Style& style) {
  if (style.fill) {
    tessellate().fill(corners, style.fill->color * state_.tint);
    submit(*style.fill);
  }
  if (style.stroke) {
    drawStroke(corners, true, *style.stroke);
  }
}

void Painter::drawStroke(std::span<const Vec2> points, bool closed, const Stroke& stroke) {
  tessellate().stroke(points, closed, stroke, stroke.paint.color * state_.tint);
  submit(stroke.paint);
}

}  // namespace tamaya::draw
