#include "api/untyped_record.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "api/area_record.hpp"

namespace tamaya::api {
namespace {

// 621, then 1.4.0.1. The newest builds have 32 bits, in which 621 is the upper half.
constexpr std::uint64_t kVersion = 0x26D0010004000001;
constexpr std::uint16_t kMarkOfVersion = 621;

bool hasShortVersion(std::string_view afterSignature) {
  return files::ByteReader(afterSignature).read<std::uint32_t>() >> 16 == kMarkOfVersion;
}

template <class Visit>
void forEachEntry(std::string_view record, Visit visit) {
  files::ByteReader reader(record);
  const auto count = reader.read<std::uint32_t>();
  if (count > files::Record::kMostEntries)
    throw Error(fmt::format("it has more entries than the limit of {}", files::Record::kMostEntries));
  for (std::uint32_t index = 0; index < count; ++index) {
    const std::string_view key = reader.takeCounted();
    visit(key, reader.takeCounted());
  }
}

}  // namespace

files::Record parseUntyped(std::string_view bytes) {
  files::Record record;
  forEachEntry(bytes, [&](std::string_view key, std::string_view entry) {
    record.setBytes(std::string(key), std::string(entry));
  });
  return record;
}

std::string_view bodyOf(std::string_view file, std::string_view signature) {
  if (!file.starts_with(signature))
    throw Error(fmt::format("it does not start with \"{}\"", signature.substr(0, signature.find('\0'))));
  files::ByteReader reader(file.substr(signature.size()));
  if (hasShortVersion(reader.rest())) return reader.rest().substr(sizeof(std::uint32_t));
  if (reader.read<std::uint64_t>() >> 52 != kMarkOfVersion) throw Error("it is of no known version of ph3sx");
  return reader.rest();
}

ValueTable areaOfUntyped(std::string_view record, bool hasSizes) {
  ValueTable area;
  forEachEntry(record, [&](std::string_view key, std::string_view entry) {
    files::ByteReader reader(hasSizes ? files::ByteReader(entry).takeCounted() : entry);
    area[script::Value(key)] =
        reader.rest().empty() ? script::Value() : readValue(reader, ValueFormat::Ph3sx);
  });
  return area;
}

ValueTable parseUntypedSave(std::string_view file) {
  const std::string_view record = bodyOf(file, kUntypedSaveSignature);
  return areaOfUntyped(record, !hasShortVersion(file.substr(kUntypedSaveSignature.size())));
}

std::string untypedSaveOf(const ValueTable& area) {
  std::vector<std::pair<std::string, const script::Value*>> sorted;
  sorted.reserve(area.size());
  for (const auto& [key, value] : area) sorted.emplace_back(key.toString(), &value);
  // An area that was loaded is mostly in order already.
  const auto rest = std::ranges::is_sorted_until(sorted);
  std::sort(rest, sorted.end());
  std::inplace_merge(sorted.begin(), rest, sorted.end());
  std::string file(kUntypedSaveSignature);
  files::appendBytes(file, kVersion);
  files::appendBytes(file, static_cast<std::uint32_t>(sorted.size()));
  std::string bytes;
  for (const auto& [key, value] : sorted) {
    bytes.clear();
    if (!value->isNone()) appendValue(bytes, *value, ValueFormat::Ph3sx, file.size());
    files::appendCounted(file, key);
    files::appendBytes(file, static_cast<std::uint32_t>(bytes.size() + sizeof(std::uint32_t)));
    files::appendCounted(file, bytes);
  }
  return file;
}

}  // namespace tamaya::api
