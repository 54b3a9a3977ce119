#pragma once

#include <filesystem>
#include <istream>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace tamaya::files {

struct Entry {
  std::string path;
  bool isFolder = false;
};

// A tree of files that can be mounted. Paths are relative to its top, normalised, and in any letter case.
class Source {
 public:
  virtual ~Source() = default;

  // The source's own name for a file, which the three calls below take.
  virtual std::optional<std::string> findFile(const std::string& path) const = 0;
  // Nothing if the file has gone. Throws Error if it is too large or damaged.
  virtual std::optional<std::string> read(const std::string& file) const = 0;
  // For a file of which only parts are wanted. Throws as read() does.
  virtual std::unique_ptr<std::istream> open(const std::string& file) const = 0;
  virtual std::string displayName(const std::string& file) const = 0;

  // Each entry's path is its name alone.
  virtual std::vector<Entry> list(const std::string& folder) const = 0;
};

// A real folder. Links that lead out of it are not followed.
std::shared_ptr<const Source> diskSource(const std::filesystem::path& folder);

}  // namespace tamaya::files
