#pragma once

#include <cstdint>
#include <istream>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace tamaya::files {

// A .dat file that the archiver of ph3, ph3sx or 0.12m made.
class Archive {
 public:
  static constexpr std::uint64_t kLargestIndex = 32 << 20;

  // Each byte is XORed with a number that grows by a step.
  struct Key {
    std::string unscramble(std::string bytes);

    std::uint8_t next = 0;
    std::uint8_t step = 0;
  };

  struct File {
    // With a closing slash, or empty.
    std::string folder;
    std::string name;
    bool isCompressed = false;
    std::uint32_t size = 0;
    std::uint32_t storedSize = 0;
    std::uint32_t offset = 0;
    Key key{};
  };

  // Reads the index of an archive that lies in `folder`, from `start` bytes into its file. Throws Error with
  // the cause.
  explicit Archive(std::unique_ptr<std::istream> stream, std::string folder = "/", std::uint64_t start = 0);

  // The file that answers for a normalised path, or null. The name alone decides, unless several files
  // have it: then the first wins whose folder occurs in the path. In archives of ph3sx 1.33 the whole path
  // decides.
  const File* find(const std::string& path) const;
  // Of all its files, from its folder.
  std::vector<std::string> paths() const;
  const std::string& folder() const { return folder_; }

  // Throws Error with the cause.
  std::string read(const File& file);

 private:
  void readPackIndex();
  std::string readRange(std::uint64_t offset, std::uint64_t size);

  std::unique_ptr<std::istream> stream_;
  std::string folder_;
  std::uint64_t start_;
  std::uint64_t size_ = 0;
  bool hasWholePaths_ = false;
  // By name in lower case. Those of one name are in the order of the index.
  std::multimap<std::string, File> files_;
};

}  // namespace tamaya::files
