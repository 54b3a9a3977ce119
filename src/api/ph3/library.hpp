#pragma once

#include "script/library.hpp"

namespace tamaya::api {

// Everything that a ph3 script can call or name.
const script::Library& ph3Library();

// The functions alone, on which ph3sx builds.
void addPh3Functions(script::Library& library);
void addPh3Constants(script::Library& library);

}  // namespace tamaya::api
