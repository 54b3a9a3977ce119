#pragma once

// Virtual paths are UTF-8, and "/" is the Danmakufu folder: "/script/boss/main.dnh".

#include <optional>
#include <string>
#include <string_view>

namespace tamaya::files {

// Rooted, with forward slashes, and without ".", "..", doubled or closing slashes.
// A drive and the folder after it stand for the root: see FileSystem::windowsPath.
// A path that climbs above the root keeps its leading "/..", and so names no file.
std::string normalisePath(std::string_view path);

inline constexpr std::size_t kLongestPath = 1024;
inline constexpr int kDeepestPath = 48;

// Whether a normalised path stays under the root and within the limits.
bool isValidPath(std::string_view normalised);

// The part of a normalised path below a normalised folder, if it lies there.
std::optional<std::string> pathBelow(const std::string& path, const std::string& folder);

// As headers and includes have it: "./" and "../" start at the folder of `fromFile`, all else at the root.
std::string resolvePath(std::string_view path, std::string_view fromFile);

// Up to and including the last slash.
std::string folderOf(std::string_view path);
std::string fileNameOf(std::string_view path);
// The file name without its extension.
std::string stemOf(std::string_view path);

// For a key: the folder of its download, as each has one of its own under script/.
std::string homeOf(const std::string& key);
// How many folders two paths have in common at their start, the root among them.
std::size_t sharedFolders(std::string_view path, std::string_view other);

// Equal for all spellings of one path.
std::string pathKey(std::string_view path);

}  // namespace tamaya::files
