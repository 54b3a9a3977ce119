#include "script/number_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace tamaya::script {

std::string formatReal(double number, int decimals) {
  if (std::isfinite(number)) return fmt::format("{:.{}f}", number == 0 ? 0.0 : number, decimals);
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
