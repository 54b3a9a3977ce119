#include "api/ph3/library.hpp"

#include "api/common/language.hpp"
#include "api/families.hpp"

namespace tamaya::api {
namespace {

script::Library makeLibrary() {
  script::Library library;
  for (const auto add :
       {addLanguage,     addMaths,        addText,        addScripts,  addCommonData, addPaths,
        addInput,        addControl,      addPackages,    addReplays,  addObjects,    addRenderObjects,
        addPrimitives,   addMeshes,       addTextObjects, addTextures, addShaders,    addCameras,
        addSounds,       addStage,        addPlayer,      addMovement, addEnemies,    addBossScenes,
        addShotCreation, addShots,        addLasers,      addItems,    addCollisions, addSaves,
        addFileObjects,  addPh3Constants, addExtensions}) {
    library.setScope(script::kEveryScope);
    add(library);
  }
  return library;
}

}  // namespace

const script::Library& ph3Library() {
  static const script::Library library = makeLibrary();
  return library;
}

}  // namespace tamaya::api
