#pragma once

#include "world/contacts.hpp"
#include "world/motion.hpp"
#include "world/primitive.hpp"

namespace tamaya::world {

// A sprite that moves and collides: what enemies and the player have in common.
class Character : public Sprite {
 public:
  Point position() const { return motion_.position(); }
  // A circle that is given relative to this character, where it is now.
  Shape placed(const Circle& relative) const {
    const Point centre = isExact() ? narrowed(narrowed(position()) + relative.centre)
                                   : whole(whole(position()) + relative.centre);
    return Shape::circle(centre, relative.radius);
  }
  // In ph3sx these place only its picture, until its next move.
  void setX(double x) override {
    isExact() ? void(transform.position.x = static_cast<float>(x)) : Sprite::setX(x);
  }
  void setY(double y) override {
    isExact() ? void(transform.position.y = static_cast<float>(y)) : Sprite::setY(y);
  }

 protected:
  Character(ObjectType type, int priority, MotionRules rules) : Sprite(type, false), motion_(rules) {
    expose(&motion_, &contacts_);
    askForUpdates();
    setPriority(priority);
  }

  Motion motion_;

 private:
  bool isExact() const { return motion_.rules() == MotionRules::Converting; }

  Contacts contacts_;
};

}  // namespace tamaya::world
