#pragma once

#include <filesystem>

namespace tamaya::files {

// Whether a folder holds much besides a game, as the home folder and Downloads do.
bool isUsersOwn(const std::filesystem::path& folder);

}  // namespace tamaya::files
