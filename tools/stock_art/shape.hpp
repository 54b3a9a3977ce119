#pragma once

#include <string>
#include <vector>

namespace tamaya::stock_art {

struct Point {
  double x = 0;
  double y = 0;
};

constexpr Point operator+(Point left, Point right) { return {left.x + right.x, left.y + right.y}; }
constexpr Point operator*(Point point, double factor) { return {point.x * factor, point.y * factor}; }

double sinDegrees(double degrees);
double cosDegrees(double degrees);

// 0 degrees is right and 90 is down, as in scripts.
Point polar(double radius, double degrees);

// An SVG path of absolute M, L, C and Z commands, with spaces between all words.
using Shape = std::string;

Shape line(Point from, Point to);
Shape polygon(const std::vector<Point>& corners);
Shape rectangle(double left, double top, double width, double height);
Shape roundedRectangle(double left, double top, double width, double height, double radius);
Shape ellipse(Point centre, double radiusX, double radiusY);
Shape circle(Point centre, double radius);

// Centred on the origin, with one tip pointing up.
Shape star(int tips, double outerRadius, double innerRadius);

}  // namespace tamaya::stock_art
