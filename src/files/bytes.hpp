#pragma once

// The little-endian numbers and counted strings that Danmakufu's binary files are made of.

#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>

#include "base/error.hpp"

namespace tamaya::files {

template <class T>
concept PlainData = std::is_trivially_copyable_v<T>;

// Reads from the front of some bytes. Reading past their end throws Error.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

  std::string_view take(std::size_t size) {
    if (size > rest_.size()) throw Error("the data is cut short");
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return taken;
  }
  template <PlainData T>
  T read() {
    T value;
    std::memcpy(&value, take(sizeof value).data(), sizeof value);
    return value;
  }
  // A 32-bit count, then that many units.
  std::string_view takeCounted(std::size_t unitSize = 1) { return take(read<std::uint32_t>() * unitSize); }

  std::string_view rest() const { return rest_; }

 private:
  std::string_view rest_;
};

template <PlainData T>
void appendBytes(std::string& bytes, const T& value) {
  bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

inline void appendCounted(std::string& bytes, std::string_view data) {
  appendBytes(bytes, static_cast<std::uint32_t>(data.size()));
  bytes += data;
}

// An odd last byte is dropped.
inline std::u16string utf16From(std::string_view bytes) {
  std::u16string text(bytes.size() / 2, u'\0');
  bytes.copy(reinterpret_cast<char*>(text.data()), text.size() * 2);
  return text;
}

inline std::string_view bytesOf(std::u16string_view text) {
  return {reinterpret_cast<const char*>(text.data()), text.size() * 2};
}

}  // namespace tamaya::files
