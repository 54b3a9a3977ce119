#include "world/shapes.hpp"

namespace tamaya::world {

namespace {

double cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }

bool barTouchesCircle(const Shape& bar, const Shape& circle) {
  // Every distance is multiplied by the bar's length, so that nothing is divided.
  const Point along = bar.to - bar.from;
  const Point fromStart = circle.from - bar.from;
  const double square = dot(along, along);
  const double across = cross(along, fromStart);
  const double reach = bar.radius + circle.radius;
  if (!(across * across <= reach * reach * square) || square == 0) return false;
  const double beyond = std::max(std::abs(dot(along, fromStart) - square / 2) - square / 2, 0.0);
  const double aside = std::max(std::abs(across) - bar.radius * std::sqrt(square), 0.0);
  return beyond * beyond + aside * aside <= circle.radius * circle.radius * square;
}

// Whether an axis of the first bar separates the two. One that is a pixel thick or less is a bare segment.
bool separates(const Shape& a, const Shape& b) {
  const auto halfWidthOf = [](const Shape& bar) {
    return std::abs(bar.radius) > 0.5 ? std::abs(bar.radius) : 0;
  };
  const Point own = a.to - a.from;
  const Point other = b.to - b.from;
  const Point gap = (b.from + b.to) - (a.from + a.to);
  const double width = 2 * halfWidthOf(b) / length(other);
  const double parallel = std::abs(dot(own, other));
  const double askew = std::abs(cross(own, other));
  return !(std::abs(dot(own, gap)) <= dot(own, own) + parallel + askew * width &&
           std::abs(cross(own, gap)) <= 2 * halfWidthOf(a) * length(own) + askew + parallel * width);
}

}  // namespace

bool barsTouch(const Shape& a, const Shape& b) { return !separates(a, b) && !separates(b, a); }

bool lineTouchesCircle(const Shape& line, const Shape& circle) {
  if (line.isBar) return barTouchesCircle(line, circle);
  const Point fromStart = circle.from - line.from;
  const Point fromEnd = circle.from - line.to;
  const double radius = circle.radius;
  if (radius >= 0 && std::min(dot(fromStart, fromStart), dot(fromEnd, fromEnd)) <= radius * radius)
    return true;
  const Point along = line.to - line.from;
  if (dot(along, fromStart) < 0 || dot(along, fromEnd) > 0) return false;
  return std::abs(cross(along, fromStart)) < (line.radius + radius) * length(along);
}

}  // namespace tamaya::world
