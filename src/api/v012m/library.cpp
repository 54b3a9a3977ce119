#include "api/v012m/library.hpp"

#include "api/families.hpp"
#include "api/ph3/library.hpp"
#include "api/v012m/families.hpp"
#include "api/v012m/runtime/stock.hpp"

namespace tamaya::api::v012m {
namespace {

Library makeLibrary() {
  Library made;
  made.rename("index_", "index");
  for (const auto add : {addConstants, addMaths, addControl, addCommonData, addSounds, addDrawing,
                         addMovement, addEnemies, addSpellCards, addPlayer, addPlayerScripts, addShots,
                         addShotTemplates, addShotScripts, addObjects, addEffects, addDialogue}) {
    add(made);
  }
  made.setScope(kAllButEvents);
  addExtensions(made);
  return made;
}

}  // namespace

void borrowFromPh3(Library& library, std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) library.borrow(ph3Library(), name);
}

void borrowFromPh3(Library& library, std::string_view name, std::string_view nameInPh3) {
  library.borrow(ph3Library(), nameInPh3, name);
}

std::string shownImage(const Instance& script, const std::string& written) {
  const std::string path = storedAt(script.session.files, script.resolve(written));
  return script.session.files.isFile(path) ? path : "";
}

const Library& library() {
  static const Library made = makeLibrary();
  return made;
}

}  // namespace tamaya::api::v012m
