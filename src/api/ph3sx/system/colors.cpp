#include <algorithm>
#include <cmath>
#include <vector>

#include "api/ph3sx/system/conversions.hpp"
#include "api/ph3sx/system/families.hpp"
#include "world/render_object.hpp"

namespace tamaya::api::ph3sx::system {
namespace {

using script::Value;

constexpr int kArgbOrder = 0x31B;

std::int64_t packed(std::int64_t alpha, std::int64_t red, std::int64_t green, std::int64_t blue) {
  return (alpha & 0xFF) << 24 | (red & 0xFF) << 16 | (green & 0xFF) << 8 | (blue & 0xFF);
}

// The order's bits 8 and 9 are the count less one. Each pair below, from the top, picks a channel.
std::vector<int> unpacked(std::int64_t hex, int order) {
  std::vector<int> channels((order >> 8 & 3) + 1);
  for (int i = 0; i < std::ssize(channels); ++i)
    channels[i] = static_cast<int>(hex >> (24 - 8 * (order >> (6 - 2 * i) & 3)) & 0xFF);
  return channels;
}

std::array<int, 3> hsvOf(draw::Color color) {
  const auto [red, green, blue] = rgbOf(color);
  const int value = std::max({red, green, blue});
  const auto range = static_cast<float>(value - std::min({red, green, blue}));
  if (range == 0) return {0, 0, value};
  const auto share = [&](int difference) { return static_cast<float>(difference) / range; };
  const float sixths = red == value     ? share(green - blue)
                       : green == value ? 2 + share(blue - red)
                                        : 4 + share(red - green);
  const double hue = sixths * 60;
  return {static_cast<int>(hue < 0 ? hue + 360 : hue),
          static_cast<int>(std::round(range / static_cast<float>(value) * 255)), value};
}

}  // namespace

draw::Color fromHsv(int hue, int saturation, int value) {
  hue = (hue % 360 + 360) % 360;
  const float rest = static_cast<float>(hue % 60) / 60;
  const auto dimmed = [&](float share) {
    return truncated(static_cast<float>(value) * (1 - static_cast<float>(saturation) / 255 * share));
  };
  return world::inSector(hue / 60, value, dimmed(1), dimmed(1 - rest), dimmed(rest));
}

void addColors(script::Library& library) {
  library.add("ColorARGBToHex(alpha, red, green, blue)", "Packs a colour as 0xAARRGGBB.",
              [](int alpha, int red, int green, int blue) { return packed(alpha, red, green, blue); });
  library.add("ColorARGBToHex(argb)", "Packs [alpha, red, green, blue] as 0xAARRGGBB.",
              [](const Value& color) {
                const auto parts = color.elements();
                return parts.size() < 4 ? packed(-1, -1, -1, -1)
                                        : packed(parts[0].toInteger(), parts[1].toInteger(),
                                                 parts[2].toInteger(), parts[3].toInteger());
              });
  library.add("ColorHexToARGB(hex)", "Unpacks 0xAARRGGBB as [alpha, red, green, blue].",
              [](std::int64_t hex) { return unpacked(hex, kArgbOrder); });
  library.add("ColorHexToARGB(hex, order)",
              "The channels of 0xAARRGGBB that a COLOR_PERMUTE_ constant lists.",
              [](std::int64_t hex, int order) { return unpacked(hex, order); });
  library.add("ColorRGBtoHSV(red, green, blue)",
              "A colour as [hue, saturation, value]: degrees, and the rest to 255.",
              [](int red, int green, int blue) { return hsvOf(fromHex(packed(0, red, green, blue))); });
  library.add("ColorHexRGBtoHSV(hex)", "0xRRGGBB as [hue, saturation, value].",
              [](std::int64_t hex) { return hsvOf(fromHex(hex)); });
  library.add("ColorHSVtoRGB(hue, saturation, value)", "A colour as [red, green, blue].",
              [](int hue, int saturation, int value) {
                return rgbOf(fromHsv(hue, saturation & 0xFF, value & 0xFF));
              });
  library.add("ColorHSVtoHexRGB(hue, saturation, value)", "A colour as 0xRRGGBB.",
              [](int hue, int saturation, int value) {
                return hexOf(fromHsv(hue, saturation & 0xFF, value & 0xFF));
              });
}

}  // namespace tamaya::api::ph3sx::system
