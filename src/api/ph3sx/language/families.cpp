#include "api/ph3sx/language/families.hpp"

#include "api/ph3sx/library.hpp"
#include "api/script.hpp"

namespace tamaya::api::ph3sx {

void addLanguageFamilies(script::Library& library) {
  for (const auto add : {addArrays, addTypes, addMaths, addGeometry, addInterpolation, addRandom, addText,
                         addRegularExpressions})
    add(library);
  library.add("__DEBUG_BREAK()", "Does nothing. In ph3sx it stops in a debugger of the engine.", [] {});
  library.addMacro("_DNH_PH3SX_");
  library.setScope(kStageScopes);
  library.addMacro("SCRIPT_STAGE");
  library.setScope(scopeOf(Role::Package));
  library.addMacro("SCRIPT_PACKAGE");
}

}  // namespace tamaya::api::ph3sx
