#include "api/ph3/library.hpp"

#include "api/common/language.hpp"
#include "api/families.hpp"

namespace tamaya::api {
namespace {

script::Library makeLibrary() {
  script::Library library;
  for (const auto add :
       {addLanguage,    addMaths,   addText,        addScripts,    addCommonData, addPaths,
        addInput,       addControl, addPackages,    addReplays,    addObjects,    addRenderObjects,
        addPrimitives,  addMeshes,  addTextObjects, addTextures,   addCameras,    addSounds,
        addStage,       addPlayer,  addMovement,    addEnemies,    addBossScenes, addShotCreation,
        addShots,       addLasers,  addItems,       addCollisions, addSaves,      addFileObjects,
        addPh3Constants}) {
    library.setScope(script::kEveryScope);
    add(library);
  }
  library.setScope(script::kEveryScope);
  for (const char* name :
       {"IsPixelShaderSupported", "SetShader", "SetShaderI", "ResetShader", "ResetShaderI",
        "ObjShader_Create", "ObjShader_SetShaderF", "ObjShader_SetShaderO", "ObjShader_ResetShader",
        "ObjShader_SetTechnique", "ObjShader_SetMatrix", "ObjShader_SetMatrixArray", "ObjShader_SetVector",
        "ObjShader_SetFloat", "ObjShader_SetFloatArray", "ObjShader_SetTexture"}) {
    library.addUnavailable(name);
  }
  return library;
}

}  // namespace

const script::Library& ph3Library() {
  static const script::Library library = makeLibrary();
  return library;
}

}  // namespace tamaya::api
