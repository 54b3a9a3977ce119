#pragma once

#include <cstddef>

namespace tamaya {

// The originals are 32-bit programs, and so never had much more for a game.
inline constexpr std::size_t kMostMemory = std::size_t{1536} << 20;

// Throws Error if the process, grown by that many bytes, would hold more than kMostMemory.
void checkMemory(std::size_t moreBytes = 0);

// To be called before an allocation whose size a game chooses. Small ones are left to Work's reviews.
inline void requireMemory(std::size_t bytes) {
  if (bytes >= std::size_t{1} << 20) checkMemory(bytes);
}

}  // namespace tamaya
