#include <algorithm>
#include <array>
#include <charconv>
#include <vector>

#include "api/common/language.hpp"
#include "api/split.hpp"
#include "base/text.hpp"
#include "script/arrays.hpp"
#include "script/number_text.hpp"
#include "script/syntax/scanner.hpp"
#include "script/syntax/sources.hpp"

namespace tamaya::api {
namespace {

using script::Value;

constexpr std::u16string_view kBadFormat = u"error format";

// A field as C's printf lays it out.
struct Field {
  std::size_t width = 0;
  bool alignsLeft = false;
  bool padsWithZeros = false;

  std::u16string layOut(std::u16string text) const {
    const std::size_t missing = width - std::min(width, text.size());
    if (alignsLeft) return text.append(missing, u' ');
    if (!padsWithZeros) return text.insert(0, missing, u' ');
    return text.insert(text.starts_with(u'-') ? 1 : 0, missing, u'0');
  }
};

// Whole numbers wrap round at 32 bits.
std::int32_t wrapped(double number) { return static_cast<std::int32_t>(truncated<std::int64_t>(number)); }

std::u16string wholeText(double number) {
  std::array<char, 12> digits = {};
  return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), wrapped(number)).ptr};
}

std::u16string realText(double number, std::size_t decimals) {
  return toUtf16(script::formatReal(number, static_cast<int>(decimals)));
}

std::u16string formatByPicture(std::u16string_view picture, double number) {
  const auto count = [](std::u16string_view text, char16_t unit) -> std::size_t {
    return std::count(text.begin(), text.end(), unit);
  };
  if (count(picture, u'.') > 1) return std::u16string(kBadFormat);
  const std::size_t zeros = count(picture.substr(0, picture.find(u'.')), u'0');
  const Field field = {zeros > 0 ? zeros : count(picture, u'#'), false, zeros > 0};
  return field.width == 0 ? u"" : field.layOut(realText(number, count(picture, u'0') - zeros));
}

std::size_t takeCount(script::Scanner& scanner) {
  const auto count = truncated<std::int64_t>(script::leadingReal(scanner.takeWhile(script::isDigit)));
  script::checkLength(count);
  return count;
}

std::u16string formatBySpecifier(std::u16string_view specifier, const Value& value) {
  script::Scanner scanner(specifier);
  Field field;
  field.alignsLeft = scanner.accept(u'-');
  field.padsWithZeros = scanner.peek() == u'0';
  if (!script::isDigit(scanner.peek())) return std::u16string(kBadFormat);
  field.width = takeCount(scanner);
  const bool hasPrecision = scanner.accept(u'.');
  const std::size_t precision = takeCount(scanner);
  const std::u16string_view conversion = specifier.substr(scanner.offset());
  if (conversion == u"f") return field.layOut(realText(value.toNumber(), hasPrecision ? precision : 6));
  if (conversion == u"s")
    return field.layOut(value.toText().substr(0, hasPrecision ? precision : std::u16string::npos));
  if (conversion != u"d") return std::u16string(kBadFormat);
  const std::u16string whole = wholeText(value.toNumber());
  field.padsWithZeros &= !hasPrecision;
  return field.layOut(Field{precision + (whole.starts_with(u'-') ? 1 : 0), false, true}.layOut(whole));
}

int leadingWhole(std::u16string_view text) {
  return wrapped(script::leadingReal(text.substr(0, text.find_first_of(u".eE"))));
}

std::u16string trimmed(const std::u16string& text) {
  using namespace std::string_view_literals;
  const std::size_t last = text.find_last_not_of(u" \t\r\n\0"sv);
  if (last == std::u16string::npos) return text;
  const std::size_t first = text.find_first_not_of(u" \t");
  return text.substr(first, last + 1 - first);
}

}  // namespace

void addText(script::Library& library) {
  library.add("ToString(value)", "Any value as text. A number has six decimals.",
              [](std::u16string text) { return text; });
  const auto whole = [](double number) { return wholeText(number); };
  library.add("IntToString(number)", "The whole part of a number as text.", whole);
  library.add("itoa(number)", "The whole part of a number as text.", whole);
  library.add("rtoa(number)", "A number as text, with six decimals.",
              [](double number) { return script::formatReal(number); });
  library.add("rtos(picture, number)",
              "A number as text. The zeros or #s before the point give the whole width, and the zeros after "
              "it the decimals.",
              [](const std::u16string& picture, double number) { return formatByPicture(picture, number); });
  library.add("vtos(specifier, value)",
              R"(A value as C's printf writes it, given a width: "05d", "8.3f" or "-6s".)",
              [](const std::u16string& specifier, const Value& value) {
                return formatBySpecifier(specifier, value);
              });
  library.add("atoi(text)", "The whole number at the start of the text, or 0.",
              [](const std::u16string& text) { return leadingWhole(text); });
  library.add("ator(text)", "The number at the start of the text, or 0.",
              [](const std::u16string& text) { return script::leadingReal(text); });
  library.add("TrimString(text)", "The text without blanks at its ends.",
              [](const std::u16string& text) { return trimmed(text); });
  library.add("SplitString(text, separators)",
              "The pieces between any of the separating characters, without empty ones.",
              [](const std::u16string& text, const std::u16string& separators) {
                return splitAtAny(text, separators);
              });
}

}  // namespace tamaya::api
