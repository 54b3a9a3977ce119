#include "script/number_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace tamaya::script {
namespace {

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

}  // namespace

std::string formatReal(double number, int decimals) {
  if (std::isfinite(number)) return (number < 0 ? "-" : "") + fixedDigits(std::abs(number), decimals);
  std::string word = std::isnan(number) ? "#IND" : "#INF";
  word.resize(decimals, '0');
  return (number > 0 ? "1" : "-1") + (decimals > 0 ? "." + word : "");
}

double leadingReal(std::u16string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(u" \t\r\n\v\f"), text.size()));
  if (text.starts_with(u'+') && !text.starts_with(u"+-")) text.remove_prefix(1);
  text = text.substr(0, text.find_first_not_of(u"0123456789.eE+-"));
  const std::string digits(text.begin(), text.end());
  double number = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  if (error != std::errc::result_out_of_range) return number;
  const bool isTiny = std::string_view(digits.data(), end).find('-', 1) != std::string_view::npos;
  return isTiny ? 0 : digits[0] == '-' ? -HUGE_VAL : HUGE_VAL;
}

}  // namespace tamaya::script
