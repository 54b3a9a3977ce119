#include "api/replay.hpp"
#include "api/storage.hpp"
#include "api/v012m/data_file.hpp"
#include "api/v012m/families.hpp"
#include "files/file_system.hpp"

namespace tamaya::api::v012m {
namespace {

CommonData& dataOf(Instance& script) { return script.session.commonData; }

Value valueOrNoData(const ValueTable* area, const Value& key) {
  const Value found = lookUp(area, key, {});
  return found.isNone() ? Value(u"NoData") : found;
}

std::string defaultPath(const Instance& script) {
  const std::string& played = script.facts->mainScript;
  return files::folderOf(played) + files::stemOf(played) + "_save.dat";
}

// A save that fails is no reason to stop the game.
template <class Action>
void warningOnError(Instance& script, const std::string& path, Action action) {
  try {
    action();
  } catch (const Error& error) {
    script.session.warnings.warn(script.session.files.displayName(path) + ": " + error.what(),
                                 script.callingPlace());
  }
}

void save(Instance& script, const ValueTable* area, const std::string& path) {
  if (area == nullptr || script.facts->isReplay) return;
  warningOnError(script, path, [&] { replaceSave(script.session, path, encodeArea(*area), decodeArea); });
}

void load(Instance& script, const Value& name, const std::string& path) {
  warningOnError(script, path, [&] {
    if (const auto bytes = script.session.files.read(path)) dataOf(script).areas[name] = decodeArea(*bytes);
  });
}

}  // namespace

void addCommonData(Library& library) {
  library.setScope(kAll);
  borrowFromPh3(library, {"SetCommonData", "DeleteCommonData", "ClearCommonData", "CreateCommonDataArea",
                          "IsCommonDataAreaExists", "AddArchiveFile"});
  borrowFromPh3(library, "GetCommonDataDefault", "GetCommonData");
  borrowFromPh3(library, "SetCommonDataEx", "SetAreaCommonData");
  borrowFromPh3(library, "GetCommonDataDefaultEx", "GetAreaCommonData");
  borrowFromPh3(library, "DeleteCommonDataEx", "DeleteAreaCommonData");
  borrowFromPh3(library, "ClearCommonDataEx", "ClearAreaCommonData");
  library.add(
      "GetCommonData(key)", "A value of the default area, or the text NoData.",
      [](Instance& script, const Value& key) { return valueOrNoData(dataOf(script).defaultArea(), key); });
  library.add("GetCommonDataEx(area, key)", "A value of an area, or the text NoData.",
              [](Instance& script, const Value& area, const Value& key) {
                return valueOrNoData(dataOf(script).area(area), key);
              });
  library.add("SaveCommonData()", "Saves the default area beside the script that is being played.",
              [](Instance& script) { save(script, dataOf(script).defaultArea(), defaultPath(script)); });
  library.add("LoadCommonData()", "Replaces the default area with what SaveCommonData saved.",
              [](Instance& script) { load(script, dataOf(script).defaultName, defaultPath(script)); });
  library.add("SaveCommonDataEx(area, path)", "Saves an area.",
              [](Instance& script, const Value& area, const std::string& path) {
                save(script, dataOf(script).area(area), script.resolve(path));
              });
  library.add("LoadCommonDataEx(area, path)", "Replaces an area with a saved one.",
              [](Instance& script, const Value& area, const std::string& path) {
                load(script, area, script.resolve(path));
              });

  library.setScope(kEnemy | kStage);
  library.add("SaveCommonDataInReplayFile()", "Copies the default area into the replay that is being made.",
              [](Instance& script) {
                if (!script.facts->isReplay) script.facts->replay->areas[""] = *dataOf(script).defaultArea();
              });
  library.add("LoadCommonDataFromReplayFile()",
              "Replaces the default area with that of the replay being watched.", [](Instance& script) {
                if (script.facts->isReplay) *dataOf(script).defaultArea() = script.facts->replay->areas[""];
              });
}

}  // namespace tamaya::api::v012m
