#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "files/file_system.hpp"

namespace tamaya::files {

// Where a script or folder that the user named stands in its game.
struct GameLocation {
  // The Danmakufu folder, the top of a bare script folder, or the zip that holds either.
  std::filesystem::path folder;
  // The game's own folders; the caller adds the stock files after them.
  std::vector<Mount> mounts;
  // The virtual path of what the user named.
  std::string target;
  bool isFolder = false;
};

// `path` may be a zip, or lead into one. Throws Error if it does not exist.
GameLocation locateGame(const std::filesystem::path& path);

}  // namespace tamaya::files
