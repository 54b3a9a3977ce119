#pragma once

#include <cstdint>
#include <vector>

#include "world/object.hpp"
#include "world/shapes.hpp"

namespace tamaya::world {

struct Hitbox {
  Shape shape;
  // Null for a shape that belongs to no object.
  Object* owner = nullptr;
  // Its place among this frame's hitboxes.
  std::uint64_t order = 0;
  bool isGraze = false;
};

// Two hitboxes that touch. The first is on the player's side.
struct Touch {
  Hitbox first;
  Hitbox second;
};

// A shape's bounds as Danmakufu files them: whole pixels within a square as wide as the screen.
Box filedBounds(const Shape& shape, int screenWidth);

// Sorts touches into the order in which Danmakufu's quadtree finds them, which scripts can see in the
// order of grazes and items.
void sortAsQuadtree(std::vector<Touch>& touches, int screenWidth);

}  // namespace tamaya::world
