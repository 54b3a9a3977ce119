#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "files/path.hpp"

namespace tamaya::files {

// A real folder, shown at a virtual path.
struct Mount {
  std::string at;
  std::filesystem::path folder;
  // An alias answers for paths that scripts name, but adds nothing to listings.
  bool isAlias = false;
};

struct Entry {
  std::string path;
  bool isFolder = false;
};

// All that a game can read and write: its saves, laid over folders that are only read.
// Paths are virtual (see path.hpp), in any spelling and letter case. None leads out of the mounts.
class FileSystem {
 public:
  // Earlier mounts hide later ones. With no `saveFolder`, writes fail.
  explicit FileSystem(std::vector<Mount> mounts, std::filesystem::path saveFolder = {});

  bool isFile(std::string_view path) const;
  std::optional<std::string> read(std::string_view path) const;
  // Decoded by decodeText.
  std::optional<std::u16string> readText(std::string_view path) const;

  // What lies directly in a folder, by name.
  std::vector<Entry> list(std::string_view folder) const;
  // The files at any depth under a folder, each folder's in the order of list().
  std::vector<std::string> filesUnder(std::string_view folder) const;

  // Replaces a file of the save folder atomically. Throws Error with the cause.
  void write(std::string_view path, std::string_view bytes);

  // The name to show in a message: the real file, so that an editor can open it.
  std::string displayName(std::string_view path) const;

 private:
  std::optional<std::filesystem::path> findFile(std::string_view path) const;

  std::vector<Mount> mounts_;
  std::filesystem::path saveFolder_;
};

}  // namespace tamaya::files
