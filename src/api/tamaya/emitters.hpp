#pragma once

#include "script/library.hpp"

namespace tamaya::api {

// A part of addExtensions.
void addEmitters(script::Library& library);

}  // namespace tamaya::api
