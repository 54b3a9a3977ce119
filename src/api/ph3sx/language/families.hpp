#pragma once

#include "script/library.hpp"

// The built-ins of ph3sx that need no game, where ph3 lacks them or has them otherwise.
namespace tamaya::api::ph3sx {

void addArrays(script::Library& library);
void addTypes(script::Library& library);
void addMaths(script::Library& library);
void addGeometry(script::Library& library);
void addInterpolation(script::Library& library);
void addRandom(script::Library& library);
void addText(script::Library& library);
void addRegularExpressions(script::Library& library);

}  // namespace tamaya::api::ph3sx
