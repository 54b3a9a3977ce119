#pragma once

#include "world/object.hpp"

namespace tamaya::world::ph3sx {

// A new object with all of the source's stage state, but not yet its look: a shot, a laser, a pattern, an
// enemy, a user item or a part of a bomb. It is inactive. Null for any other.
Object* cloneStageObject(Stage& stage, const Object& source, int script);

}  // namespace tamaya::world::ph3sx
