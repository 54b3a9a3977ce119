#pragma once

#include <cstdint>

namespace tamaya::stock_art {

// Channels from 0 to 1, with straight alpha.
struct Colour {
  double red = 0;
  double green = 0;
  double blue = 0;
  double alpha = 1;
};

constexpr Colour rgb(std::uint32_t hex, double alpha = 1) {
  return {((hex >> 16U) & 255U) / 255.0, ((hex >> 8U) & 255U) / 255.0, (hex & 255U) / 255.0, alpha};
}

constexpr Colour fade(Colour colour, double factor) {
  colour.alpha *= factor;
  return colour;
}

constexpr Colour mix(Colour from, Colour to, double share) {
  return {from.red + (to.red - from.red) * share, from.green + (to.green - from.green) * share,
          from.blue + (to.blue - from.blue) * share, from.alpha + (to.alpha - from.alpha) * share};
}

// The palette of a summer night festival.
constexpr Colour kWhite = rgb(0xffffff);
constexpr Colour kBlack = rgb(0x000000);
constexpr Colour kNight = rgb(0x070920);
constexpr Colour kIndigo = rgb(0x1b2260);
constexpr Colour kGold = rgb(0xffc861);
constexpr Colour kCream = rgb(0xfff3dc);
constexpr Colour kVermilion = rgb(0xf0402c);
constexpr Colour kRose = rgb(0xff5c9e);
constexpr Colour kAqua = rgb(0x5cd8ff);
constexpr Colour kViolet = rgb(0xa878ff);

}  // namespace tamaya::stock_art
