#include <tamaya/draw/instances.hpp>

#include <cmath>

namespace tamaya::draw {

Sprite Sprite::rotated(Vec2 center, Vec2 size, float angle, UvRect uv, Color color) {
  const Vec2 direction{std::cos(angle), std::sin(angle)};
  const Vec2 across = direction * size.x;
  const Vec2 down = Vec2{-direction.y, direction.x} * size.y;
  return {center - (across + down + Vec2{1, 1}) / 2, across, down, uv, color};
}

}  // namespace tamaya::draw
