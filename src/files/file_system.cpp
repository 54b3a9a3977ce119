#include "files/file_system.hpp"

#include <fmt/core.h>

#include <atomic>
#include <chrono>
#include <map>
#include <mutex>
#include <unordered_map>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "files/archive.hpp"
#include "files/disk.hpp"

namespace tamaya::files {
namespace {

thread_local bool isObserved = true;

namespace fs = std::filesystem;

constexpr std::size_t kMostRememberedPaths = 20'000;
// What the disk costs, as steps of Work.
constexpr std::int64_t kSearchSteps = 100'000;
constexpr std::int64_t kOpeningSteps = 20'000;
constexpr std::int64_t kEntrySteps = 2000;
constexpr std::int64_t kWritingSteps = 1'000'000;
constexpr std::int64_t kStepsForWrittenByte = 4;
constexpr std::size_t kSyncedInABurst = 32;
constexpr std::size_t kMostArchives = 256;
constexpr std::int64_t kMostSaveSpace = std::int64_t{4} << 30;
// Added for each file and folder, so that empty ones cannot fill the disk either.
constexpr std::int64_t kEntrySpace = 32 << 10;

std::int64_t spaceOf(const fs::directory_entry& entry) {
  std::error_code error;
  const std::uintmax_t size = entry.file_size(error);
  return kEntrySpace + (error ? 0 : static_cast<std::int64_t>(size));
}

// Also removes what killed games have left half written.
std::int64_t spaceUnder(const fs::path& folder) {
  const auto longAgo = fs::file_time_type::clock::now() - std::chrono::hours(1);
  std::int64_t space = 0;
  std::error_code error;
  for (const fs::directory_entry& entry :
       fs::recursive_directory_iterator(folder, fs::directory_options::skip_permission_denied, error)) {
    if (!isDraft(entry)) {
      space += spaceOf(entry);
    } else if (entry.last_write_time(error) < longAgo) {
      fs::remove(entry, error);
    }
  }
  return space;
}

std::int64_t growthByWriting(const fs::path& file, std::int64_t size, const fs::path& saveFolder) {
  if (fs::exists(file)) return kEntrySpace + size - spaceOf(fs::directory_entry(file));
  for (fs::path made = file; made != saveFolder && !made.empty() && !fs::exists(made);
       made = made.parent_path())
    size += kEntrySpace;
  return size;
}

// What a normalised path is called in the mount's container.
std::optional<std::string> pathIn(const Mount& mount, const std::string& path) {
  const std::optional<std::string> rest = pathBelow(path, mount.at);
  if (!rest || !isValidPath(path)) return std::nullopt;
  return normalisePath(mount.folder.generic_string() + "/" + *rest).substr(1);
}

std::vector<Entry> valuesOf(std::map<std::string, Entry>&& byName) {
  std::vector<Entry> entries;
  entries.reserve(byName.size());
  for (auto& [name, entry] : byName) entries.push_back(std::move(entry));
  return entries;
}

Error writeRefusal(std::string_view path, std::string_view cause) {
  return Error(fmt::format("cannot write {}: {}", path, cause));
}

}  // namespace

struct FileSystem::Found {
  // Null if nothing was found.
  const Source* source = nullptr;
  std::string file;
  // Set if `file` is an archive that holds what was asked for.
  std::shared_ptr<Archive> archive = nullptr;
  const Archive::File* packed = nullptr;
};

struct FileSystem::Memory {
  void noteChange() {
    paths.clear();
    ++revision;
  }

  std::atomic<unsigned> revision = 0;
  std::mutex mutex;
  // By the path as it was spelled.
  std::unordered_map<std::string, Found> paths;
  // By pathKey.
  std::map<std::string, Found> archives;
  // Measured at the first write.
  std::optional<std::int64_t> saveSpace;
  std::size_t writesInBurst = 0;
};

FileSystem::FileSystem(std::vector<Mount> mounts, fs::path saveFolder)
    : mounts_(std::move(mounts)), saveFolder_(std::move(saveFolder)), memory_(std::make_unique<Memory>()) {
  if (!saveFolder_.empty()) mounts_.insert(mounts_.begin(), {"/", saveFolder_});
  for (Mount& mount : mounts_) {
    mount.at = normalisePath(mount.at);
    if (!mount.container) mount.container = diskSource(std::exchange(mount.folder, {}));
  }
}

FileSystem::FileSystem(FileSystem&&) noexcept = default;
FileSystem& FileSystem::operator=(FileSystem&&) noexcept = default;
FileSystem::~FileSystem() = default;

FileSystem::Unobserved::Unobserved() { isObserved = false; }
FileSystem::Unobserved::~Unobserved() { isObserved = true; }

void FileSystem::charge(std::int64_t steps) const {
  if (!isObserved) return;
  if (const std::shared_ptr<Work> work = work_.lock()) work->charge(steps);
}

FileSystem::Found FileSystem::search(const std::string& normalised, bool seesArchives) const {
  if (isObserved && onSearch) onSearch(normalised);
  charge(kSearchSteps);
  const auto inMounts = [&](bool wantsStandIns) -> Found {
    for (const Mount& mount : mounts_) {
      const auto path = mount.isStandIn == wantsStandIns ? pathIn(mount, normalised) : std::nullopt;
      if (auto file = path ? mount.container->findFile(*path) : std::nullopt) {
        return {mount.container.get(), std::move(*file)};
      }
    }
    return {};
  };
  if (Found own = inMounts(false); own.source != nullptr) return own;
  if (seesArchives) {
    for (const auto& [key, added] : memory_->archives) {
      if (const Archive::File* packed = added.archive->find(normalised)) {
        return {added.source, added.file, added.archive, packed};
      }
    }
  }
  return inMounts(true);
}

FileSystem::Found FileSystem::find(std::string_view path) const {
  const std::lock_guard lock(memory_->mutex);
  if (!isObserved || path.size() > kLongestPath) return search(normalisePath(path), true);
  if (memory_->paths.size() >= kMostRememberedPaths) memory_->paths.clear();
  const auto [entry, isNew] = memory_->paths.try_emplace(std::string(path));
  if (isNew) entry->second = search(normalisePath(path), true);
  return entry->second;
}

bool FileSystem::isFile(std::string_view path) const { return find(path).source != nullptr; }

std::optional<std::string> FileSystem::read(const Found& found) const {
  if (found.source == nullptr) return std::nullopt;
  const auto counted = [&](std::optional<std::string> bytes) {
    charge(kOpeningSteps + (bytes ? std::ssize(*bytes) : 0));
    return bytes;
  };
  if (!found.archive) return counted(found.source->read(found.file));
  const std::lock_guard lock(memory_->mutex);
  try {
    return counted(found.archive->read(*found.packed));
  } catch (const Error& error) {
    throw Error(fmt::format("cannot unpack {} from {}: {}", found.packed->name,
                            found.source->displayName(found.file), error.what()));
  }
}

std::optional<std::string> FileSystem::read(std::string_view path) const { return read(find(path)); }

std::optional<std::string> FileSystem::readUnarchived(std::string_view path) const {
  const Found found = find(path);
  return read(found.archive ? search(normalisePath(path), false) : found);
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
    if (const auto way = pathBelow(mount.at, normal); way && !way->empty()) {
      add(way->substr(0, way->find('/')), true);
    } else if (const auto path = pathIn(mount, normal)) {
      for (const Entry& entry : mount.container->list(*path)) add(entry.path, entry.isFolder);
    }
  }
  charge(kSearchSteps + kEntrySteps * std::ssize(byName));
  return valuesOf(std::move(byName));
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

fs::path FileSystem::saveFileFor(std::string_view path) const {
  const std::string normal = normalisePath(path);
  charge(kSearchSteps);
  if (saveFolder_.empty()) throw writeRefusal(path, "there is no save folder");
  if (normal == "/" || !isValidPath(normal)) throw writeRefusal(path, "it names no file inside the game");
  // Each part keeps the spelling that it already has on disk, so that one file never becomes two.
  fs::path target = fs::absolute(saveFolder_);
  for (const fs::path& part : fs::path(normal.substr(1))) {
    target = findOnDisk(target, part).value_or(target / part);
  }
  if (!liesWithin(target, fs::absolute(saveFolder_))) throw writeRefusal(path, "it lies outside the game");
  return target;
}

void FileSystem::write(std::string_view path, std::string_view bytes) {
  const std::lock_guard lock(memory_->mutex);
  memory_->noteChange();
  charge(kWritingSteps + kStepsForWrittenByte * std::ssize(bytes));
  try {
    const fs::path file = saveFileFor(path);
    if (!memory_->saveSpace) memory_->saveSpace = spaceUnder(saveFolder_);
    std::int64_t& space = *memory_->saveSpace;
    const std::int64_t growth = growthByWriting(file, std::ssize(bytes), saveFolder_);
    if (growth > 0 && space + growth > kMostSaveSpace) {
      throw writeRefusal(path, fmt::format("the saves in {} would pass their limit of {} GiB",
                                           saveFolder_.string(), kMostSaveSpace >> 30));
    }
    writeToDisk(file, bytes, ++memory_->writesInBurst <= kSyncedInABurst);
    space += growth;
  } catch (const std::system_error& error) {
    throw writeRefusal(path, error.code().message());
  }
}

void FileSystem::endBurst() {
  const std::lock_guard lock(memory_->mutex);
  if (std::exchange(memory_->writesInBurst, 0) > kSyncedInABurst) syncDisk(saveFolder_);
}

std::vector<std::string> FileSystem::filesOfArchive(std::string_view path) const {
  const std::lock_guard lock(memory_->mutex);
  const auto found = memory_->archives.find(pathKey(path));
  if (found == memory_->archives.end()) return {};
  std::vector<std::string> paths = found->second.archive->paths();
  charge(kEntrySteps * std::ssize(paths));
  return paths;
}

std::vector<Entry> FileSystem::listArchived(std::string_view folder) const {
  const std::lock_guard lock(memory_->mutex);
  const std::string normal = normalisePath(folder);
  std::map<std::string, Entry> byName;
  for (const auto& [key, added] : memory_->archives) {
    for (const std::string& path : added.archive->paths()) {
      charge(kEntrySteps / 10);
      const auto below = pathBelow(normalisePath(added.archive->folder() + "/" + path), normal);
      if (!below || below->empty()) continue;
      const std::string name = below->substr(0, below->find('/'));
      byName.try_emplace(lowerCase(name),
                         Entry{normalisePath(fmt::format("{}/{}", normal, name)), name != *below});
    }
  }
  return valuesOf(std::move(byName));
}

void FileSystem::addArchive(std::string_view path, std::uint64_t start) {
  const std::lock_guard lock(memory_->mutex);
  if (memory_->archives.contains(pathKey(path))) return;
  if (memory_->archives.size() == kMostArchives) {
    throw Error(fmt::format("the limit of {} archives has been reached", kMostArchives));
  }
  Found found = search(normalisePath(path), false);
  if (found.source == nullptr) throw Error("there is no such file");
  found.archive = std::make_shared<Archive>(found.source->open(found.file),
                                            normalisePath(folderOf(normalisePath(path))), start);
  memory_->archives.emplace(pathKey(path), std::move(found));
  memory_->noteChange();
}

void FileSystem::reset() {
  const std::lock_guard lock(memory_->mutex);
  memory_->noteChange();
  memory_->archives.clear();
  memory_->saveSpace.reset();
}

unsigned FileSystem::revision() const { return memory_->revision; }

std::string FileSystem::windowsPath(std::string_view path) const {
  return path.empty() ? "" : "C:/" + rootName_ + normalisePath(path);
}

std::string FileSystem::displayName(std::string_view path) const {
  const Found found = find(path);
  if (found.source == nullptr) return normalisePath(path).substr(1);
  const std::string name = found.source->displayName(found.file);
  return found.archive ? name + "/" + found.packed->folder + found.packed->name : name;
}

}  // namespace tamaya::files
