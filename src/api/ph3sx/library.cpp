#include "api/ph3sx/library.hpp"

#include "api/families.hpp"
#include "api/ph3/library.hpp"

namespace tamaya::api::ph3sx {
namespace {

script::Library makeLibrary(bool isOlder) {
  script::Library made(script::Typing::IntsAndFloats);
  addPh3Functions(made);
  made.remove({"CollectItemsByType", "GetMainScriptDirectory", "ObjItem_SetAutoCollectEnable",
               "ObjLaser_SetGrazeInvalidFrame", "ObjRender_SetRalativeObject", "ObjShot_AddShotA1",
               "ObjShot_AddShotA2", "ObjShot_SetSourceBlendType", "ObjSound_SetRestartEnable",
               "SetDefaultCommonDataArea", "SetRenderTarget", "StartShotScript"});
  addConstants(made, isOlder);
  for (const auto add : {addLanguageFamilies, addStageFamilies, addSystemFamilies, addExtensions}) {
    made.setScope(script::kEveryScope);
    add(made);
  }
  if (isOlder) {
    addOlderStageNames(made);
    made.setScope(script::kEveryScope);
    made.setExtending(false);
    made.borrow(library(), "as_float_array", "as_real_array");
  }
  return made;
}

}  // namespace

const script::Library& library() {
  static const script::Library made = makeLibrary(false);
  return made;
}

const script::Library& library132() {
  static const script::Library made = makeLibrary(true);
  return made;
}

}  // namespace tamaya::api::ph3sx
