#pragma once

#include "script/library.hpp"

namespace tamaya::api::v012m {

// Everything that a 0.12m script can call or name. Its scopes are those of the kinds of block.
const script::Library& library();

}  // namespace tamaya::api::v012m
