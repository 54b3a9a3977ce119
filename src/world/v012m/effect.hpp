#pragma once

#include "world/motion.hpp"
#include "world/primitive.hpp"
#include "world/v012m/angles.hpp"

namespace tamaya::world::v012m {

// OBJ_EFFECT and OBJ_SPELL: textured vertices that travel at a speed and heading.
class Effect : public Primitive {
 public:
  static constexpr auto kClass = kEffectClass;

  Effect() : Primitive(ObjectType::Primitive2d, false) {
    addClass(kClass);
    expose(&motion_, nullptr);
    askForUpdates();
    isVisible = false;
  }

  // Without a picture it is not drawn.
  void show(assets::PicturePtr shown) {
    picture = std::move(shown);
    isVisible = picture != nullptr;
  }
  // Keeps the vertices that it has.
  void resize(int count) { vertices_.resize(std::clamp(count, 0, kMostVertices)); }

  void update(Stage& /*stage*/) override {
    if (motion_.speed() == 0) return;
    motion_.setPosition(stepFrom(motion_.position(), motion_.angle(), motion_.speed()));
    showAt(motion()->position());
  }

 private:
  Motion motion_;
};

}  // namespace tamaya::world::v012m
