#pragma once

#include "game/detection.hpp"

namespace tamaya::game {

// A file that cannot be read gives no sign.
std::string bytesOrNothing(const files::FileSystem& files, const std::string& path);

// What the engine that a game ships, or the files that this left in the game's root, say of its dialect.
std::optional<DialectChoice> engineSign(const files::FileSystem& ownFiles);

}  // namespace tamaya::game
