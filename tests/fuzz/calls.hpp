#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "fuzz/arena.hpp"

namespace tamaya::fuzz {

// Plays a game whose scripts call built-ins with odd values, and on objects of every kind. The input picks
// the built-ins, the values, and the script or event that calls. A call that is refused is left out of the
// next try.
void playCalls(const Arena& arena, std::string_view input);

// Inputs that between them call each built-in of the dialect a few times.
std::vector<std::string> callsOfEachBuiltin(const game::Dialect& dialect, unsigned seed);

}  // namespace tamaya::fuzz
