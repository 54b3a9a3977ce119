#include "files/game_location.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

#include "base/error.hpp"
#include "base/text.hpp"
#include "files/disk.hpp"

namespace tamaya::files {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostScriptsFollowed = 500;
constexpr std::uintmax_t kLargestScriptFollowed = 4 << 20;

bool has(const fs::path& folder, const fs::path& name) { return findOnDisk(folder, name).has_value(); }

bool isDanmakufuFolder(const fs::path& folder) {
  return has(folder, "th_dnh.def") ||
         (has(folder, "script") && (has(folder, "th_dnh.exe") || has(folder, "resource/script") ||
                                    has(folder, "script/default_system") || has(folder, "script/player")));
}

// Folders that hold much besides a game, and so are never taken for a part of one.
bool isShared(const fs::path& folder) {
  const char* home = std::getenv("HOME");
  return folder.parent_path() == folder.root_path() || (home != nullptr && liesWithin(home, folder));
}

std::optional<fs::path> findRoot(const fs::path& start) {
  if (isDanmakufuFolder(start)) return start;
  for (fs::path folder = start; !isShared(folder); folder = folder.parent_path()) {
    if (isDanmakufuFolder(folder)) return folder;
  }
  return std::nullopt;
}

// A download often wraps its Danmakufu folder in one more.
std::optional<fs::path> findWrappedRoot(const fs::path& folder) {
  std::vector<fs::path> roots;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    if (!entry.is_symlink(error) && isDanmakufuFolder(entry)) roots.push_back(entry);
  }
  return roots.size() == 1 ? std::optional(roots[0]) : std::nullopt;
}

std::vector<std::string> quotedFileNames(const fs::path& script) {
  std::error_code error;
  if (fs::file_size(script, error) > kLargestScriptFollowed) return {};
  std::string text = toUtf8(decodeText(readFromDisk(script).value_or("")));
  std::replace(text.begin(), text.end(), '\\', '/');
  std::vector<std::string> names;
  for (std::size_t open = text.find('"'); open != std::string::npos;) {
    const std::size_t close = text.find_first_of("\"\n", open + 1);
    if (close == std::string::npos) break;
    std::string name = text.substr(open + 1, close - open - 1);
    name.erase(0, name.find_first_not_of('/'));
    if (text[close] == '"' && fs::path(name).has_extension()) names.push_back(std::move(name));
    open = text.find('"', close + 1);
  }
  return names;
}

bool hasExtension(const fs::path& file, std::initializer_list<std::string_view> extensions) {
  return std::count(extensions.begin(), extensions.end(), lowerCase(file.extension().string())) != 0;
}

// Scripts of a bare folder name their files relatively, or as "script/rest" or "script/FOLDER/rest".
std::optional<fs::path> findNamedFile(const fs::path& script, const std::string& name) {
  if (auto found = findOnDisk(script.parent_path(), name)) return found;
  if (!lowerCase(name).starts_with("script/")) return std::nullopt;
  const std::string rest = name.substr(name.find('/') + 1);
  for (fs::path folder = script.parent_path(); !isShared(folder); folder = folder.parent_path()) {
    if (auto found = findOnDisk(folder, rest.substr(rest.find('/') + 1))) return found;
    if (auto found = findOnDisk(folder, rest)) return found;
  }
  return std::nullopt;
}

// Nothing marks the top of a bare folder. It is the lowest folder that holds the scripts, pictures and
// sounds that `script` names, and those that they name.
fs::path findBareTop(const fs::path& script) {
  fs::path top = script.parent_path();
  std::vector<fs::path> pending = {script};
  std::set<fs::path> seen = {script};
  for (std::size_t next = 0; next < std::min(pending.size(), kMostScriptsFollowed); ++next) {
    for (const std::string& name : quotedFileNames(pending[next])) {
      const bool isScript = hasExtension(name, {".dnh", ".txt"});
      if (!isScript && !hasExtension(name, {".png", ".jpg", ".bmp", ".wav", ".ogg", ".mp3"})) continue;
      const std::optional<fs::path> found = findNamedFile(pending[next], name);
      if (!found) continue;
      const fs::path file = found->lexically_normal();
      fs::path wider = top;
      while (!isShared(wider) && !liesWithin(file, wider)) wider = wider.parent_path();
      if (wider != top && isShared(wider)) continue;
      top = wider;
      if (isScript && seen.insert(file).second) pending.push_back(file);
    }
  }
  return top;
}

}  // namespace

GameLocation locateGame(const fs::path& path) {
  std::error_code error;
  fs::path target = fs::canonical(path, error);
  if (error) throw Error("cannot open " + path.string() + ": " + error.message());
  const bool isFolder = fs::is_directory(target, error);
  std::optional<fs::path> root = findRoot(isFolder ? target : target.parent_path());
  if (!root && isFolder && (root = findWrappedRoot(target))) target = *root;

  GameLocation location;
  location.isFolder = isFolder;
  if (root) {
    location.folder = *root;
    location.mounts = {{"/", *root}};
  } else {
    location.folder = isFolder ? target : findBareTop(target);
    location.mounts = {{"/script/" + location.folder.filename().string(), location.folder},
                       {"/script", location.folder, true},
                       {"/", location.folder, true}};
  }
  location.target =
      normalisePath(location.mounts[0].at + "/" + target.lexically_relative(location.folder).string());
  return location;
}

}  // namespace tamaya::files
