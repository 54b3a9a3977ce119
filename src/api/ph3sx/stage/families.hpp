#pragma once

// Each function adds what ph3sx has beyond ph3 in one family of a stage's built-ins.

#include "script/library.hpp"

namespace tamaya::api::ph3sx {

void addStageMovement(script::Library& library);
void addStageShots(script::Library& library);
void addStageLasers(script::Library& library);
void addShotPatterns(script::Library& library);
void addStageCharacters(script::Library& library);
void addStageItems(script::Library& library);

}  // namespace tamaya::api::ph3sx
