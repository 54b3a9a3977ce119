#pragma once

// Lets built-ins take objects, and other things of the world, in place of numbers. A call whose ID is dead
// or of another class is skipped, as in Danmakufu.

#include <concepts>
#include <optional>

#include "api/script.hpp"
#include "world/motion.hpp"
#include "world/render_object.hpp"

namespace tamaya::script {

template <>
struct Parameter<world::Object> {
  static world::Object* from(api::Script& script, const Value& id) { return script.objects.find(id.toInt()); }
};

template <std::derived_from<world::Object> T>
struct Parameter<T> {
  static T* from(api::Script& script, const Value& id) { return script.objects.find<T>(id.toInt()); }
};

template <>
struct Parameter<world::RenderObject> {
  static world::RenderObject* from(api::Script& script, const Value& id) {
    auto* object = script.objects.find<world::RenderObject>(id.toInt());
    if (object != nullptr && object->motion() != nullptr) object->refreshTransform();
    return object;
  }
};

template <>
struct Parameter<world::Motion> {
  static world::Motion* from(api::Script& script, const Value& id) {
    const world::Object* object = script.objects.find(id.toInt());
    return object != nullptr ? object->motion() : nullptr;
  }
};

// A number that is no blend mode is ignored.
template <>
struct Parameter<draw::Blend> {
  static std::optional<draw::Blend> from(api::Script& script, const Value& number) {
    const int mode = number.toInt();
    if (mode < 0 || mode > static_cast<int>(script.typing() == Typing::Reals ? draw::Blend::Invert
                                                                             : draw::Blend::Negative))
      return std::nullopt;
    return static_cast<draw::Blend>(mode);
  }
};

}  // namespace tamaya::script

namespace tamaya::api {

// For a built-in that gives something other than 0 when its object is gone.
template <class T>
T* objectOrNull(Script& script, const Value& id) {
  return script::Parameter<T>::from(script, id);
}

// A rectangle of texels, as the dialect takes it.
inline world::Box sourceOf(const Script& script, const world::Box& stated) {
  if (script.session.dialect.fractions == world::Fractions::Dropped) return stated;
  const auto whole = [](double side) { return static_cast<double>(static_cast<int>(script::toWhole(side))); };
  return {whole(stated.left), whole(stated.top), whole(stated.right), whole(stated.bottom)};
}

inline std::array<double, 2> coordinates(world::Point point) { return {point.x, point.y}; }

}  // namespace tamaya::api
