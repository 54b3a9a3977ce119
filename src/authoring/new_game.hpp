#pragma once

#include <filesystem>
#include <vector>

#include "script/header.hpp"

namespace tamaya::authoring {

// Writes a small game, titled after its folder, and gives its files: the one to start comes first.
// Throws std::runtime_error, having written nothing, if one of them exists already.
std::vector<std::filesystem::path> writeNewGame(const std::filesystem::path& folder, script::ScriptKind kind,
                                                const std::filesystem::path& contentFolder);

}  // namespace tamaya::authoring
