#pragma once

// Virtual paths are UTF-8, and "/" is the Danmakufu folder: "/script/boss/main.dnh".

#include <string>
#include <string_view>

namespace tamaya::files {

// Rooted, with forward slashes, and without ".", "..", doubled or closing slashes.
// A path that climbs above the root keeps its leading "/..", and so names no file.
std::string normalisePath(std::string_view path);

// As headers and includes have it: "./" and "../" start at the folder of `fromFile`, all else at the root.
std::string resolvePath(std::string_view path, std::string_view fromFile);

// Up to and including the last slash.
std::string folderOf(std::string_view path);
std::string fileNameOf(std::string_view path);
// The file name without its extension.
std::string stemOf(std::string_view path);

// Equal for all spellings of one path.
std::string pathKey(std::string_view path);

}  // namespace tamaya::files
