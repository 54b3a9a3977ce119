#include <fmt/core.h>

#include "api/area_record.hpp"
#include "api/families.hpp"
#include "api/script.hpp"
#include "api/storage.hpp"
#include "api/untyped_record.hpp"
#include "files/file_system.hpp"

namespace tamaya::api {
namespace {

using files::Record;

ValueTable parseSave(const Session& session, std::string_view bytes) {
  if (session.dialect.savesUntypedRecords) return parseUntypedSave(bytes);
  return areaOfRecord(bytes, Record::kFileSignature);
}

bool saveArea(Session& session, const Value& name, const std::string& path) {
  const ValueTable* area = session.commonData.area(name);
  return area != nullptr && tryStorage(session, "save", path, [&] {
           const std::string bytes = session.dialect.savesUntypedRecords
                                         ? untypedSaveOf(*area)
                                         : recordOfArea(*area, Record::kFileSignature);
           replaceSave(session, path, bytes, [&](std::string_view old) { parseSave(session, old); });
           return true;
         });
}

bool loadArea(Session& session, const Value& name, const std::string& path) {
  return tryStorage(session, "load", path, [&] {
    const std::optional<std::string> bytes = session.files.readUnarchived(path);
    if (bytes) session.commonData.areas[name] = parseSave(session, *bytes);
    return bytes.has_value();
  });
}

std::string defaultPath(const Session& session, const Value& area) {
  const std::string& main = session.mainScript;
  return fmt::format("{}data/{}_common_{}.dat", files::folderOf(main), files::stemOf(main), area.toString());
}

}  // namespace

void addSaves(script::Library& library) {
  library.add("SaveCommonDataAreaA1(area)",
              "Saves an area under data/ beside the main script, and tells whether that worked.",
              [](Script& script, const Value& area) {
                return saveArea(script.session, area, defaultPath(script.session, area));
              });
  library.add("LoadCommonDataAreaA1(area)",
              "Loads what SaveCommonDataAreaA1 saved, and tells whether that worked.",
              [](Script& script, const Value& area) {
                return loadArea(script.session, area, defaultPath(script.session, area));
              });
  library.add("SaveCommonDataAreaA2(area, path)", "Saves an area to a file, and tells whether that worked.",
              [](Script& script, const Value& area, const std::string& path) {
                return saveArea(script.session, area, path);
              });
  library.add("LoadCommonDataAreaA2(area, path)",
              "Replaces an area from a file, and tells whether that worked.",
              [](Script& script, const Value& area, const std::string& path) {
                return loadArea(script.session, area, path);
              });
  library.add("AddArchiveFile(path)",
              "Makes the files of a .dat archive loadable, and tells whether that worked.",
              [](Script& script, const std::string& path) {
                return tryStorage(script.session, "add the archive", path, [&] {
                  script.session.files.addArchive(path);
                  return true;
                });
              });
}

}  // namespace tamaya::api
