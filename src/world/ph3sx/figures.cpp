#include "world/ph3sx/figures.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/maths.hpp"

namespace tamaya::world::figures {
namespace {

float lengthOf(Point vector) {
  return static_cast<float>(std::sqrt(double{vector.x} * vector.x + double{vector.y} * vector.y));
}
bool isInUnit(float share) { return share >= 0 && share <= 1; }
bool isWide(const Band& band) { return std::abs(band.width) > 1; }

template <class Test>
bool anyEdge(Polygon polygon, Test test) {
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    if (test(Segment{polygon[i], polygon[(i + 1) % polygon.size()]})) return true;
  }
  return false;
}

// The original starts its greatest at the least positive number, so that no range ends below zero.
std::pair<float, float> rangeAlong(Polygon polygon, Point axis) {
  std::pair range{std::numeric_limits<float>::max(), std::numeric_limits<float>::min()};
  for (const Point corner : polygon)
    range = {std::min(range.first, dot(axis, corner)), std::max(range.second, dot(axis, corner))};
  return range;
}

// The original has parallel segments cross exactly when they are not on one line.
bool crosses(const Segment& a, const Segment& b) {
  const Point along = a.to - a.from;
  const Point other = b.to - b.from;
  const float turn = cross(along, other);
  if (turn == 0)
    return a.from.x * (b.from.y - a.to.y) + b.from.x * (a.to.y - a.from.y) + a.to.x * (a.from.y - b.from.y) !=
           0;
  const Point gap = (a.from - b.from) * (1 / turn);
  return isInUnit(cross(along, gap)) && isInUnit(cross(other, gap));
}

bool meets(Polygon polygon, const Segment& segment) {
  return holds(polygon, segment.from) || holds(polygon, segment.to) ||
         anyEdge(polygon, [&](const Segment& edge) { return crosses(segment, edge); });
}

template <class Round>
bool touchesRound(Polygon polygon, const Round& round) {
  return polygon.size() >= 2 && (holds(polygon, round.centre) ||
                                 anyEdge(polygon, [&](const Segment& edge) { return touches(edge, round); }));
}

}  // namespace

std::vector<Point> Band::corners() const {
  if (std::abs(width) < 1) return {middle.from, middle.to};
  const Point along = middle.to - middle.from;
  const float length = lengthOf(along);
  // What the original leaves unset lies at the origin.
  if (length == 0) return std::vector<Point>(4);
  if (!isWide(*this)) return {middle.from, middle.to, {}, {}};
  const Point aside = Point{along.y, -along.x} * (width / length * 0.5F);
  return {middle.from + aside, middle.to + aside, middle.to - aside, middle.from - aside};
}

std::vector<Point> RegularPolygon::corners() const {
  std::vector<Point> points(std::clamp(sides, 0, kMostSides));
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Direction way =
        direction(angle + 360.0 * static_cast<double>(i) / static_cast<double>(points.size()));
    points[i] = around.centre + Point{static_cast<float>(way.x), static_cast<float>(way.y)} * around.radius;
  }
  return points;
}

bool holds(Polygon polygon, Point point) {
  bool isInside = false;
  anyEdge(polygon, [&](const Segment& edge) {
    const auto& [from, to] = edge;
    if ((from.y > point.y) != (to.y > point.y) &&
        point.x < (to.x - from.x) * (point.y - from.y) / (to.y - from.y) + from.x)
      isInside = !isInside;
    return false;
  });
  return isInside;
}

bool holds(const Circle& circle, Point point) { return touches(circle, Circle{point, 0}); }

bool holds(const Ellipse& ellipse, Point point) {
  const Point gap = point - ellipse.centre;
  return gap.x * gap.x / (ellipse.radii.x * ellipse.radii.x) +
             gap.y * gap.y / (ellipse.radii.y * ellipse.radii.y) <=
         1;
}

bool holds(const Band& band, Point point) {
  constexpr float kReachOfThin = 2;
  if (isWide(band)) return holds(band.corners(), point);
  const Point along = band.middle.to - band.middle.from;
  const Point gap = point - band.middle.from;
  const float length = lengthOf(along);
  const float ahead = dot(along, gap) * (1 / length);
  return ahead >= 0 && ahead <= length && std::abs(cross(along, gap) * (1 / length)) <= kReachOfThin;
}

bool holds(const RegularPolygon& polygon, Point point) {
  const Point gap = point - polygon.around.centre;
  const float distance = lengthOf(gap);
  if (!(distance <= polygon.around.radius)) return false;
  const double half = 180.0 / polygon.sides;
  const double apothem = polygon.around.radius * cosDegrees(half);
  const double bearing = atan2Degrees(gap.y, gap.x) - polygon.angle;
  return distance <= apothem ||
         distance <= apothem / cosDegrees(bearing - 2 * half * std::floor(bearing / (2 * half)) - half);
}

bool touches(const Circle& a, const Circle& b) {
  const Point gap = a.centre - b.centre;
  return dot(gap, gap) <= (a.radius + b.radius) * (a.radius + b.radius);
}

// It tries one point of each outline.
bool touches(const Circle& circle, const Ellipse& ellipse) {
  if (holds(circle, ellipse.centre) || holds(ellipse, circle.centre)) return true;
  const Point gap = ellipse.centre - circle.centre;
  const float distance = std::sqrt(dot(gap, gap));
  if (std::abs(ellipse.radii.x - ellipse.radii.y) < 0.1) return distance <= circle.radius + ellipse.radii.x;
  const Point way = gap / distance;
  return holds(circle, ellipse.centre - Point{ellipse.radii.x * way.x, ellipse.radii.y * way.y}) ||
         holds(ellipse, circle.centre + way * circle.radius);
}

// It tries each corner, and the circle's point towards it.
bool touches(const Circle& circle, const RegularPolygon& polygon) {
  if (!(circle.radius > 1)) return holds(polygon, circle.centre);
  return std::ranges::any_of(polygon.corners(), [&](Point corner) {
    const Point gap = corner - circle.centre;
    const float distance = lengthOf(gap);
    return distance <= circle.radius || holds(polygon, circle.centre + gap / distance * circle.radius);
  });
}

bool touches(const Segment& segment, const Circle& circle) {
  const Point along = segment.to - segment.from;
  return holds(circle,
               segment.from + along * std::clamp(dot(along, circle.centre - segment.from) / dot(along, along),
                                                 0.0F, 1.0F));
}

bool touches(const Segment& segment, const Ellipse& ellipse) {
  const auto weighed = [&](Point a, Point b) {
    return a.x * b.x * (1 / (ellipse.radii.x * ellipse.radii.x)) +
           a.y * b.y * (1 / (ellipse.radii.y * ellipse.radii.y));
  };
  const Point start = segment.from - ellipse.centre;
  const Point along = segment.to - ellipse.centre - start;
  const float square = weighed(along, along);
  const float linear = 2 * weighed(start, along);
  const float root = std::sqrt(linear * linear - 4 * square * (weighed(start, start) - 1));
  return isInUnit((root - linear) / (2 * square)) || isInUnit((-root - linear) / (2 * square));
}

bool touches(const Band& a, const Band& b) {
  if (isWide(a) && isWide(b)) return touches(a.corners(), b.corners());
  if (isWide(a) || isWide(b)) return isWide(a) ? meets(a.corners(), b.middle) : meets(b.corners(), a.middle);
  return crosses(a.middle, b.middle);
}

bool touches(Polygon polygon, const Circle& circle) { return touchesRound(polygon, circle); }
bool touches(Polygon polygon, const Ellipse& ellipse) { return touchesRound(polygon, ellipse); }

bool touches(Polygon a, Polygon b) {
  const auto separates = [&](const Segment& edge) {
    const Point axis{edge.to.y - edge.from.y, edge.from.x - edge.to.x};
    const auto first = rangeAlong(a, axis);
    const auto second = rangeAlong(b, axis);
    return first.second < second.first || second.second < first.first;
  };
  return a.size() >= 2 && b.size() >= 2 && !anyEdge(a, separates) && !anyEdge(b, separates);
}

}  // namespace tamaya::world::figures
