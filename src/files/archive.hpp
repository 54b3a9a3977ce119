#pragma once

#include <cstdint>
#include <istream>
#include <map>
#include <memory>
#include <string>

namespace tamaya::files {

// A .dat file that the archiver of ph3 or of 0.12m made.
class Archive {
 public:
  struct File {
    // With a closing slash, or empty.
    std::string folder;
    std::string name;
    bool isCompressed = false;
    std::uint32_t size = 0;
    std::uint32_t storedSize = 0;
    std::uint32_t offset = 0;
  };

  // Reads the index. Throws Error with the cause.
  explicit Archive(std::unique_ptr<std::istream> stream);

  // The file that answers for a normalised path, or null. The name alone decides, unless several files
  // have it: then the first wins whose folder occurs in the path.
  const File* find(const std::string& path) const;

  // Throws Error with the cause.
  std::string read(const File& file);

 private:
  void readPackIndex();
  std::string readRange(std::uint64_t offset, std::uint64_t size);

  std::unique_ptr<std::istream> stream_;
  std::uint64_t size_ = 0;
  // By name in lower case. Those of one name are in the order of the index.
  std::multimap<std::string, File> files_;
};

}  // namespace tamaya::files
