#include "shape.hpp"

#include <cmath>
#include <numbers>

#include <fmt/core.h>

namespace tamaya::stock_art {
namespace {

Shape step(char command, Point to) { return fmt::format("{} {:.4f} {:.4f} ", command, to.x, to.y); }

// A quarter of an ellipse that cuts off a corner.
Shape bend(Point from, Point corner, Point to) {
  constexpr double kPull = 0.5523;
  return step('C', from * (1 - kPull) + corner * kPull) + step(' ', to * (1 - kPull) + corner * kPull) +
         step(' ', to);
}

Shape roundedBox(Point low, Point high, Point radius) {
  const double left = low.x + radius.x;
  const double right = high.x - radius.x;
  const double top = low.y + radius.y;
  const double bottom = high.y - radius.y;
  return line({left, low.y}, {right, low.y}) + bend({right, low.y}, {high.x, low.y}, {high.x, top}) +
         step('L', {high.x, bottom}) + bend({high.x, bottom}, high, {right, high.y}) +
         step('L', {left, high.y}) + bend({left, high.y}, {low.x, high.y}, {low.x, bottom}) +
         step('L', {low.x, top}) + bend({low.x, top}, low, {left, low.y}) + "Z ";
}

}  // namespace

double sinDegrees(double degrees) { return std::sin(degrees * std::numbers::pi / 180); }

double cosDegrees(double degrees) { return std::cos(degrees * std::numbers::pi / 180); }

Point polar(double radius, double degrees) {
  return {radius * cosDegrees(degrees), radius * sinDegrees(degrees)};
}

Shape line(Point from, Point to) { return step('M', from) + step('L', to); }

Shape polygon(const std::vector<Point>& corners) {
  Shape shape;
  for (const Point corner : corners) {
    shape += step(shape.empty() ? 'M' : 'L', corner);
  }
  return shape + "Z ";
}

Shape rectangle(double left, double top, double width, double height) {
  return polygon({{left, top}, {left + width, top}, {left + width, top + height}, {left, top + height}});
}

Shape roundedRectangle(double left, double top, double width, double height, double radius) {
  return roundedBox({left, top}, {left + width, top + height}, {radius, radius});
}

Shape ellipse(Point centre, double radiusX, double radiusY) {
  const Point radius{radiusX, radiusY};
  return roundedBox(centre + radius * -1, centre + radius, radius);
}

Shape circle(Point centre, double radius) { return ellipse(centre, radius, radius); }

Shape star(int tips, double outerRadius, double innerRadius) {
  std::vector<Point> corners;
  for (int tip = 0; tip < tips; ++tip) {
    corners.push_back(polar(outerRadius, 360.0 * tip / tips - 90));
    corners.push_back(polar(innerRadius, 360.0 * (tip + 0.5) / tips - 90));
  }
  return polygon(corners);
}

}  // namespace tamaya::stock_art
