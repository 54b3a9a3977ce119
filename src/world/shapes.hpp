#pragma once

#include <algorithm>
#include <cmath>

#include "base/maths.hpp"

namespace tamaya::world {

struct Point {
  double x = 0;
  double y = 0;

  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend bool operator==(Point, Point) = default;
};

inline Point operator*(Direction unit, double distance) { return {unit.x * distance, unit.y * distance}; }
inline double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
inline double length(Point a) { return std::sqrt(dot(a, a)); }
inline double bearing(Point a) { return atan2Degrees(a.y, a.x); }

// Danmakufu passes many coordinates through an int.
inline double whole(double x) { return truncated(x); }
inline Point whole(Point a) { return {whole(a.x), whole(a.y)}; }

inline Point narrowed(Point point) { return {single(point.x), single(point.y)}; }

// Remembers the last direction that it worked out.
class Compass {
 public:
  Direction towards(double degrees) {
    if (degrees != degrees_) unit_ = direction(degrees_ = degrees);
    return unit_;
  }
  bool showed(double degrees) const { return degrees == degrees_; }

 private:
  double degrees_ = 0;
  Direction unit_;
};

struct Box {
  double left = 0;
  double top = 0;
  double right = 0;
  double bottom = 0;

  double width() const { return right - left; }
  double height() const { return bottom - top; }
  // NaN lies nowhere, so it is not outside.
  bool excludes(Point p) const { return p.x < left || p.x > right || p.y < top || p.y > bottom; }
  bool holds(Point p) const { return p.x >= left && p.x <= right && p.y >= top && p.y <= bottom; }
  Box widened(const Box& margins) const {
    return {left - margins.left, top - margins.top, right + margins.right, bottom + margins.bottom};
  }
  // Whether both points lie beyond the same edge.
  bool excludes(Point a, Point b) const {
    return (a.x < left && b.x < left) || (a.x > right && b.x > right) || (a.y < top && b.y < top) ||
           (a.y > bottom && b.y > bottom);
  }
};

struct Circle {
  Point centre;
  double radius = 0;
};

inline constexpr Circle kEverywhere = {{}, HUGE_VAL};

// A circle, or a segment without end caps.
struct Shape {
  static Shape circle(Point centre, double radius) { return {centre, centre, radius, false}; }
  static Shape line(Point from, Point to, double halfWidth) { return {from, to, halfWidth, true}; }
  // A true rectangle, as ph3sx has it.
  static Shape bar(Point from, Point to, double halfWidth) { return {from, to, halfWidth, true, true}; }

  Box bounds() const {
    const double reach = std::abs(radius);
    return {std::min(from.x, to.x) - reach, std::min(from.y, to.y) - reach, std::max(from.x, to.x) + reach,
            std::max(from.y, to.y) + reach};
  }

  Point from;
  Point to;
  double radius = 0;
  bool isLine = false;
  bool isBar = false;
};

bool lineTouchesCircle(const Shape& line, const Shape& circle);

bool barsTouch(const Shape& a, const Shape& b);

// Two lines never touch, unless they are bars.
inline bool touches(const Shape& a, const Shape& b) {
  if (a.isLine) return b.isLine ? a.isBar && barsTouch(a, b) : lineTouchesCircle(a, b);
  if (b.isLine) return lineTouchesCircle(b, a);
  const Point gap = a.from - b.from;
  const double reach = a.radius + b.radius;
  return dot(gap, gap) <= reach * reach;
}

}  // namespace tamaya::world
