#include "files/record.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <deque>

#include "base/text.hpp"

namespace tamaya::files {
namespace {

void checkEntryCount(std::size_t count) {
  if (count > Record::kMostEntries) {
    throw Error(fmt::format("it has more entries than the limit of {}", Record::kMostEntries));
  }
}

}  // namespace

std::vector<Record::Stored> Record::unpack(std::string_view bytes, std::string_view signature) {
  if (!bytes.starts_with(signature)) throw Error(fmt::format("it does not start with \"{}\"", signature));
  ByteReader reader(bytes.substr(signature.size()));
  const auto count = reader.read<std::uint32_t>();
  checkEntryCount(count);
  std::vector<Stored> entries;
  entries.reserve(std::min<std::size_t>(count, bytes.size()));
  while (entries.size() < count)
    entries.push_back({reader.read<Type>(), reader.takeCounted(), reader.takeCounted()});
  return entries;
}

std::string Record::pack(std::span<const Stored> entries, std::string_view signature) {
  checkEntryCount(entries.size());
  std::string bytes(signature);
  appendBytes(bytes, static_cast<std::uint32_t>(entries.size()));
  for (const Stored& entry : entries) {
    appendBytes(bytes, entry.type);
    appendCounted(bytes, entry.key);
    appendCounted(bytes, entry.bytes);
  }
  return bytes;
}

Record Record::parse(std::string_view bytes, std::string_view signature) {
  Record record;
  for (const Stored& entry : unpack(bytes, signature))
    record.setBytes(toUtf8(decodeText(entry.key)), std::string(entry.bytes), entry.type);
  return record;
}

std::string Record::serialise(std::string_view signature) const {
  std::deque<std::string> keys;
  std::vector<Stored> stored;
  for (const auto& [key, entry] : entries_)
    stored.push_back({entry.type, keys.emplace_back(encodeText(toUtf16(key))), entry.bytes});
  return pack(stored, signature);
}

std::string Record::text(const std::string& key) const {
  const Entry& stored = entry(key);
  return toUtf8(stored.type == Type::WideText ? utf16From(stored.bytes) : decodeText(stored.bytes));
}

void Record::setText(const std::string& key, std::string_view text) {
  setBytes(key, std::string(bytesOf(toUtf16(text))), Type::WideText);
}

Error Record::wrongSize(const std::string& key) {
  return Error(fmt::format("its entry \"{}\" has the wrong size", key));
}

const Record::Entry& Record::entry(const std::string& key) const {
  const auto found = entries_.find(key);
  if (found == entries_.end()) throw Error(fmt::format("its entry \"{}\" is missing", key));
  return found->second;
}

}  // namespace tamaya::files
