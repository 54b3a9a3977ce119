#include "files/disk.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <memory>
#include <random>
#include <set>

#include "base/error.hpp"
#include "base/memory.hpp"
#include "base/text.hpp"

namespace tamaya::files {

namespace fs = std::filesystem;

namespace {

constexpr std::string_view kDraftPrefix = ".tamaya-draft-";

// Some file systems cannot sync a folder, and need not.
void syncFolder(const fs::path& folder, int (*sync)(int)) {
  const int opened = open(folder.c_str(), O_RDONLY | O_DIRECTORY);
  sync(opened);
  close(opened);
}

// Those of a folder's entries that differ from `name` in letter case at most.
std::vector<fs::path> spellingsOf(const fs::path& folder, const fs::path& name) {
  if (name == ".." || name == "." || name.empty()) return {folder / name};
  const std::string wanted = lowerCase(name.string());
  std::vector<fs::path> found;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    if (lowerCase(entry.path().filename().string()) == wanted) found.push_back(entry.path());
  }
  std::sort(found.begin(), found.end());
  return found;
}

}  // namespace

std::optional<std::string> readFromDisk(const fs::path& file) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(file, error);
  if (error) return std::nullopt;
  if (size > kLargestFile) {
    throw Error(fmt::format("{} is larger than the limit of {} MiB", file.string(), kLargestFile >> 20));
  }
  requireMemory(size);
  std::string bytes(size, '\0');
  if (!std::ifstream(file, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size))) {
    return std::nullopt;
  }
  return bytes;
}

void writeToDisk(const fs::path& file, std::string_view bytes, bool syncs) {
  const fs::path folder = fs::absolute(file).parent_path();
  fs::create_directories(folder);
  // Not the process's number: two games can share that, even from different containers.
  std::random_device random;
  const fs::path draft = folder / fmt::format("{}{:08x}{:08x}", kDraftPrefix, random(), random());
  try {
    const auto close = [](std::FILE* opened) { std::fclose(opened); };
    const std::unique_ptr<std::FILE, decltype(close)> stream(std::fopen(draft.c_str(), "wbx"));
    if (!stream || std::fwrite(bytes.data(), 1, bytes.size(), stream.get()) != bytes.size() ||
        std::fflush(stream.get()) != 0 || (syncs && fsync(fileno(stream.get())) != 0)) {
      throw std::system_error(errno, std::generic_category(), "cannot write " + file.string());
    }
    fs::rename(draft, file);
    if (syncs) syncFolder(folder, fsync);
  } catch (const std::system_error&) {
    std::error_code ignored;
    fs::remove(draft, ignored);
    throw;
  }
}

void syncDisk(const fs::path& folder) { syncFolder(folder, syncfs); }

bool isDraft(const fs::path& file) { return file.filename().string().starts_with(kDraftPrefix); }

std::optional<fs::path> findOnDisk(const fs::path& folder, const fs::path& relative) {
  std::error_code error;
  if (fs::exists(folder / relative, error)) return folder / relative;
  if (relative.empty()) return std::nullopt;
  // Several names may differ only in case. The least wins, whatever the order on disk.
  std::vector<fs::path> ways = {folder};
  for (const fs::path& part : relative) {
    std::vector<fs::path> longer;
    // Links can lead to one folder by ever more ways.
    std::set<fs::path> seen;
    for (const fs::path& way : ways) {
      if (ways.size() > 1 && !seen.insert(fs::canonical(way, error)).second) continue;
      for (fs::path& next : spellingsOf(way, part)) longer.push_back(std::move(next));
    }
    ways = std::move(longer);
  }
  return ways.empty() ? std::nullopt : std::optional(ways.front());
}

bool liesWithin(const fs::path& path, const fs::path& folder) {
  std::error_code error;
  const fs::path way = fs::relative(path, folder, error);
  return !error && !way.empty() && *way.begin() != "..";
}

std::string nameForUser(const fs::path& file) {
  std::error_code error;
  // By the names alone: asking the disk about each folder on the way made checking a game a third slower.
  const fs::path normal = file.lexically_normal();
  const fs::path way = normal.lexically_relative(fs::current_path(error));
  return (way.empty() || *way.begin() == ".." ? normal : way).string();
}

}  // namespace tamaya::files
