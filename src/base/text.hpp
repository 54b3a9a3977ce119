#pragma once

#include <string>
#include <string_view>

namespace tamaya {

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
