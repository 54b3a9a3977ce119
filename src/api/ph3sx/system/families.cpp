#include "api/ph3sx/system/families.hpp"

#include "api/ph3sx/library.hpp"

namespace tamaya::api::ph3sx {

void addSystemFamilies(script::Library& library) {
  for (const auto add : {system::addScripts, system::addCommonData, system::addPaths, system::addMachine,
                         system::addFileObjects, system::addSounds, system::addObjects,
                         system::addRenderObjects, system::addPrimitives, system::addParticleLists,
                         system::addTextObjects, system::addTextures, system::addShaders, system::addCameras,
                         system::addColors, system::addMatrices, system::addIntersections}) {
    library.setScope(script::kEveryScope);
    add(library);
  }
}

}  // namespace tamaya::api::ph3sx
