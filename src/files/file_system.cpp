#include "files/file_system.hpp"

#include <fmt/core.h>

#include <map>

#include "base/error.hpp"
#include "base/text.hpp"
#include "files/disk.hpp"

namespace tamaya::files {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kLongestPath = 1024;

// The part of a normalised path below a normalised folder.
std::optional<std::string> below(const std::string& path, const std::string& folder) {
  if (folder == "/") return path.substr(1);
  if (!lowerCase(path + "/").starts_with(lowerCase(folder + "/"))) return std::nullopt;
  return path.substr(std::min(folder.size() + 1, path.size()));
}

bool isValid(const std::string& path) {
  return path.size() <= kLongestPath && !below(path, "/..") && path.find('\0') == std::string::npos;
}

std::optional<fs::path> findIn(const Mount& mount, const std::string& path) {
  const std::optional<std::string> rest = below(path, mount.at);
  if (!rest || !isValid(path)) return std::nullopt;
  std::optional<fs::path> found = findOnDisk(mount.folder, *rest);
  if (found && !liesWithin(*found, mount.folder)) return std::nullopt;
  return found;
}

}  // namespace

FileSystem::FileSystem(std::vector<Mount> mounts, fs::path saveFolder)
    : mounts_(std::move(mounts)), saveFolder_(std::move(saveFolder)) {
  if (!saveFolder_.empty()) mounts_.insert(mounts_.begin(), {"/", saveFolder_});
  for (Mount& mount : mounts_) {
    mount.at = normalisePath(mount.at);
    mount.folder = fs::absolute(mount.folder);
  }
}

std::optional<fs::path> FileSystem::findFile(std::string_view path) const {
  const std::string normal = normalisePath(path);
  for (const Mount& mount : mounts_) {
    std::error_code error;
    if (auto found = findIn(mount, normal); found && fs::is_regular_file(*found, error)) return found;
  }
  return std::nullopt;
}

bool FileSystem::isFile(std::string_view path) const { return findFile(path).has_value(); }

std::optional<std::string> FileSystem::read(std::string_view path) const {
  const std::optional<fs::path> file = findFile(path);
  return file ? readFromDisk(*file) : std::nullopt;
}

std::optional<std::u16string> FileSystem::readText(std::string_view path) const {
  const std::optional<std::string> bytes = read(path);
  return bytes ? std::optional(decodeText(*bytes)) : std::nullopt;
}

std::vector<Entry> FileSystem::list(std::string_view folder) const {
  const std::string normal = normalisePath(folder);
  std::map<std::string, Entry> byName;
  const auto add = [&](const std::string& name, bool isFolder) {
    byName.try_emplace(lowerCase(name), Entry{normalisePath(normal + "/" + name), isFolder});
  };
  for (const Mount& mount : mounts_) {
    if (mount.isAlias) continue;
    if (const auto way = below(mount.at, normal); way && !way->empty()) {
      add(way->substr(0, way->find('/')), true);
    } else if (const auto found = findIn(mount, normal)) {
      std::error_code error;
      for (const fs::directory_entry& entry : fs::directory_iterator(*found, error)) {
        const std::string name = entry.path().filename().string();
        const bool isFolder = entry.is_directory(error);
        // A link to a folder can make a loop, and a backslash would be read as a slash.
        if (entry.is_symlink(error) && (isFolder || !liesWithin(entry, mount.folder))) continue;
        if (name.find('\\') == std::string::npos) add(name, isFolder);
      }
    }
  }
  std::vector<Entry> entries;
  entries.reserve(byName.size());
  for (auto& [name, entry] : byName) entries.push_back(std::move(entry));
  return entries;
}

std::vector<std::string> FileSystem::filesUnder(std::string_view folder) const {
  std::vector<std::string> paths;
  for (Entry& entry : list(folder)) {
    if (!entry.isFolder) {
      paths.push_back(std::move(entry.path));
    } else if (!fileNameOf(entry.path).starts_with('.')) {
      for (std::string& path : filesUnder(entry.path)) paths.push_back(std::move(path));
    }
  }
  return paths;
}

void FileSystem::write(std::string_view path, std::string_view bytes) {
  const auto refusal = [&](std::string_view cause) {
    return Error(fmt::format("cannot write {}: {}", path, cause));
  };
  const std::string normal = normalisePath(path);
  if (saveFolder_.empty()) throw refusal("there is no save folder");
  // Each part keeps the spelling that it already has on disk, so that one file never becomes two.
  fs::path target = fs::absolute(saveFolder_);
  for (const fs::path& part : fs::path(normal.substr(1))) {
    target = findOnDisk(target, part).value_or(target / part);
  }
  if (normal == "/" || !isValid(normal) || !liesWithin(target, fs::absolute(saveFolder_))) {
    throw refusal("it lies outside the game");
  }
  try {
    writeToDisk(target, bytes);
  } catch (const std::system_error& error) {
    throw refusal(error.code().message());
  }
}

std::string FileSystem::displayName(std::string_view path) const {
  const std::optional<fs::path> file = findFile(path);
  if (!file) return normalisePath(path).substr(1);
  std::error_code error;
  const fs::path here = fs::current_path(error);
  return (liesWithin(*file, here) ? fs::relative(*file, here, error) : file->lexically_normal()).string();
}

}  // namespace tamaya::files
