#include "api/ph3/library.hpp"

#include "api/common/language.hpp"
#include "api/families.hpp"

namespace tamaya::api {
namespace {

script::Library makeLibrary() {
  script::Library library;
  for (const auto add :
       {addLanguage,   addMaths,   addText,        addScripts,    addCommonData,  addPaths,
        addInput,      addControl, addPackages,    addReplays,    addObjects,     addRenderObjects,
        addPrimitives, addMeshes,  addTextObjects, addTextures,   addCameras,     addSounds,
        addStage,      addPlayer,  addMovement,    addEnemies,    addBossScenes,  addShotCreation,
        addShots,      addLasers,  addItems,       addCollisions, addPh3Constants}) {
    library.setScope(script::kEveryScope);
    add(library);
  }
  library.setScope(script::kEveryScope);
  for (const char* name : {"IsPixelShaderSupported",
                           "SetShader",
                           "SetShaderI",
                           "ResetShader",
                           "ResetShaderI",
                           "ObjRender_SetRalativeObject",
                           "ObjShader_Create",
                           "ObjShader_SetShaderF",
                           "ObjShader_SetShaderO",
                           "ObjShader_ResetShader",
                           "ObjShader_SetTechnique",
                           "ObjShader_SetMatrix",
                           "ObjShader_SetMatrixArray",
                           "ObjShader_SetVector",
                           "ObjShader_SetFloat",
                           "ObjShader_SetFloatArray",
                           "ObjShader_SetTexture",
                           "ObjTrajectory3D_SetInitialPoint",
                           "ObjTrajectory3D_SetAlphaVariation",
                           "ObjTrajectory3D_SetComplementCount",
                           "ObjMesh_SetAnimation",
                           "ObjFile_Create",
                           "ObjFile_Open",
                           "ObjFile_OpenNW",
                           "ObjFile_Store",
                           "ObjFile_GetSize",
                           "ObjFileT_GetLineCount",
                           "ObjFileT_GetLineText",
                           "ObjFileT_SplitLineText",
                           "ObjFileT_AddLine",
                           "ObjFileT_ClearLine",
                           "ObjFileB_SetByteOrder",
                           "ObjFileB_SetCharacterCode",
                           "ObjFileB_GetPointer",
                           "ObjFileB_Seek",
                           "ObjFileB_ReadBoolean",
                           "ObjFileB_ReadByte",
                           "ObjFileB_ReadShort",
                           "ObjFileB_ReadInteger",
                           "ObjFileB_ReadLong",
                           "ObjFileB_ReadFloat",
                           "ObjFileB_ReadDouble",
                           "ObjFileB_ReadString",
                           "SaveCommonDataAreaA1",
                           "LoadCommonDataAreaA1",
                           "SaveCommonDataAreaA2",
                           "LoadCommonDataAreaA2",
                           "AddArchiveFile"}) {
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
