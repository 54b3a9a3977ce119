#pragma once

#include "script/library.hpp"

namespace tamaya::api::ph3sx {

// Everything that a ph3sx script can call or name.
const script::Library& library();
// The same for 1.32 and older.
const script::Library& library132();

// Each of these adds to ph3's functions, and changes those that differ.
void addLanguageFamilies(script::Library& library);
void addStageFamilies(script::Library& library);
void addSystemFamilies(script::Library& library);
// Those of a stage that 1.33 no longer has.
void addOlderStageNames(script::Library& library);

// Before 1.33 there is no OBJ_BASE, so the other types of object count from one lower.
void addConstants(script::Library& library, bool isOlder);

}  // namespace tamaya::api::ph3sx
