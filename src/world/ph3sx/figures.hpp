#pragma once

// ph3sx's tests of whether two figures touch. They work in single precision, and some are only roughly right:
// scripts see that, so it is kept.

#include <span>
#include <tamaya/draw/geometry.hpp>
#include <vector>

namespace tamaya::world::figures {

using Point = draw::Vec2;
using Polygon = std::span<const Point>;

struct Circle {
  Point centre;
  float radius;
};

struct Ellipse {
  Point centre;
  Point radii;
};

struct Segment {
  Point from;
  Point to;
};

// A rectangle along a segment.
struct Band {
  // Only its two ends if it is thinner than a pixel.
  std::vector<Point> corners() const;

  Segment middle;
  float width;
};

struct RegularPolygon {
  static constexpr int kMostSides = 4096;

  std::vector<Point> corners() const;

  Circle around;
  int sides;
  // In degrees, of the first corner.
  float angle;
};

bool holds(Polygon polygon, Point point);
bool holds(const Circle& circle, Point point);
bool holds(const Ellipse& ellipse, Point point);
bool holds(const Band& band, Point point);
bool holds(const RegularPolygon& polygon, Point point);

bool touches(const Circle& a, const Circle& b);
bool touches(const Circle& circle, const Ellipse& ellipse);
bool touches(const Circle& circle, const RegularPolygon& polygon);
bool touches(const Segment& segment, const Circle& circle);
// Only where it crosses the outline.
bool touches(const Segment& segment, const Ellipse& ellipse);
bool touches(const Band& a, const Band& b);
bool touches(Polygon polygon, const Circle& circle);
bool touches(Polygon polygon, const Ellipse& ellipse);
// Both are taken to be convex.
bool touches(Polygon a, Polygon b);

}  // namespace tamaya::world::figures
