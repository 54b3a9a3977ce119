#include "files/archive.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "base/memory.hpp"
#include "base/text.hpp"
#include "files/bytes.hpp"
#include "files/compression.hpp"
#include "files/path.hpp"
#include "files/scrambled_archive.hpp"

namespace tamaya::files {
namespace {

constexpr std::string_view kSignature = "ArchiveFile";
constexpr std::size_t kHeaderSize = kSignature.size() + 9;
constexpr std::string_view kPackSignature("PACK_FILE\0", 10);
constexpr std::string_view kCompressedSignature("COMPRESS_ZIP\0", 13);

Archive::File parseEntry(std::string_view bytes) {
  constexpr std::size_t kNumbersSize = 24;
  // Early builds wrote their names with one byte to a character, which the entry's size gives away.
  ByteReader narrow(bytes);
  const std::size_t folderLength = narrow.takeCounted().size();
  const bool isNarrow = kNumbersSize + folderLength + narrow.read<std::uint32_t>() == bytes.size();

  ByteReader reader(bytes);
  const auto text = [&] {
    return toUtf8(isNarrow ? decodeText(reader.takeCounted()) : utf16From(reader.takeCounted(2)));
  };
  return {.folder = text(),
          .name = text(),
          .isCompressed = reader.read<std::uint32_t>() != 0,
          .size = reader.read<std::uint32_t>(),
          .storedSize = reader.read<std::uint32_t>(),
          .offset = reader.read<std::uint32_t>()};
}

std::uint32_t readCount(ByteReader& reader) {
  const auto count = reader.read<std::uint32_t>();
  if (count > kMostPackedFiles) {
    throw Error(fmt::format("it holds more files than the limit of {}", kMostPackedFiles));
  }
  return count;
}

}  // namespace

std::string Archive::Key::unscramble(std::string bytes) {
  if (next == 0 && step == 0) return bytes;
  for (char& byte : bytes) {
    byte = static_cast<char>(byte ^ next);
    next += step;
  }
  return bytes;
}

Archive::Archive(std::unique_ptr<std::istream> stream, std::string folder, std::uint64_t start)
    : stream_(std::move(stream)), folder_(std::move(folder)), start_(start) {
  const std::uint64_t whole = std::max<std::streamoff>(stream_->seekg(0, std::ios::end).tellg(), 0);
  size_ = whole - std::min(whole, start);
  if (const auto index = readScrambledIndex(
          [this](std::uint64_t offset, std::uint64_t size) { return readRange(offset, size); }, size_)) {
    hasWholePaths_ = index->hasWholePaths;
    for (const File& file : index->files)
      files_.emplace(lowerCase(hasWholePaths_ ? file.folder + file.name : file.name), file);
    return;
  }
  const std::string header = readRange(0, std::min<std::uint64_t>(kHeaderSize, size_));
  if (header.starts_with(kPackSignature)) {
    readPackIndex();
    return;
  }
  if (!header.starts_with(kSignature)) throw Error("it is not a Danmakufu archive");
  ByteReader reader(std::string_view(header).substr(kSignature.size()));
  const std::uint32_t count = readCount(reader);
  const bool isCompressed = reader.read<char>() != 0;
  const auto storedSize = reader.read<std::uint32_t>();
  // Nothing states the size of a plain index.
  const std::string index = isCompressed
                                ? inflated(readRange(kHeaderSize, storedSize), kLargestIndex)
                                : readRange(kHeaderSize, std::min(size_ - kHeaderSize, kLargestIndex));
  ByteReader entries(index);
  for (std::uint32_t done = 0; done < count; ++done) {
    const File file = parseEntry(entries.takeCounted());
    files_.emplace(lowerCase(file.name), file);
  }
}

// In 0.12m's format, it is a file's first bytes that tell whether it is compressed.
void Archive::readPackIndex() {
  constexpr std::uint32_t kPrefixSize = kCompressedSignature.size() + sizeof(std::uint32_t);
  const std::string index = readRange(0, std::min(size_, kLargestIndex));
  ByteReader entries(std::string_view(index).substr(kPackSignature.size()));
  for (std::uint32_t left = readCount(entries); left > 0; --left) {
    const std::string_view name = entries.takeCounted();
    File file;
    file.name = toUtf8(decodeText(name.substr(0, name.find('\0'))));
    file.offset = entries.read<std::uint32_t>();
    file.size = file.storedSize = entries.read<std::uint32_t>();
    const std::string prefix = file.size >= kPrefixSize ? readRange(file.offset, kPrefixSize) : "";
    file.isCompressed = prefix.starts_with(kCompressedSignature);
    if (file.isCompressed) {
      file.size =
          ByteReader(std::string_view(prefix).substr(kCompressedSignature.size())).read<std::uint32_t>();
      file.offset += kPrefixSize;
      file.storedSize -= kPrefixSize;
    }
    files_.emplace(lowerCase(file.name), file);
  }
}

const Archive::File* Archive::find(const std::string& path) const {
  if (hasWholePaths_) {
    const std::optional<std::string> below = pathBelow(path, folder_);
    const auto found = below ? files_.find(lowerCase(*below)) : files_.end();
    return found != files_.end() ? &found->second : nullptr;
  }
  const std::string name = fileNameOf(path);
  const auto [first, last] = files_.equal_range(lowerCase(name));
  // The original tells names apart by their case, so another case counts only when nothing else does.
  const bool hasExact =
      std::any_of(first, last, [&](const auto& entry) { return entry.second.name == name; });
  std::vector<const File*> matches;
  for (auto entry = first; entry != last; ++entry) {
    if (!hasExact || entry->second.name == name) matches.push_back(&entry->second);
  }
  if (matches.size() == 1) return matches[0];
  const std::string lowerPath = lowerCase(path);
  for (const File* file : matches) {
    if (lowerPath.find(lowerCase(file->folder)) != std::string::npos) return file;
  }
  return nullptr;
}

std::vector<std::string> Archive::paths() const {
  std::vector<std::string> all;
  all.reserve(files_.size());
  for (const auto& [name, file] : files_) all.push_back(file.folder + file.name);
  return all;
}

std::string Archive::read(const File& file) {
  Key key = file.key;
  if (!file.isCompressed) return key.unscramble(readRange(file.offset, file.size));
  if (file.size == 0) return {};
  return inflated(key.unscramble(readRange(file.offset, file.storedSize)),
                  std::min<std::uint64_t>(file.size, kLargestPackedFile));
}

std::string Archive::readRange(std::uint64_t offset, std::uint64_t size) {
  if (offset + size > size_) throw Error("the archive is cut short");
  if (size > kLargestPackedFile) {
    throw Error(fmt::format("it is larger than the limit of {} MiB", kLargestPackedFile >> 20));
  }
  requireMemory(size);
  std::string bytes(size, '\0');
  stream_->clear();
  if (!stream_->seekg(static_cast<std::streamoff>(start_ + offset)).read(bytes.data(), std::ssize(bytes))) {
    throw Error("the archive cannot be read");
  }
  return bytes;
}

}  // namespace tamaya::files
