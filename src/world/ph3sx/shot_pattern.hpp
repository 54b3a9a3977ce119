#pragma once

#include <memory>
#include <vector>

#include "world/ph3sx/transforms.hpp"
#include "world/shot.hpp"

namespace tamaya::world::ph3sx {

// What a pattern fires.
struct Volley {
  // In place of a coordinate of the base: that of the parent.
  static constexpr float kOfParent = -65536;
  static constexpr std::size_t kMostTransforms = 4096;

  // A slot past the end is reached with transforms that do nothing. Throws Error past kMostTransforms.
  void setTransform(std::size_t slot, const Transform& transform);
  std::size_t transformCount() const { return transforms ? transforms->size() : 0; }

  // A PATTERN_ constant.
  int figure = 0;
  ObjectType shotType = ObjectType::Shot;
  Side side = Side::Enemy;
  int graphic = -1;
  draw::Blend blend = draw::Blend::None;
  int ways = 1;
  int stacks = 1;
  std::weak_ptr<const Object> parent;
  draw::Vec2 base = {kOfParent, kOfParent};
  draw::Vec2 offset;
  float radius = 0;
  // What the second of each pair means depends on the figure. Angles are in radians.
  float speed = 1;
  float otherSpeed = 1;
  float angle = 0;
  float otherAngle = 0;
  int delay = 0;
  int laserWidth = 16;
  int laserLength = 64;
  Transforms transforms;
};

// Fires many shots at once, in a figure.
class ShotPattern : public Object {
 public:
  static constexpr auto kClass = kShotPatternClass;

  explicit ShotPattern(Side side) : Object(ObjectType::ShotPattern) {
    addClass(kClass);
    volley.side = side;
  }

  // Adds the shots' IDs to `fired`, unless that is null.
  void fire(Stage& stage, int script, std::vector<int>* fired) const;

  Volley volley;
};

}  // namespace tamaya::world::ph3sx
