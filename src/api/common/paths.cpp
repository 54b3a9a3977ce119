#include <fmt/core.h>
#include <algorithm>

#include "api/families.hpp"
#include "api/script.hpp"
#include "api/script_listing.hpp"
#include "files/file_system.hpp"

namespace tamaya::api {
namespace {

// The values are those of the INFO_SCRIPT_ constants.
enum ScriptInfo { kType = 6, kPath, kId, kTitle, kText, kImage, kReplayName };

constexpr int kAnyScriptType = -1;

// The value of its TYPE_SCRIPT_ constant.
int typeNumber(script::ScriptKind kind) {
  return kind == script::ScriptKind::Player ? 1 : static_cast<int>(kind) + 2;
}

std::string told(const Script& script, const std::string& path) {
  return script.session.files.windowsPath(path);
}

Value scriptInfo(const Script& script, const std::string& path, int info) {
  const script::Header header = script::readHeader(script.session.files, path);
  if (!header.kind)
    throw Error(fmt::format("{} has no #TouhouDanmakufu line", script.session.files.displayName(path)));
  switch (info) {
    case kType: return Value(typeNumber(*header.kind));
    case kPath: return Value(told(script, path));
    case kId: return Value(header.id);
    case kTitle: return Value(header.title);
    case kText: return Value(header.text);
    case kImage: return Value(told(script, header.image));
    case kReplayName: return Value(header.replayName);
    default: return {};
  }
}

std::string folderAsWritten(std::string path) {
  std::replace(path.begin(), path.end(), '\\', '/');
  return files::folderOf(path);
}

// Each path starts as the script wrote it.
std::vector<std::string> listed(const Script& script, const std::string& path, bool wantsFolders) {
  const std::string folder = folderAsWritten(path);
  std::vector<std::string> paths;
  for (const files::Entry& entry : script.session.files.list(folder)) {
    if (entry.isFolder == wantsFolders)
      paths.push_back(folder + files::fileNameOf(entry.path) + (wantsFolders ? "/" : ""));
  }
  return paths;
}

}  // namespace

void addPaths(script::Library& library) {
  library.add("GetModuleDirectory()", "The Danmakufu folder.",
              [](Script& script) { return told(script, "/"); });
  library.add("GetCurrentScriptDirectory()", "The folder of the file in which this call is written.",
              [](Script& script) { return files::folderOf(told(script, script.callingFile())); });
  library.add("GetMainScriptDirectory()", "The folder of the running script.",
              [](Script& script) { return files::folderOf(told(script, script.path)); });
  library.add("GetMainPackageScriptPath()", "The running package's path, or nothing.",
              [](Script& script) { return told(script, script.session.packageScript); });
  library.add("GetFileDirectory(path)", "A path up to its last slash.",
              [](const std::string& path) { return folderAsWritten(path); });
  library.add("GetFilePathList(folder)", "The files in a folder.",
              [](Script& script, const std::string& folder) { return listed(script, folder, false); });
  library.add("GetDirectoryList(folder)", "The folders in a folder.",
              [](Script& script, const std::string& folder) { return listed(script, folder, true); });

  library.add("GetScriptPathList(folder, type)", "The scripts of a TYPE_SCRIPT_ in a folder.",
              [](Script& script, const std::string& folder, int type) {
                std::vector<std::string> paths;
                for (const ListedScript& found :
                     startableScripts(script.session.files, listed(script, folder, false))) {
                  if (type == kAnyScriptType || type == typeNumber(*found.header.kind))
                    paths.push_back(told(script, found.path));
                }
                return paths;
              });
  library.add(
      "GetScriptInfoA1(path, info)", "An INFO_SCRIPT_ field of a script's header.",
      [](Script& script, const std::string& path, int info) { return scriptInfo(script, path, info); });
  library.add("GetLoadFreePlayerScriptList()", "Looks for the game's players, and gives their count.",
              [](Script& script) {
                script.session.freePlayers = script.session.director.freePlayers();
                return script.session.freePlayers.size();
              });
  library.add("GetFreePlayerScriptCount()", "How many players were found.",
              [](Script& script) { return script.session.freePlayers.size(); });
  library.add("GetFreePlayerScriptInfo(index, info)", "An INFO_SCRIPT_ field of a player that was found.",
              [](Script& script, int index, int info) {
                const std::vector<std::string>& players = script.session.freePlayers;
                if (static_cast<std::size_t>(index) >= players.size())
                  throw Error(fmt::format("there is no player {}: {} were found, counted from 0", index,
                                          players.size()));
                return scriptInfo(script, players[index], info);
              });

  library.setScope(kStageScopes);
  library.add("GetMainStgScriptPath()", "The path of the single, plural or stage that is being played.",
              [](Script& script) { return told(script, script.facts->mainScript); });
  library.add("GetMainStgScriptDirectory()", "Its folder.",
              [](Script& script) { return files::folderOf(told(script, script.facts->mainScript)); });
}

}  // namespace tamaya::api
