#pragma once

#include "script/library.hpp"

// The built-ins that need no game. Every kind of script sees them.
namespace tamaya::api {

// Stopping with an error. A new Library already has the functions behind the operators.
void addLanguage(script::Library& library);
void addMaths(script::Library& library);
void addText(script::Library& library);

}  // namespace tamaya::api
