#pragma once

#include "api/common_data.hpp"
#include "world/object.hpp"

namespace tamaya::api {

// What scripts store on an object.
struct ObjectValues : world::Attachment {
  // Null if there is no object, or nothing was ever stored on it.
  static ObjectValues* of(const world::Object* object) {
    return object != nullptr ? static_cast<ObjectValues*>(object->values.get()) : nullptr;
  }
  static ObjectValues& madeFor(world::Object& object) {
    if (!object.values) object.values = std::make_unique<ObjectValues>();
    return *of(&object);
  }

  ValueTable table;
  script::Table<script::Value, false> numbered;
};

}  // namespace tamaya::api
