#include <algorithm>
#include <set>

#include "api/ph3sx/system/families.hpp"
#include "api/script.hpp"
#include "api/storage.hpp"
#include "base/text.hpp"

namespace tamaya::api::ph3sx::system {
namespace {

constexpr const char* kSlashes = "/\\";

std::string fileName(const std::string& path) { return path.substr(path.find_last_of(kSlashes) + 1); }

// The slashes in it stay as they are written, and it ends in one that leans forward.
std::string folder(const std::string& path) {
  const std::string head = path.substr(0, path.size() - fileName(path).size());
  const std::size_t end = head.find_last_not_of(kSlashes) + 1;
  const bool isRoot = end == 0 || (end == 2 && head[1] == ':');
  return (isRoot ? head : head.substr(0, end)) + "/";
}

std::size_t stemLength(const std::string& name) {
  const std::size_t dot = name.rfind('.');
  return dot == std::string::npos || dot == 0 || name == ".." ? name.size() : dot;
}

std::string forward(std::string path) {
  std::replace(path.begin(), path.end(), '\\', '/');
  return path;
}

// In the order of their bytes, with what archives hold.
std::set<std::string> listed(const Script& script, const std::string& path, bool wantsFolders) {
  const files::FileSystem& files = script.session.files;
  const std::string written = forward(folder(path));
  std::set<std::string> paths;
  const auto add = [&](const std::vector<files::Entry>& entries, const std::string& start) {
    for (const files::Entry& entry : entries) {
      if (entry.isFolder == wantsFolders)
        paths.insert(start + files::fileNameOf(entry.path) + (wantsFolders ? "/" : ""));
    }
  };
  add(files.list(written), written);
  add(files.listArchived(written), files::folderOf(files.windowsPath(written + "x")));
  return paths;
}

std::vector<std::string> inOrder(const std::set<std::string>& paths) { return {paths.begin(), paths.end()}; }

bool isFolder(const files::FileSystem& files, const std::string& path) {
  const std::string normal = files::normalisePath(path);
  const auto isIt = [&](const files::Entry& entry) {
    return entry.isFolder && files::pathKey(entry.path) == files::pathKey(normal);
  };
  return !path.empty() && (normal == "/" || std::ranges::any_of(files.list(files::folderOf(normal)), isIt) ||
                           !files.listArchived(normal).empty());
}

}  // namespace

void addPaths(script::Library& library) {
  library.add("GetParentScriptDirectory()", "The folder of the running script.",
              [](Script& script) { return files::folderOf(script.session.files.windowsPath(script.path)); });
  library.add("GetWorkingDirectory()", "The Danmakufu folder, as Windows writes it.", [](Script& script) {
    std::string path = script.session.files.windowsPath("/");
    path.pop_back();
    std::replace(path.begin(), path.end(), '/', '\\');
    return path;
  });
  library.add("GetModuleName()", "The name of the original's program.",
              [] { return std::string("th_dnh_ph3sx"); });
  library.replace("GetFileDirectory(path)", "A path up to its last slash.",
                  [](const std::string& path) { return folder(path); });
  library.add("GetFileDirectoryFromModule(path)",
              "A path up to its last slash, without the Danmakufu folder.",
              [](Script& script, const std::string& path) {
                const std::string root = script.session.files.windowsPath("/");
                const std::string whole = folder(path);
                return whole.substr(whole.starts_with(root) ? root.size() : 0);
              });
  library.add("GetFileTopDirectory(path)", "The name of the folder that a path lies in.",
              [](const std::string& path) {
                const std::string whole = folder(path);
                return fileName(whole.substr(0, whole.find_last_not_of(kSlashes) + 1));
              });
  library.add("GetFileName(path)", "A path after its last slash.",
              [](const std::string& path) { return fileName(path); });
  library.add("GetFileNameWithoutExtension(path)", "A file's name up to its last dot.",
              [](const std::string& path) {
                const std::string name = fileName(path);
                return name.substr(0, stemLength(name));
              });
  library.add("GetFileExtension(path)", "A file's name from its last dot on.", [](const std::string& path) {
    const std::string name = fileName(path);
    return name.substr(stemLength(name));
  });

  library.add("IsFileExists(path)", "Whether the game has such a file.",
              [](Script& script, const std::string& path) { return script.session.files.isFile(path); });
  library.add("IsDirectoryExists(path)", "Whether the game has such a folder.",
              [](Script& script, const std::string& path) { return isFolder(script.session.files, path); });
  library.replace(
      "GetFilePathList(folder)", "The files in a folder, and those that archives put there.",
      [](Script& script, const std::string& path) { return inOrder(listed(script, path, false)); });
  library.replace(
      "GetDirectoryList(folder)", "The folders in a folder, and those that archives put there.",
      [](Script& script, const std::string& path) { return inOrder(listed(script, path, true)); });
  library.convertResults(Value::Kind::Real, {"GetLoadFreePlayerScriptList", "GetFreePlayerScriptCount"});

  library.add("AddArchiveFile(path, offset)",
              "Like AddArchiveFile, for an archive that starts inside a file.",
              [](Script& script, const std::string& path, std::int64_t offset) {
                return tryStorage(script.session, "add the archive", path, [&] {
                  script.session.files.addArchive(path, static_cast<std::uint32_t>(offset));
                  return true;
                });
              });
  library.add("GetArchiveFilePathList(archive, fromRoot)",
              "The files of an archive that was added: from its own folder, or from the Danmakufu folder.",
              [](Script& script, const std::string& archive, bool isFromRoot) {
                std::vector<std::string> paths = script.session.files.filesOfArchive(archive);
                const std::string start =
                    isFromRoot ? files::folderOf(files::normalisePath(archive)).substr(1) : "";
                for (std::string& path : paths) path.insert(0, start);
                std::ranges::sort(paths);
                return paths;
              });
}

}  // namespace tamaya::api::ph3sx::system
