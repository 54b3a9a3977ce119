#include "api/ph3sx/language/printf.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <optional>

#include "api/format_count.hpp"
#include "script/arrays.hpp"
#include "script/number_text.hpp"
#include "script/syntax/scanner.hpp"
#include "script/syntax/sources.hpp"

namespace tamaya::api::ph3sx {
namespace {

using script::Value;

constexpr auto kTyping = script::Typing::IntsAndFloats;
// No double has more digits that are not zeros.
constexpr std::size_t kMostDecimals = 1100;
constexpr int kFieldSteps = 100;

class Printer {
 public:
  Printer(std::u16string_view format, std::span<const Value> values, Work& work)
      : scanner_(format), values_(values), work_(work) {}

  std::u16string run() {
    while (!scanner_.atEnd()) {
      text_ += scanner_.takeUntil(u'%');
      const std::size_t before = text_.size();
      if (!scanner_.atEnd()) field();
      work_.spend(kFieldSteps + static_cast<std::int64_t>(text_.size() - before));
      script::checkLength(text_.size());
    }
    return std::move(text_);
  }

 private:
  bool has(char16_t flag) const { return flags_.find(flag) != std::u16string::npos; }
  Value nextValue() { return next_ < values_.size() ? values_[next_++] : Value(0); }

  std::int64_t count() {
    const std::int64_t number = scanner_.accept(u'*') ? static_cast<std::int32_t>(nextValue().toInteger())
                                                      : static_cast<std::int64_t>(takeCount(scanner_));
    script::checkLength(std::abs(number));
    return number;
  }

  // How many bits of an int the field shows.
  int size() {
    for (const auto& [mark, bits] :
         {std::pair(u"ll", 64), {u"I64", 64}, {u"j", 64}, {u"hh", 8}, {u"h", 16}, {u"I32", 32}}) {
      if (!scanner_.isAhead(mark)) continue;
      scanner_.skip(std::u16string_view(mark).size());
      return bits;
    }
    scanner_.takeWhile(
        [](char16_t unit) { return std::u16string_view(u"lLwztI").find(unit) != std::u16string_view::npos; });
    return 32;
  }

  void field() {
    flags_ = scanner_.takeWhile(
        [](char16_t unit) { return std::u16string_view(u"-+ #0").find(unit) != std::u16string_view::npos; });
    const std::int64_t width = count();
    if (width < 0) flags_ += u'-';
    width_ = std::abs(width);
    const std::int64_t precision = scanner_.accept(u'.') ? count() : -1;
    precision_ = precision < 0 ? std::nullopt : std::optional<std::size_t>(precision);
    const int bits = size();
    const char16_t conversion = scanner_.next();
    const auto isOneOf = [&](std::u16string_view letters) {
      return letters.find(conversion) != std::u16string_view::npos;
    };
    if (isOneOf(u"diuoxX")) return whole(nextValue().toInteger(), bits, static_cast<char>(conversion));
    if (isOneOf(u"fFeEgGaA")) return real(nextValue().toNumber(kTyping), static_cast<char>(conversion));
    if (isOneOf(u"sS"))
      return layOut("", nextValue().toText(kTyping).substr(0, precision_.value_or(std::u16string::npos)),
                    true);
    if (isOneOf(u"cC"))
      return layOut("", std::u16string{static_cast<char16_t>(nextValue().toInteger())}, true);
    if (conversion != 0) text_ += conversion;
  }

  std::string signOf(bool isNegative) const {
    return isNegative ? "-" : has(u'+') ? "+" : has(u' ') ? " " : "";
  }

  void whole(std::int64_t number, int bits, char conversion) {
    const bool isSigned = conversion == 'd' || conversion == 'i';
    const int unused = 64 - bits;
    const std::uint64_t top = static_cast<std::uint64_t>(number) << unused;
    const bool isNegative = isSigned && static_cast<std::int64_t>(top) < 0;
    const std::uint64_t magnitude = (isNegative ? -top : top) >> unused;
    std::string digits = isSigned || conversion == 'u'
                             ? std::to_string(magnitude)
                             : fmt::format(fmt::runtime(std::string("{:") + conversion + "}"), magnitude);
    if (magnitude == 0 && precision_ == 0U) digits.clear();
    digits.insert(0, std::max(precision_.value_or(0), digits.size()) - digits.size(), '0');
    const std::string base = !has(u'#') || magnitude == 0 || conversion == 'u' ? ""
                             : conversion == 'o'                               ? "0"
                                                                               : std::string{'0', conversion};
    layOut(isSigned ? signOf(isNegative) : base, digits, !precision_);
  }

  void real(double number, char conversion) {
    std::string digits;
    if (std::isfinite(number)) {
      const std::size_t decimals =
          std::min(precision_.value_or((conversion | 0x20) == 'a' ? 13 : 6), kMostDecimals);
      digits = conversion == 'f' && !has(u'#')
                   ? script::formatFloat(std::abs(number), static_cast<int>(decimals))
                   : fmt::format(fmt::runtime(std::string(has(u'#') ? "{:#.{}" : "{:.{}") + conversion + "}"),
                                 std::abs(number), decimals);
    } else {
      digits = script::formatFloat(number).substr(std::signbit(number) ? 1 : 0);
    }
    layOut(signOf(std::signbit(number)), digits, std::isfinite(number));
  }

  // Narrow text is ASCII.
  template <class Text>
  void layOut(const std::string& prefix, const Text& body, bool allowsZeros) {
    const std::size_t missing = width_ - std::min(width_, prefix.size() + body.size());
    const bool padsWithZeros = allowsZeros && has(u'0') && !has(u'-');
    if (!has(u'-') && !padsWithZeros) text_.append(missing, u' ');
    for (const char unit : prefix) text_ += unit;
    if (padsWithZeros) text_.append(missing, u'0');
    for (const auto unit : body) text_ += unit;
    if (has(u'-')) text_.append(missing, u' ');
  }

  script::Scanner scanner_;
  std::span<const Value> values_;
  Work& work_;
  std::size_t next_ = 0;
  std::u16string text_;
  // Of the field that is being written.
  std::u16string flags_;
  std::size_t width_ = 0;
  std::optional<std::size_t> precision_;
};

}  // namespace

std::u16string printed(std::u16string_view format, std::span<const Value> values, Work& work) {
  return Printer(format, values, work).run();
}

}  // namespace tamaya::api::ph3sx
