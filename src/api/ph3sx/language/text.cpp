#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "api/ph3sx/language/families.hpp"
#include "api/ph3sx/language/printf.hpp"
#include "api/script.hpp"
#include "script/arrays.hpp"
#include "script/number_text.hpp"
#include "script/syntax/scanner.hpp"
#include "script/syntax/sources.hpp"

namespace tamaya::api::ph3sx {
namespace {

using script::Host;
using Text = std::u16string;
using View = std::u16string_view;

constexpr std::u16string_view kBadFormat = u"[invalid format]";
constexpr int kPieceSteps = 60;
constexpr std::size_t kUsualPieces = 8;

Text byPicture(Host& host, View picture, double number) {
  if (std::ranges::count(picture, u'.') > 1) return Text(kBadFormat);
  const auto zeros = std::ranges::count(picture.substr(0, picture.find(u'.')), u'0');
  const auto width = zeros > 0 ? zeros : std::ranges::count(picture, u'#');
  const std::array values = {Value(width), Value(std::ranges::count(picture, u'0') - zeros), Value(number)};
  return width == 0 ? u"" : printed(zeros > 0 ? u"%0*.*f" : u"%*.*f", values, host.work);
}

Text bySpecifier(Host& host, View specifier, const Value& value) {
  script::Scanner scanner(specifier);
  scanner.accept(u'-');
  const bool hasWidth = !scanner.takeWhile(script::isDigit).empty();
  if (hasWidth && scanner.accept(u'.')) scanner.takeWhile(script::isDigit);
  if (scanner.atEnd()) return u"";
  const View conversion = specifier.substr(scanner.offset());
  if (!hasWidth || (conversion != u"d" && conversion != u"f" && conversion != u"s")) return Text(kBadFormat);
  return printed(Text(u"%").append(specifier.substr(0, scanner.offset())).append(u"ll").append(conversion),
                 {&value, 1}, host.work);
}

Text byFormat(Host& host, View format, View types, std::vector<Value> values) {
  if (types.size() != values.size()) return u"[invalid argc]";
  if (types.find_first_not_of(u"dlfs") != Text::npos) return Text(kBadFormat);
  for (std::size_t index = 0; index < values.size(); ++index) {
    if (types[index] == u'd') values[index] = Value(static_cast<std::int32_t>(values[index].toInteger()));
  }
  return printed(format, values, host.work);
}

View trimmed(View text) {
  const auto isKept = [](char16_t unit) { return !script::isSpace(unit); };
  const auto* first = std::ranges::find_if(text, isKept);
  return {first, std::find_if(text.rbegin(), std::make_reverse_iterator(first), isKept).base()};
}

// `find` gives the next separator from a place on.
template <class Find>
std::vector<View> pieces(Host& host, View text, View separator, std::size_t separatorLength, Find find) {
  host.work.spend(std::ssize(text) * std::ssize(separator));
  std::vector<View> found;
  found.reserve(kUsualPieces);
  std::size_t start = 0;
  for (std::size_t end = 0; !separator.empty() && (end = find(start)) != Text::npos;
       start = end + separatorLength) {
    host.work.spend(kPieceSteps);
    found.push_back(text.substr(start, end - start));
  }
  found.push_back(text.substr(start));
  return found;
}

}  // namespace

void addText(script::Library& library) {
  library.replace("ToString(value)", "Any value as text. A float has six decimals.",
                  [](View text) { return text; });
  const auto whole = [](std::int64_t number) { return std::to_string(number); };
  library.replace("IntToString(number)", "The number as an int, in text.", whole);
  library.replace("itoa(number)", "The number as an int, in text.", whole);
  library.replace("rtoa(number)", "A number as text, with six decimals.",
                  [](double number) { return script::formatFloat(number); });
  library.replace(
      "rtos(picture, number)",
      "A number as text. The zeros or #s before the point give the whole width, and the zeros after it the "
      "decimals.",
      [](Host& host, View picture, double number) { return byPicture(host, picture, number); });
  library.replace(
      "vtos(specifier, value)", R"(A value as C's printf writes it, given a width: "05d", "8.3f" or "-6s".)",
      [](Host& host, View specifier, const Value& value) { return bySpecifier(host, specifier, value); });
  library.add("StringFormat(format, types, value, ...)",
              "The values as C's printf writes them. The types have a letter for each: d for a 32-bit int, l "
              "for a 64-bit one, f for a float and s for text.",
              [](Host& host, View format, View types, const Value& first, script::Rest more) {
                more.values.insert(more.values.begin(), first);
                return byFormat(host, format, types, std::move(more.values));
              });
  library.replace("atoi(text)", "The int at the start of the text, or 0.",
                  [](View text) { return script::clampedInteger(text, 10); });
  library.add("atoi(text, base)", "The int at the start of the text, in a base from 2 to 36, or 0.",
              [](View text, int base) { return script::clampedInteger(text, base); });
  library.replace("ator(text)", "The number at the start of the text, or 0.",
                  [](View text) { return script::leadingFloat(text).value_or(script::leadingReal(text)); });
  library.replace("TrimString(text)", "The text without white space at its ends.",
                  [](View text) { return trimmed(text); });
  library.replace("SplitString(text, separators)",
                  "The pieces between any of the separating characters, with the empty ones.",
                  [](Host& host, View text, View separators) {
                    return pieces(host, text, separators, 1,
                                  [&](std::size_t from) { return text.find_first_of(separators, from); });
                  });
  library.add("SplitString2(text, separator)",
              "The pieces between the places where the whole separator stands.",
              [](Host& host, View text, View separator) {
                return pieces(host, text, separator, separator.size(),
                              [&](std::size_t from) { return text.find(separator, from); });
              });
  library.replace("WriteLog(value, ...)",
                  "Prints the values, with commas between them, as a line on standard output.",
                  [](Script& script, std::string line, const script::Rest& more) {
                    for (const Value& value : more.values)
                      script::checkLength((line += ',' + value.toString(script.typing())).size());
                    script.work.spend(std::ssize(line));
                    if (script.session.log) script.session.log(line);
                  });
}

}  // namespace tamaya::api::ph3sx
