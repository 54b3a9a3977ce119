#pragma once

// Each function adds what ph3sx has beyond one family of ph3's, and replaces what it does in another way.

#include "script/library.hpp"

namespace tamaya::api::ph3sx::system {

void addScripts(script::Library& library);
void addCommonData(script::Library& library);
void addPaths(script::Library& library);
void addMachine(script::Library& library);
void addFileObjects(script::Library& library);
void addSounds(script::Library& library);

void addObjects(script::Library& library);
void addRenderObjects(script::Library& library);
void addPrimitives(script::Library& library);
void addParticleLists(script::Library& library);
void addTextObjects(script::Library& library);
void addTextures(script::Library& library);
void addShaders(script::Library& library);
void addCameras(script::Library& library);

void addColors(script::Library& library);
void addMatrices(script::Library& library);
void addIntersections(script::Library& library);

}  // namespace tamaya::api::ph3sx::system
