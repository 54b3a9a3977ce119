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

// A mistake in a script's text.
struct Fault {
  Position position = 0;
  std::string message;
  std::string suggestion;  // the name that was most likely meant, if there is one
};

struct Include {
  Position position = 0;  // of the opening quote
  std::string path;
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

  const std::deque<SourceFile>& files() const { return files_; }

  // From now on faults go into the list.
  void collectFaults(std::vector<Fault>& faults) { faults_ = &faults; }
  bool collectsFaults() const { return faults_ != nullptr; }
  // Whether the list is as long as it may get.
  bool hasEnoughFaults() const;
  // Throws Error, unless faults are collected.
  void report(Position position, const std::string& message, const std::string& suggestion = {}) const;
  // The same, but a collected fault is followed by throwing Abandoned.
  [[noreturn]] void fail(Position position, const std::string& message) const;
  struct Abandoned {};

  // An include is missing, so a name that seems unknown may not be.
  bool isIncomplete = false;

 private:
  std::vector<Fault>* faults_ = nullptr;
  std::deque<SourceFile> files_;
  Position end_ = 0;
};

constexpr bool isDigit(char16_t unit) { return unit >= '0' && unit <= '9'; }
// As Windows has it.
constexpr bool isSpace(char16_t unit) {
  return (unit >= '\t' && unit <= '\r') || unit == ' ' || unit == 0x85 || unit == 0xA0 ||
         (unit >= 0x2000 && unit <= 0x200A) || unit == 0x3000;
}
// The letters of other alphabets, kana and kanji count too, but not the punctuation and spaces between them.
constexpr bool isNameUnit(char16_t unit) {
  if (unit < 0x80) return ((unit | 0x20) >= 'a' && (unit | 0x20) <= 'z') || unit == '_' || isDigit(unit);
  return (unit >= 0xC0 && unit < 0x2000) || (unit > 0x3040 && unit < 0xD800) ||
         (unit > 0xFF65 && unit < 0xFFA0);
}

}  // namespace tamaya::script
