#include <fstream>

#include "files/disk.hpp"
#include "files/source.hpp"

namespace tamaya::files {
namespace {

namespace fs = std::filesystem;

class DiskSource : public Source {
 public:
  explicit DiskSource(const fs::path& top) : top_(fs::absolute(top)) {}

  std::optional<std::string> findFile(const std::string& path) const override {
    std::error_code error;
    const std::optional<fs::path> found = find(path);
    return found && fs::is_regular_file(*found, error) ? std::optional(found->string()) : std::nullopt;
  }

  std::optional<std::string> read(const std::string& file) const override { return readFromDisk(file); }

  std::unique_ptr<std::istream> open(const std::string& file) const override {
    return std::make_unique<std::ifstream>(file, std::ios::binary);
  }

  std::string displayName(const std::string& file) const override { return nameForUser(file); }

  std::vector<Entry> list(const std::string& folder) const override {
    std::vector<Entry> entries;
    const std::optional<fs::path> found = find(folder);
    if (!found) return entries;
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(*found, error)) {
      std::string name = entry.path().filename().string();
      const bool isFolder = entry.is_directory(error);
      // A link to a folder can make a loop, and a backslash would be read as a slash.
      if (entry.is_symlink(error) && (isFolder || !liesWithin(entry, top_))) continue;
      if (name.find('\\') == std::string::npos && !isDraft(entry))
        entries.push_back({std::move(name), isFolder});
    }
    return entries;
  }

 private:
  std::optional<fs::path> find(const std::string& path) const {
    std::optional<fs::path> found = findOnDisk(top_, path);
    if (found && !liesWithin(*found, top_)) return std::nullopt;
    return found;
  }

  fs::path top_;
};

}  // namespace

std::shared_ptr<const Source> diskSource(const fs::path& folder) {
  return std::make_shared<DiskSource>(folder);
}

}  // namespace tamaya::files
