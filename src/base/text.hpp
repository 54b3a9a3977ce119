#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace tamaya {

// Such text is the same in every encoding, and opening a converter costs more than most calls of a script.
template <class Text>
bool isAscii(const Text& text) {
  return std::all_of(text.begin(), text.end(), [](auto unit) { return (unit & ~0x7F) == 0; });
}

// Danmakufu's rule for text files: a byte order mark decides; without one, valid UTF-8 is UTF-8 and
// anything else is CP932. Here and below, what cannot be converted becomes U+FFFD.
std::u16string decodeText(std::string_view bytes);
// Bytes that decodeText reads back: CP932, as the originals write, unless the text needs UTF-8.
std::string encodeText(std::u16string_view text);

std::string toUtf8(std::u16string_view text);
std::u16string toUtf16(std::string_view utf8);

// Lowers A to Z only.
std::string lowerCase(std::string_view text);

}  // namespace tamaya
