#include "files/scrambled_archive.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "files/bytes.hpp"
#include "files/compression.hpp"
#include "files/path.hpp"

namespace tamaya::files {
namespace {

constexpr std::string_view kSignature("DNHARC\0\0", 8);

constexpr std::size_t kLongHeaderSize = 28;
// The newest builds state their version in 4 bytes that have this in their upper half, and the others in 8.
constexpr std::uint32_t kShortVersionMark = 621;
constexpr std::size_t kEntryNumbersSize = 15;

std::string readName(ByteReader& reader) { return toUtf8(utf16From(reader.takeCounted(2))); }

void addEntry(ScrambledIndex& index, std::string_view bytes) {
  ByteReader reader(bytes);
  Archive::File file;
  file.folder = readName(reader);
  index.hasWholePaths = reader.rest().size() == kEntryNumbersSize;
  if (index.hasWholePaths) {
    const std::string path = normalisePath("/" + file.folder).substr(1);
    file.folder = folderOf(path);
    file.name = fileNameOf(path);
  } else {
    file.name = readName(reader);
  }
  file.isCompressed = reader.read<std::uint8_t>() != 0;
  file.size = reader.read<std::uint32_t>();
  file.storedSize = reader.read<std::uint32_t>();
  file.offset = reader.read<std::uint32_t>();
  file.key = {reader.read<std::uint8_t>(), reader.read<std::uint8_t>()};
  index.files.push_back(std::move(file));
}

}  // namespace

std::optional<ScrambledIndex> readScrambledIndex(const RangeReader& readRange, std::uint64_t archiveSize) {
  if (archiveSize < kLongHeaderSize) return std::nullopt;
  // A build may have a key of its own, which the signature gives away.
  const std::string first = readRange(0, 2);
  Archive::Key key{static_cast<std::uint8_t>(first[0] ^ kSignature[0])};
  key.step = static_cast<std::uint8_t>((first[1] ^ kSignature[1]) - key.next);
  const std::string start = key.unscramble(readRange(0, kSignature.size() + 4));
  if (!start.starts_with(kSignature)) return std::nullopt;
  const bool isShort =
      ByteReader(std::string_view(start).substr(kSignature.size())).read<std::uint32_t>() >> 16 ==
      kShortVersionMark;
  const std::string header = key.unscramble(readRange(start.size(), isShort ? 12 : 16));
  ByteReader numbers(std::string_view(header).substr(isShort ? 0 : 4));
  const auto count = numbers.read<std::uint32_t>();
  const auto offset = numbers.read<std::uint32_t>();
  const auto size = numbers.read<std::uint32_t>();
  if (count > kMostPackedFiles)
    throw Error(fmt::format("it holds more files than the limit of {}", kMostPackedFiles));

  const std::string bytes = inflated(key.unscramble(readRange(offset, size)), Archive::kLargestIndex);
  ByteReader entries(bytes);
  ScrambledIndex index;
  for (std::uint32_t done = 0; done < count; ++done) addEntry(index, entries.takeCounted());
  return index;
}

}  // namespace tamaya::files
