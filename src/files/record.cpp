#include "files/record.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace tamaya::files {
namespace {

void checkEntryCount(std::size_t count) {
  if (count > Record::kMostEntries) {
    throw Error(fmt::format("it has more entries than the limit of {}", Record::kMostEntries));
  }
}

}  // namespace

Record Record::parse(std::string_view bytes, std::string_view signature) {
  if (!bytes.starts_with(signature)) throw Error(fmt::format("it does not start with \"{}\"", signature));
  ByteReader reader(bytes.substr(signature.size()));
  const auto count = reader.read<std::uint32_t>();
  checkEntryCount(count);
  Record record;
  for (std::uint32_t index = 0; index < count; ++index) {
    const auto type = reader.read<Type>();
    const std::string key = toUtf8(decodeText(reader.takeCounted()));
    record.setBytes(key, std::string(reader.takeCounted()), type);
  }
  return record;
}

std::string Record::serialise(std::string_view signature) const {
  checkEntryCount(entries_.size());
  std::string bytes(signature);
  appendBytes(bytes, static_cast<std::uint32_t>(entries_.size()));
  for (const auto& [key, stored] : entries_) {
    appendBytes(bytes, stored.type);
    appendCounted(bytes, encodeText(toUtf16(key)));
    appendCounted(bytes, stored.bytes);
  }
  return bytes;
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
