#include "api/ph3/library.hpp"

#include "api/common/language.hpp"
#include "api/families.hpp"

namespace tamaya::api {

void addPh3Functions(script::Library& library) {
  for (const auto add :
       {addLanguage,     addMaths,   addText,        addScripts,  addCommonData, addPaths,
        addInput,        addControl, addPackages,    addReplays,  addObjects,    addRenderObjects,
        addPrimitives,   addMeshes,  addTextObjects, addTextures, addShaders,    addCameras,
        addSounds,       addStage,   addPlayer,      addMovement, addEnemies,    addBossScenes,
        addShotCreation, addShots,   addLasers,      addItems,    addCollisions, addSaves,
        addFileObjects}) {
    library.setScope(script::kEveryScope);
    add(library);
  }
}

namespace {

script::Library makeLibrary() {
  script::Library library;
  addPh3Functions(library);
  addPh3Constants(library);
  library.setScope(script::kEveryScope);
  addExtensions(library);
  return library;
}

}  // namespace

const script::Library& ph3Library() {
  static const script::Library library = makeLibrary();
  return library;
}

}  // namespace tamaya::api
