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
    return Shape::circle(whole(whole(position()) + relative.centre), relative.radius);
  }

 protected:
  Character(ObjectType type, int priority) : Sprite(type, false) {
    expose(&motion_, &contacts_);
    askForUpdates();
    setPriority(priority);
  }

  Motion motion_;

 private:
  Contacts contacts_;
};

}  // namespace tamaya::world
