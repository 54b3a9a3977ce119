#pragma once

#include "script/library.hpp"

namespace tamaya::api {

// Everything that a ph3 script can call or name.
const script::Library& ph3Library();

void addPh3Constants(script::Library& library);

}  // namespace tamaya::api
