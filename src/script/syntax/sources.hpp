#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <vector>

#include "base/error.hpp"

namespace tamaya::script {

// A spot in a script or its includes, as an offset into all of their text laid end to end.
using Position = std::uint32_t;

struct SourceFile {
  std::string path;
  std::string displayName;
  std::u16string text;
  Position start = 0;
  // Filled when a place is first asked for.
  mutable std::vector<Position> lineStarts;
};

// The files of one script.
class Sources {
 public:
  // Throws Error if the files together pass the limit on their size.
  const SourceFile& add(std::string path, std::string displayName, std::u16string text);

  const SourceFile& fileAt(Position position) const;
  Place placeAt(Position position) const;
  // "file:line:column".
  std::string describe(Position position) const;
  // The name that starts at the position.
  std::string nameAt(Position position) const;

  [[noreturn]] void fail(Position position, const std::string& message) const;

 private:
  std::deque<SourceFile> files_;
  Position end_ = 0;
};

constexpr bool isDigit(char16_t unit) { return unit >= '0' && unit <= '9'; }
// The letters of other alphabets, kana and kanji count too, but not the punctuation and spaces between them.
constexpr bool isNameUnit(char16_t unit) {
  if (unit < 0x80) return ((unit | 0x20) >= 'a' && (unit | 0x20) <= 'z') || unit == '_' || isDigit(unit);
  return (unit >= 0xC0 && unit < 0x2000) || (unit > 0x3040 && unit < 0xD800) ||
         (unit > 0xFF65 && unit < 0xFFA0);
}

}  // namespace tamaya::script
