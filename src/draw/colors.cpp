#include <tamaya/draw/colors.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <stdexcept>
#include <string>

namespace tamaya::draw {

Color hex(std::string_view text) {
  const std::string_view digits = text.substr(text.starts_with('#') ? 1 : 0);
  const std::size_t count = digits.size();
  std::uint32_t word = 0;
  const char* const end = digits.data() + count;
  if ((count != 3 && count != 4 && count != 6 && count != 8) ||
      std::from_chars(digits.data(), end, word, 16).ptr != end) {
    throw std::invalid_argument('"' + std::string(text) + "\" is not a colour such as #f80 or #ff8800c0");
  }
  const std::size_t bits = count <= 4 ? 4 : 8;
  const std::uint32_t most = (1U << bits) - 1;
  const auto channel = [&](std::size_t index) {
    const std::size_t used = (index + 1) * bits;
    return static_cast<std::uint8_t>(used > count * 4 ? 255
                                                      : (word >> (count * 4 - used) & most) * 255 / most);
  };
  return {channel(0), channel(1), channel(2), channel(3)};
}

Color hsv(float hue, float saturation, float value) {
  const auto channel = [&](float peak) {
    const float sixthsAway = std::abs(std::remainder(hue - peak, 360.0F)) / 60;
    return toChannel(255 * value * (1 - saturation * std::clamp(sixthsAway - 1, 0.0F, 1.0F)));
  };
  return {channel(0), channel(120), channel(240)};
}

}  // namespace tamaya::draw
