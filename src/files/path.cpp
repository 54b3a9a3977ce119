#include "files/path.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace tamaya::files {
namespace {

constexpr std::string_view kSlashes = "/\\";

}  // namespace

std::string normalisePath(std::string_view path) {
  std::string result;
  while (!path.empty()) {
    const std::string_view part = path.substr(0, path.find_first_of(kSlashes));
    path.remove_prefix(std::min(part.size() + 1, path.size()));
    if (part == ".." && !result.empty() && !result.ends_with("/..")) {
      result.erase(result.rfind('/'));
    } else if (!part.empty() && part != ".") {
      result.append("/").append(part);
    }
  }
  return result.empty() ? "/" : result;
}

std::string resolvePath(std::string_view path, std::string_view fromFile) {
  const std::string_view first = path.substr(0, path.find_first_of(kSlashes));
  if (first != "." && first != "..") return normalisePath(path);
  return normalisePath(folderOf(fromFile).append(path));
}

std::string folderOf(std::string_view path) {
  return std::string(path.substr(0, path.find_last_of(kSlashes) + 1));
}

std::string fileNameOf(std::string_view path) {
  return std::string(path.substr(path.find_last_of(kSlashes) + 1));
}

std::string stemOf(std::string_view path) {
  const std::string name = fileNameOf(path);
  return name.substr(0, name.rfind('.'));
}

std::string pathKey(std::string_view path) { return lowerCase(normalisePath(path)); }

}  // namespace tamaya::files
