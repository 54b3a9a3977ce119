#include "script/number_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <cmath>

namespace tamaya::script {
namespace {

// Empty unless the number is so small, and so far from halfway, that every way of rounding agrees.
std::string plainDigits(double number, bool isNegative, int decimals) {
  constexpr std::array kScales = {1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8};
  if (decimals >= std::ssize(kScales)) return {};
  const double scaled = std::abs(number) * kScales[decimals];
  if (!(scaled < 1e13)) return {};
  auto units = static_cast<std::int64_t>(scaled);
  const double fraction = scaled - static_cast<double>(units);
  if (std::abs(fraction - 0.5) < 0.01) return {};
  units += fraction > 0.5 ? 1 : 0;
  std::array<char, 16> text = {};
  auto* first = text.end();
  for (int place = 0; place <= decimals || units != 0; ++place, units /= 10) {
    if (place == decimals && place > 0) *--first = '.';
    *--first = static_cast<char>('0' + units % 10);
  }
  if (isNegative) *--first = '-';
  return {first, text.end()};
}

// Takes 17 significant digits, pads them with zeros, and then rounds a half upwards.
std::string fixedDigits(double size, int decimals) {
  const std::string scientific = fmt::format("{:.16e}", size);
  const std::size_t mark = scientific.find('e');
  const int exponent = std::stoi(scientific.substr(mark + 1));
  // The first zero takes a carry.
  std::string digits(1 + std::max(-exponent, 0), '0');
  digits.append(scientific, 0, 1).append(scientific, 2, mark - 2);
  const std::size_t whole = 2 + std::max(exponent, 0);
  const std::size_t length = whole + decimals;
  const bool roundsUp = length < digits.size() && digits[length] >= '5';
  digits.resize(length, '0');
  if (roundsUp) {
    const std::size_t last = digits.find_last_not_of('9');
    ++digits[last];
    std::fill(digits.begin() + last + 1, digits.end(), '0');
  }
  if (decimals > 0) digits.insert(whole, 1, '.');
  return digits.substr(digits[0] == '0' ? 1 : 0);
}

std::u16string_view afterBlanks(std::u16string_view text) {
  while (!text.empty() && (text[0] == u' ' || (text[0] >= u'\t' && text[0] <= u'\r'))) text.remove_prefix(1);
  return text;
}

// The ASCII that follows any blanks.
std::string numeralIn(std::u16string_view text) {
  text = afterBlanks(text);
  return {text.begin(), std::find_if(text.begin(), text.end(), [](char16_t unit) { return unit > 'z'; })};
}

}  // namespace

std::string formatFloat(double number, int decimals) {
  if (std::isnan(number)) return std::signbit(number) ? "-nan(ind)" : "nan";
  std::string plain = plainDigits(number, std::signbit(number), decimals);
  return plain.empty() ? fmt::format("{:.{}f}", number, decimals) : plain;
}

std::optional<double> leadingFloat(std::u16string_view text) {
  const std::string numeral = numeralIn(text);
  std::string_view rest = numeral;
  const bool isNegative = rest.starts_with('-');
  if (isNegative || rest.starts_with('+')) rest.remove_prefix(1);
  const bool isHex =
      rest.size() > 2 && (rest.starts_with("0x") || rest.starts_with("0X")) && std::isxdigit(rest[2]) != 0;
  if (isHex) rest.remove_prefix(2);
  double number = 0;
  const auto format = isHex ? std::chars_format::hex : std::chars_format::general;
  if (rest.starts_with('-') ||
      std::from_chars(rest.data(), rest.data() + rest.size(), number, format).ec != std::errc())
    return std::nullopt;
  return isNegative ? -number : number;
}

std::int64_t clampedInteger(std::u16string_view text, int base) {
  return std::strtoll(numeralIn(text).c_str(), nullptr, base);
}

std::optional<std::int64_t> leadingInteger(std::u16string_view text) {
  const std::string numeral = numeralIn(text);
  char* end = nullptr;
  errno = 0;
  const std::int64_t number = std::strtoll(numeral.c_str(), &end, 10);
  return errno != 0 || end == numeral.c_str() ? std::nullopt : std::optional(number);
}

std::string formatReal(double number, int decimals) {
  if (std::string plain = plainDigits(number, number < 0, decimals); !plain.empty()) return plain;
  if (std::isfinite(number)) return (number < 0 ? "-" : "") + fixedDigits(std::abs(number), decimals);
  std::string word = std::isnan(number) ? "#IND" : "#INF";
  word.resize(decimals, '0');
  return (number > 0 ? "1" : "-1") + (decimals > 0 ? "." + word : "");
}

double leadingReal(std::u16string_view text) {
  text = afterBlanks(text);
  if (text.starts_with(u'+') && !text.starts_with(u"+-")) text.remove_prefix(1);
  std::string digits;
  for (const char16_t unit : text) {
    if ((unit < u'0' || unit > u'9') && unit != u'.' && (unit | 0x20) != u'e' && unit != u'+' && unit != u'-')
      break;
    digits += static_cast<char>(unit);
  }
  double number = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  if (error != std::errc::result_out_of_range) return number;
  const bool isTiny = std::string_view(digits.data(), end).find('-', 1) != std::string_view::npos;
  return isTiny ? 0 : digits[0] == '-' ? -HUGE_VAL : HUGE_VAL;
}

}  // namespace tamaya::script
