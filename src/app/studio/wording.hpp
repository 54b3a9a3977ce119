#pragma once

#include <string>

#include "base/error.hpp"
#include "base/text.hpp"

namespace tamaya::app {

/// "boss.dnh:12".
inline std::string shortPlace(const Place& place) {
  return place.file.substr(place.file.rfind('/') + 1) + ":" + std::to_string(place.line);
}

/// Cut short if it has more than `most` characters.
inline std::string shortened(std::u16string_view text, std::size_t most) {
  return text.size() <= most ? toUtf8(text) : toUtf8(text.substr(0, most)) + "...";
}

/// The start of the source line, without its indent.
inline std::string codeOf(const Place& place) {
  constexpr std::size_t kMostCharacters = 80;
  const std::u16string line = toUtf16(place.sourceLine);
  return shortened(line.substr(std::min(line.find_first_not_of(u" \t"), line.size())), kMostCharacters);
}

}  // namespace tamaya::app
