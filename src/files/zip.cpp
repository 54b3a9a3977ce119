#include "files/zip.hpp"

#include <fmt/core.h>
#include <unzip.h>

#include <array>
#include <fstream>
#include <map>
#include <mutex>
#include <sstream>

#include "base/error.hpp"
#include "base/memory.hpp"
#include "base/text.hpp"
#include "files/compression.hpp"
#include "files/disk.hpp"
#include "files/path.hpp"

namespace tamaya::files {
namespace {

namespace fs = std::filesystem;

class ZipSource : public Source {
 public:
  explicit ZipSource(const fs::path& zip) : name_(nameForUser(zip)), zip_(unzOpen64(zip.c_str()), unzClose) {
    unz_global_info64 whole{};
    if (unzGetGlobalInfo64(zip_.get(), &whole) != UNZ_OK) refuse("it is damaged or cut short");
    if (whole.number_entry > kMostPackedFiles) {
      refuse(fmt::format("it holds more files than the limit of {}", kMostPackedFiles));
    }
    std::uint64_t total = 0;
    for (std::uint64_t index = 0; index < whole.number_entry; ++index) {
      if (index > 0 && unzGoToNextFile(zip_.get()) != UNZ_OK) refuse("its list of files is damaged");
      total += std::min(addCurrentFile(), kLargestUnpackedZip + 1);
      if (total > kLargestUnpackedZip) {
        refuse(fmt::format("it unpacks to more than the limit of {} GiB", kLargestUnpackedZip >> 30));
      }
    }
  }

  std::optional<std::string> findFile(const std::string& path) const override {
    std::string key = lowerCase(path);
    return files_.contains(key) ? std::optional(std::move(key)) : std::nullopt;
  }

  std::optional<std::string> read(const std::string& key) const override {
    const File& file = files_.at(key);
    const auto refusal = [&](std::string_view cause) {
      return Error(fmt::format("cannot unpack {}: {}", displayName(key), cause));
    };
    if (file.isEncrypted) throw refusal("it needs a password");
    if (file.size > kLargestPackedFile) {
      throw refusal(fmt::format("it is larger than the limit of {} MiB", kLargestPackedFile >> 20));
    }
    requireMemory(file.size);
    const std::lock_guard lock(reading_);
    if (unzGoToFilePos64(zip_.get(), &file.position) != UNZ_OK || unzOpenCurrentFile(zip_.get()) != UNZ_OK) {
      throw refusal("it is damaged, or packed by another method than Deflate");
    }
    std::string bytes(file.size, '\0');
    const int count = unzReadCurrentFile(zip_.get(), bytes.data(), bytes.size());
    if (unzCloseCurrentFile(zip_.get()) != UNZ_OK || count != std::ssize(bytes))
      throw refusal("it is damaged");
    return bytes;
  }

  std::unique_ptr<std::istream> open(const std::string& key) const override {
    return std::make_unique<std::istringstream>(*read(key));
  }

  std::string displayName(const std::string& key) const override { return name_ + "/" + files_.at(key).path; }

  std::vector<Entry> list(const std::string& folder) const override {
    const std::string prefix = folder.empty() ? "" : lowerCase(folder) + "/";
    std::vector<Entry> entries;
    auto next = files_.lower_bound(prefix);
    while (next != files_.end() && next->first.starts_with(prefix)) {
      const std::size_t slash = next->first.find('/', prefix.size());
      const bool isFolder = slash != std::string::npos;
      entries.push_back({next->second.path.substr(0, slash).substr(prefix.size()), isFolder});
      // '0' follows '/', so this passes over all that the folder holds.
      next = isFolder ? files_.lower_bound(next->first.substr(0, slash) + '0') : std::next(next);
    }
    return entries;
  }

 private:
  struct File {
    std::string path;
    unz64_file_pos position{};
    std::uint64_t size = 0;
    bool isEncrypted = false;
  };

  [[noreturn]] void refuse(std::string_view cause) const {
    throw Error(fmt::format("cannot open {}: {}", name_, cause));
  }

  // Returns its unpacked size.
  std::uint64_t addCurrentFile() {
    unz_file_info64 info{};
    std::array<char, kLongestPath> rawName{};
    File file;
    if (unzGetCurrentFileInfo64(zip_.get(), &info, rawName.data(), rawName.size(), nullptr, 0, nullptr, 0) !=
            UNZ_OK ||
        unzGetFilePos64(zip_.get(), &file.position) != UNZ_OK) {
      refuse("its list of files is damaged");
    }
    if (info.size_filename >= rawName.size()) return 0;
    // Decoded first, because the second byte of a CP932 character can be a backslash.
    const std::string name = toUtf8(decodeText({rawName.data(), info.size_filename}));
    const std::string path = normalisePath(name);
    const bool isLeftByMacOs = path.starts_with("/__MACOSX/");
    if (fileNameOf(name).empty() || path == "/" || !isValidPath(path) || isLeftByMacOs) return 0;
    file.path = path.substr(1);
    file.size = info.uncompressed_size;
    file.isEncrypted = (info.flag & 1) != 0;
    files_.try_emplace(lowerCase(file.path), file);
    return file.size;
  }

  std::string name_;
  std::unique_ptr<void, decltype(&unzClose)> zip_;
  mutable std::mutex reading_;
  // By path in lower case.
  std::map<std::string, File> files_;
};

bool isZip(const fs::path& file) {
  std::error_code error;
  std::string start(4, '\0');
  return fs::is_regular_file(file, error) && std::ifstream(file, std::ios::binary).read(start.data(), 4) &&
         start == "PK\3\4";
}

}  // namespace

std::optional<fs::path> zipAround(const fs::path& path) {
  for (fs::path outer = path; outer.has_relative_path(); outer = outer.parent_path()) {
    if (isZip(outer)) return outer;
  }
  return std::nullopt;
}

std::shared_ptr<const Source> zipSource(const fs::path& zip) { return std::make_shared<ZipSource>(zip); }

}  // namespace tamaya::files
