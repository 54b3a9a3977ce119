#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>

#include "files/source.hpp"

namespace tamaya::files {

inline constexpr std::uint64_t kLargestUnpackedZip = std::uint64_t{8} << 30;

// The zip, told by content, that `path` names or leads into.
std::optional<std::filesystem::path> zipAround(const std::filesystem::path& path);

// Files are unpacked into memory as they are read. Names that climb out of the zip are left out.
// Throws Error if it is damaged or past a limit.
std::shared_ptr<const Source> zipSource(const std::filesystem::path& zip);

}  // namespace tamaya::files
