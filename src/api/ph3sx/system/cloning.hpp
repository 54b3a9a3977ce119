#pragma once

#include "api/script.hpp"

namespace tamaya::api::ph3sx::system {

// A new object like the source. Null for a kind that cannot be copied.
world::Object* clone(Script& script, world::Object& source);

}  // namespace tamaya::api::ph3sx::system
