#pragma once

#include <cstddef>

namespace tamaya {

// The originals are 32-bit programs, and so never had much more for a game.
inline constexpr std::size_t kMostMemory = std::size_t{1536} << 20;

// Throws Error if the process, grown by that many bytes, would hold more than kMostMemory.
void requireMemory(std::size_t moreBytes);

}  // namespace tamaya
