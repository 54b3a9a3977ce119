#include <algorithm>
#include <array>
#include <charconv>
#include <vector>

#include "api/common/language.hpp"
#include "api/format_count.hpp"
#include "api/split.hpp"
#include "script/arrays.hpp"
#include "script/number_text.hpp"
#include "script/syntax/scanner.hpp"
#include "script/syntax/sources.hpp"

namespace tamaya::api {
namespace {

using script::Value;

constexpr std::string_view kBadFormat = "error format";

// A field as C's printf lays it out.
struct Field {
  std::size_t width = 0;
  bool alignsLeft = false;
  bool padsWithZeros = false;

  template <class Text>
  Text layOut(Text text) const {
    const std::size_t missing = width - std::min(width, text.size());
    if (alignsLeft) return text.append(missing, ' ');
    if (!padsWithZeros) return text.insert(0, missing, ' ');
    return text.insert(text.starts_with('-') ? 1 : 0, missing, '0');
  }
};

// Whole numbers wrap round at 32 bits.
std::int32_t wrapped(double number) { return static_cast<std::int32_t>(truncated<std::int64_t>(number)); }

std::string wholeText(double number) {
  std::array<char, 12> digits = {};
  return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), wrapped(number)).ptr};
}

std::string realText(double number, std::size_t decimals) {
  return script::formatReal(number, static_cast<int>(decimals));
}

std::string formatByPicture(std::u16string_view picture, double number) {
  const auto count = [](std::u16string_view text, char16_t unit) -> std::size_t {
    return std::count(text.begin(), text.end(), unit);
  };
  if (count(picture, u'.') > 1) return std::string(kBadFormat);
  const std::size_t zeros = count(picture.substr(0, picture.find(u'.')), u'0');
  const Field field = {zeros > 0 ? zeros : count(picture, u'#'), false, zeros > 0};
  return field.width == 0 ? "" : field.layOut(realText(number, count(picture, u'0') - zeros));
}

script::String formatBySpecifier(std::u16string_view specifier, const Value& value) {
  script::Scanner scanner(specifier);
  Field field;
  field.alignsLeft = scanner.accept(u'-');
  field.padsWithZeros = scanner.peek() == u'0';
  if (!script::isDigit(scanner.peek())) return script::String(kBadFormat);
  field.width = takeCount(scanner);
  const bool hasPrecision = scanner.accept(u'.');
  const std::size_t precision = takeCount(scanner);
  const std::u16string_view conversion = specifier.substr(scanner.offset());
  if (conversion == u"f")
    return script::String(field.layOut(realText(value.toNumber(), hasPrecision ? precision : 6)));
  if (conversion == u"s")
    return script::String(
        field.layOut(value.toText().substr(0, hasPrecision ? precision : std::u16string::npos)));
  if (conversion != u"d") return script::String(kBadFormat);
  const std::string whole = wholeText(value.toNumber());
  field.padsWithZeros &= !hasPrecision;
  return script::String(
      field.layOut(Field{precision + (whole.starts_with('-') ? 1 : 0), false, true}.layOut(whole)));
}

int leadingWhole(std::u16string_view text) {
  return wrapped(script::leadingReal(text.substr(0, text.find_first_of(u".eE"))));
}

std::u16string_view trimmed(std::u16string_view text) {
  using namespace std::string_view_literals;
  const std::size_t last = text.find_last_not_of(u" \t\r\n\0"sv);
  if (last == std::u16string::npos) return text;
  const std::size_t first = text.find_first_not_of(u" \t");
  return text.substr(first, last + 1 - first);
}

}  // namespace

void addText(script::Library& library) {
  library.add("ToString(value)", "Any value as text. A number has six decimals.",
              [](std::u16string_view text) { return text; });
  const auto whole = [](double number) { return wholeText(number); };
  library.add("IntToString(number)", "The whole part of a number as text.", whole);
  library.add("itoa(number)", "The whole part of a number as text.", whole);
  library.add("rtoa(number)", "A number as text, with six decimals.",
              [](double number) { return script::formatReal(number); });
  library.add("rtos(picture, number)",
              "A number as text. The zeros or #s before the point give the whole width, and the zeros after "
              "it the decimals.",
              [](std::u16string_view picture, double number) { return formatByPicture(picture, number); });
  library.add(
      "vtos(specifier, value)", R"(A value as C's printf writes it, given a width: "05d", "8.3f" or "-6s".)",
      [](std::u16string_view specifier, const Value& value) { return formatBySpecifier(specifier, value); });
  library.add("atoi(text)", "The whole number at the start of the text, or 0.",
              [](std::u16string_view text) { return leadingWhole(text); });
  library.add("ator(text)", "The number at the start of the text, or 0.",
              [](std::u16string_view text) { return script::leadingReal(text); });
  library.add("TrimString(text)", "The text without blanks at its ends.",
              [](std::u16string_view text) { return trimmed(text); });
  library.add(
      "SplitString(text, separators)",
      "The pieces between any of the separating characters, without empty ones.",
      [](std::u16string_view text, std::u16string_view separators) { return splitAtAny(text, separators); });
}

}  // namespace tamaya::api
