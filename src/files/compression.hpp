#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace tamaya::files {

// For zips and archives alike.
inline constexpr std::size_t kMostPackedFiles = 200'000;
inline constexpr std::uint64_t kLargestPackedFile = std::uint64_t{512} << 20;

// Unpacks a zlib stream. Throws Error if it is damaged, or gives more than `limit` bytes.
std::string inflated(std::string_view packed, std::size_t limit);
// Whether it gives more than `limit` bytes before it ends or breaks off. They are not kept.
bool inflatesPast(std::string_view packed, std::size_t limit);

}  // namespace tamaya::files
