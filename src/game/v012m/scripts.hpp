#pragma once

// What can be known of 0.12m's scripts without playing them.

#include <string>
#include <vector>

#include "game/game_folder.hpp"

namespace tamaya::game::v012m {

// Compiles every block of a file, and those of a plural's attacks. Throws Error.
void check(const files::FileSystem& files, const std::string& path);

// Those of its #Player line, in which FREE stands for all.
std::vector<ListedScript> playersFor(const GameFolder& folder, const script::Header& header);

// What GetPlayerType gives for the player at this path.
int playerTypeOf(const std::string& path);

}  // namespace tamaya::game::v012m
