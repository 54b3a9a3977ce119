#include "world/shapes.hpp"

namespace tamaya::world {

bool lineTouchesCircle(const Shape& line, const Shape& circle) {
  const Point fromStart = circle.from - line.from;
  const Point fromEnd = circle.from - line.to;
  const double radius = circle.radius;
  if (radius >= 0 && std::min(dot(fromStart, fromStart), dot(fromEnd, fromEnd)) <= radius * radius)
    return true;
  const Point along = line.to - line.from;
  if (dot(along, fromStart) < 0 || dot(along, fromEnd) > 0) return false;
  return std::abs(along.x * fromStart.y - along.y * fromStart.x) < (line.radius + radius) * length(along);
}

}  // namespace tamaya::world
