#include "base/text.hpp"

#include <iconv.h>

#include <algorithm>
#include <bit>
#include <cerrno>
#include <cstdint>
#include <system_error>

#include "base/memory.hpp"

namespace tamaya {
namespace {

static_assert(std::endian::native == std::endian::little, "char16_t text is taken to be UTF-16LE");

template <class String>
struct Converted {
  String text;
  bool isExact = true;
};

enum class OnFault { Mark, Stop };

class Converter {
 public:
  Converter(const char* to, const char* from, std::size_t unitSize)
      : state_(iconv_open(to, from)), unitSize_(unitSize) {
    if (reinterpret_cast<std::intptr_t>(state_) == -1) {
      throw std::system_error(errno, std::generic_category(), std::string("iconv cannot read ") + from);
    }
  }
  Converter(const Converter&) = delete;
  Converter& operator=(const Converter&) = delete;
  ~Converter() { iconv_close(state_); }

  template <class Char>
  Converted<std::basic_string<Char>> convert(std::string_view bytes, std::basic_string_view<Char> mark,
                                             OnFault onFault = OnFault::Mark) {
    Converted<std::basic_string<Char>> result;
    result.text.resize((bytes.size() / unitSize_ + 1) * mark.size());
    char* in = const_cast<char*>(bytes.data());
    char* out = reinterpret_cast<char*>(result.text.data());
    std::size_t inLeft = bytes.size();
    std::size_t outLeft = result.text.size() * sizeof(Char);
    while (inLeft > 0 && iconv(state_, &in, &inLeft, &out, &outLeft) == static_cast<std::size_t>(-1)) {
      result.isExact = false;
      if (onFault == OnFault::Stop) break;
      const std::size_t skipped = std::min(unitSize_, inLeft);
      in += skipped;
      inLeft -= skipped;
      out = std::copy_n(reinterpret_cast<const char*>(mark.data()), mark.size() * sizeof(Char), out);
      outLeft -= mark.size() * sizeof(Char);
    }
    result.text.resize(result.text.size() - outLeft / sizeof(Char));
    return result;
  }

 private:
  iconv_t state_;
  std::size_t unitSize_;
};

Converted<std::u16string> decode(std::string_view bytes, const char* encoding, std::size_t unitSize,
                                 OnFault onFault = OnFault::Mark) {
  return Converter("UTF-16LE", encoding, unitSize).convert<char16_t>(bytes, u"\uFFFD", onFault);
}

}  // namespace

std::u16string decodeText(std::string_view bytes) {
  // Two tries at it may be held at once.
  requireMemory(2 * bytes.size() * sizeof(char16_t));
  if (isAscii(bytes)) return {bytes.begin(), bytes.end()};
  if (bytes.starts_with("\xFF\xFE")) return decode(bytes.substr(2), "UTF-16LE", 2).text;
  if (bytes.starts_with("\xFE\xFF")) return decode(bytes.substr(2), "UTF-16BE", 2).text;
  if (bytes.starts_with("\xEF\xBB\xBF")) return toUtf16(bytes.substr(3));
  Converted<std::u16string> utf8 = decode(bytes, "UTF-8", 1, OnFault::Stop);
  return utf8.isExact ? std::move(utf8.text) : decode(bytes, "CP932", 1).text;
}

std::string encodeText(std::u16string_view text) {
  if (isAscii(text)) return toUtf8(text);
  const std::string_view bytes(reinterpret_cast<const char*>(text.data()), text.size() * 2);
  const std::string narrow = Converter("CP932", "UTF-16LE", 2).convert<char>(bytes, "??").text;
  return decodeText(narrow) == text ? narrow : toUtf8(text);
}

std::string toUtf8(std::u16string_view text) {
  if (isAscii(text)) return {text.begin(), text.end()};
  const std::string_view bytes(reinterpret_cast<const char*>(text.data()), text.size() * 2);
  return Converter("UTF-8", "UTF-16LE", 2).convert<char>(bytes, "\xEF\xBF\xBD").text;
}

std::u16string toUtf16(std::string_view utf8) {
  if (isAscii(utf8)) return {utf8.begin(), utf8.end()};
  return decode(utf8, "UTF-8", 1).text;
}

std::string lowerCase(std::string_view text) {
  std::string lowered(text);
  // With no branch, so that the compiler does many letters at once.
  for (char& letter : lowered) letter += letter >= 'A' && letter <= 'Z' ? 'a' - 'A' : 0;
  return lowered;
}

}  // namespace tamaya
