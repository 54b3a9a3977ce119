#pragma once

// The .dat files of ph3sx's archiver, whose every byte is scrambled.

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "files/archive.hpp"

namespace tamaya::files {

struct ScrambledIndex {
  std::vector<Archive::File> files;
  // Each file answers for one path below the archive's folder. Until 1.32 they are found by name, as in ph3.
  bool hasWholePaths = false;
};

using RangeReader = std::function<std::string(std::uint64_t offset, std::uint64_t size)>;

// Nothing if the archive is of another kind. Throws Error if it is damaged.
std::optional<ScrambledIndex> readScrambledIndex(const RangeReader& readRange, std::uint64_t archiveSize);

}  // namespace tamaya::files
