#include "files/game_location.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

#include "base/error.hpp"
#include "base/text.hpp"
#include "files/disk.hpp"
#include "files/users_folders.hpp"
#include "files/zip.hpp"

namespace tamaya::files {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostScriptsFollowed = 500;
constexpr std::uintmax_t kLargestScriptFollowed = 4 << 20;

template <class Has>
bool isDanmakufuFolderBy(Has has) {
  return has("th_dnh.def") ||
         (has("script") &&
          (has("th_dnh.exe") || has("th_dnh.dat") || (has("player") && has("bgm") && has("se")) ||
           has("resource/script") || has("script/default_system") || has("script/player")));
}

bool isDanmakufuFolder(const fs::path& folder) {
  return isDanmakufuFolderBy([&](const char* name) { return findOnDisk(folder, name).has_value(); });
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
      // Nor may a link widen it.
      if (std::error_code error; fs::canonical(file, error) != file && !liesWithin(file, top)) continue;
      fs::path wider = top;
      while (!isShared(wider) && !liesWithin(file, wider)) wider = wider.parent_path();
      // A script's own words must not open a folder of the user's.
      if (wider != top && isUsersOwn(wider)) continue;
      top = wider;
      if (isScript && seen.insert(file).second) pending.push_back(file);
    }
  }
  return top;
}

std::vector<Mount> mountsOf(const fs::path& top, bool isRoot, const std::string& name) {
  if (isRoot) return {{"/", top}};
  return {{"/script/" + name, top}, {"/script", top, true}, {"/", top, true}};
}

// The one Danmakufu folder that lies least deep in a zip.
std::optional<fs::path> findRootIn(const Source& zip) {
  constexpr int kMostWrappers = 3;
  std::vector<fs::path> level = {""};
  for (int depth = 0; depth <= kMostWrappers; ++depth) {
    std::vector<fs::path> roots;
    std::vector<fs::path> deeper;
    for (const fs::path& folder : level) {
      const auto has = [&](const char* name) {
        const std::string path = (folder / name).generic_string();
        return zip.findFile(path) || !zip.list(path).empty();
      };
      if (isDanmakufuFolderBy(has)) roots.push_back(folder);
      for (const Entry& entry : zip.list(folder.generic_string())) {
        if (entry.isFolder) deeper.push_back(folder / entry.path);
      }
    }
    if (!roots.empty()) return roots.size() == 1 ? std::optional(roots[0]) : std::nullopt;
    level = std::move(deeper);
  }
  return std::nullopt;
}

// Below every folder that only wraps another.
fs::path findBareTopIn(const Source& zip) {
  fs::path top;
  for (auto entries = zip.list(""); entries.size() == 1 && entries[0].isFolder;) {
    top /= entries[0].path;
    entries = zip.list(top.generic_string());
  }
  return top;
}

GameLocation locateInZip(const fs::path& file, const fs::path& inside) {
  const std::shared_ptr<const Source> zip = zipSource(file);
  const std::optional<fs::path> root = findRootIn(*zip);
  const fs::path top = root ? *root : findBareTopIn(*zip);
  GameLocation location;
  location.folder = file;
  location.mounts = mountsOf(top, root.has_value(), (top.empty() ? file.stem() : top.filename()).string());
  for (Mount& mount : location.mounts) mount.container = zip;

  const std::string wanted = normalisePath(inside.generic_string()).substr(1);
  location.isFolder = !zip->findFile(wanted);
  if (location.isFolder && zip->list(wanted).empty()) {
    throw Error("cannot open " + (file / inside).string() + ": the zip holds no such file");
  }
  const std::string rest = pathBelow("/" + wanted, normalisePath(top.generic_string())).value_or("");
  if (rest.empty()) location.isFolder = true;
  location.target = normalisePath(location.mounts[0].at + "/" + rest);
  return location;
}

}  // namespace

bool isUsersOwn(const fs::path& folder) {
  const std::string name = lowerCase(folder.filename().string());
  const bool isWellKnown = name == "downloads" || name == "desktop" || name == "documents" ||
                           name == "pictures" || name == "music" || name.starts_with('.');
  return isShared(folder) || (isWellKnown && isShared(folder.parent_path()));
}

GameLocation locateGame(const fs::path& path) {
  if (const auto zip = zipAround(path))
    return locateInZip(fs::canonical(*zip), path.lexically_relative(*zip));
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
  } else {
    location.folder = isFolder ? target : findBareTop(target);
  }
  location.mounts = mountsOf(location.folder, root.has_value(), location.folder.filename().string());
  location.target =
      normalisePath(location.mounts[0].at + "/" + target.lexically_relative(location.folder).string());
  return location;
}

}  // namespace tamaya::files
