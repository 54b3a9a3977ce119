#include "files/path.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace tamaya::files {
namespace {

constexpr std::string_view kSlashes = "/\\";

constexpr auto isSlash = [](char letter) { return letter == '/' || letter == '\\'; };

}  // namespace

std::string normalisePath(std::string_view path) {
  if (path.size() > 2 && path[1] == ':' && isSlash(path[2])) {
    path = {std::find_if(std::find_if_not(path.begin() + 2, path.end(), isSlash), path.end(), isSlash),
            path.end()};
  }
  std::string result;
  result.reserve(path.size() + 1);
  while (!path.empty()) {
    const std::string_view part(path.begin(), std::find_if(path.begin(), path.end(), isSlash));
    path.remove_prefix(std::min(part.size() + 1, path.size()));
    if (part == ".." && !result.empty() && !result.ends_with("/..")) {
      result.erase(result.rfind('/'));
    } else if (!part.empty() && part != ".") {
      (result += '/') += part;
    }
  }
  if (result.empty()) result += '/';
  return result;
}

bool isValidPath(std::string_view normalised) {
  return normalised.size() <= kLongestPath && std::ranges::count(normalised, '/') <= kDeepestPath &&
         normalised != "/.." && !normalised.starts_with("/../") && normalised.find('\0') == std::string::npos;
}

std::optional<std::string> pathBelow(const std::string& path, const std::string& folder) {
  if (folder == "/") return path.substr(1);
  if (!lowerCase(path + "/").starts_with(lowerCase(folder + "/"))) return std::nullopt;
  return path.substr(std::min(folder.size() + 1, path.size()));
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

std::string homeOf(const std::string& key) {
  constexpr std::string_view kScripts = "/script/";
  const std::size_t end = key.starts_with(kScripts) ? key.find('/', kScripts.size()) : std::string::npos;
  return end != std::string::npos ? key.substr(0, end) : "/";
}

std::size_t sharedFolders(std::string_view path, std::string_view other) {
  const auto end = std::mismatch(path.begin(), path.end(), other.begin(), other.end()).first;
  return std::count(path.begin(), end, '/');
}

std::string pathKey(std::string_view path) { return lowerCase(normalisePath(path)); }

}  // namespace tamaya::files
