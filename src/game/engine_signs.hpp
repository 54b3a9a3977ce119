#pragma once

#include "game/detection.hpp"

namespace tamaya::game {

// What the engine that a game ships, or the files that this left in the game's root, say of its dialect.
std::optional<DialectChoice> engineSign(const files::FileSystem& ownFiles);

}  // namespace tamaya::game
