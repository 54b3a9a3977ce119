#pragma once

// Each function adds one family of built-ins. Every script sees them, unless the function sets a scope.

#include "script/library.hpp"

namespace tamaya::api {

void addScripts(script::Library& library);
void addCommonData(script::Library& library);
void addSaves(script::Library& library);
void addFileObjects(script::Library& library);
void addPaths(script::Library& library);
void addInput(script::Library& library);
void addControl(script::Library& library);
void addPackages(script::Library& library);
void addReplays(script::Library& library);

void addObjects(script::Library& library);
void addRenderObjects(script::Library& library);
void addPrimitives(script::Library& library);
void addMeshes(script::Library& library);
void addTextObjects(script::Library& library);
void addTextures(script::Library& library);
void addShaders(script::Library& library);
void addCameras(script::Library& library);
void addSounds(script::Library& library);

void addStage(script::Library& library);
void addPlayer(script::Library& library);
void addMovement(script::Library& library);
void addEnemies(script::Library& library);
void addBossScenes(script::Library& library);
void addShotCreation(script::Library& library);
void addShots(script::Library& library);
void addLasers(script::Library& library);
void addItems(script::Library& library);
void addCollisions(script::Library& library);

// What Tamaya adds to every dialect.
void addExtensions(script::Library& library);

}  // namespace tamaya::api
