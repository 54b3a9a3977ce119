#include "files/disk.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <memory>

#include "base/error.hpp"
#include "base/text.hpp"

namespace tamaya::files {

namespace fs = std::filesystem;

std::optional<std::string> readFromDisk(const fs::path& file) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(file, error);
  if (error) return std::nullopt;
  if (size > kLargestFile) {
    throw Error(fmt::format("{} is larger than the limit of {} MiB", file.string(), kLargestFile >> 20));
  }
  std::string bytes(size, '\0');
  if (!std::ifstream(file, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size))) {
    return std::nullopt;
  }
  return bytes;
}

void writeToDisk(const fs::path& file, std::string_view bytes) {
  if (file.has_parent_path()) fs::create_directories(file.parent_path());
  const fs::path draft = file.parent_path() / fmt::format(".tamaya-{}.tmp", getpid());
  fs::remove(draft);
  try {
    const auto close = [](std::FILE* opened) { std::fclose(opened); };
    const std::unique_ptr<std::FILE, decltype(close)> stream(std::fopen(draft.c_str(), "wbx"));
    if (!stream || std::fwrite(bytes.data(), 1, bytes.size(), stream.get()) != bytes.size() ||
        std::fflush(stream.get()) != 0 || fsync(fileno(stream.get())) != 0) {
      throw std::system_error(errno, std::generic_category(), "cannot write " + file.string());
    }
    fs::rename(draft, file);
  } catch (const std::system_error&) {
    std::error_code ignored;
    fs::remove(draft, ignored);
    throw;
  }
}

std::optional<fs::path> findOnDisk(const fs::path& folder, const fs::path& relative) {
  std::error_code error;
  if (fs::exists(folder / relative, error)) return folder / relative;
  if (relative.empty()) return std::nullopt;
  const std::string wanted = lowerCase(relative.begin()->string());
  fs::path rest;
  std::for_each(std::next(relative.begin()), relative.end(), [&](const fs::path& part) { rest /= part; });
  if (wanted == ".." || wanted == ".") return rest.empty() ? std::nullopt : findOnDisk(folder / wanted, rest);
  // Several names may differ only in case. The least wins, whatever the order on disk.
  std::optional<fs::path> found;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    if (lowerCase(entry.path().filename().string()) != wanted) continue;
    const auto candidate = rest.empty() ? entry.path() : findOnDisk(entry.path(), rest);
    if (candidate && (!found || *candidate < *found)) found = candidate;
  }
  return found;
}

bool liesWithin(const fs::path& path, const fs::path& folder) {
  std::error_code error;
  const fs::path way = fs::relative(path, folder, error);
  return !error && !way.empty() && *way.begin() != "..";
}

std::string nameForUser(const fs::path& file) {
  std::error_code error;
  const fs::path here = fs::current_path(error);
  return (liesWithin(file, here) ? fs::relative(file, here, error) : file.lexically_normal()).string();
}

}  // namespace tamaya::files
