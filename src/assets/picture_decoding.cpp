#include "assets/picture_decoding.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <utility>

#include "assets/image_file.hpp"

namespace tamaya::assets {
namespace {

// Two neighbouring source texels, and the share of the second in 256ths.
struct Tap {
  int first;
  int second;
  std::uint32_t share;
};

std::vector<Tap> tapsFor(int sourceSize, int size) {
  std::vector<Tap> taps(size);
  for (int i = 0; i < size; ++i) {
    // One whole size is added, so that the first centre, which lies before the edge, is not negative.
    const std::int64_t centre = (std::int64_t{2} * i + 1) * sourceSize * 128 / size - 128 + sourceSize * 256;
    taps[i] = {static_cast<int>(centre / 256 % sourceSize), static_cast<int>((centre / 256 + 1) % sourceSize),
               static_cast<std::uint32_t>(centre % 256)};
  }
  return taps;
}

// Two channels at a time.
inline draw::Color mixed(draw::Color a, draw::Color b, std::uint32_t share) {
  constexpr std::uint32_t kEven = 0x00FF00FF;
  const auto mixEven = [&](int shift) {
    return (std::bit_cast<std::uint32_t>(a) >> shift & kEven) * (256 - share) +
           (std::bit_cast<std::uint32_t>(b) >> shift & kEven) * share + 0x00800080;
  };
  return std::bit_cast<draw::Color>((mixEven(0) >> 8 & kEven) | (mixEven(8) & ~kEven));
}

// The same for whole rows, in runs of a known length, which the compiler makes into vector code.
void mixRows(std::span<const draw::Color> first, std::span<const draw::Color> second, std::uint16_t share,
             std::span<draw::Color> result) {
  constexpr std::size_t kRun = 8;
  std::size_t x = 0;
  for (; x + kRun <= result.size(); x += kRun) {
    std::array<std::uint8_t, kRun * sizeof(draw::Color)> a;
    std::array<std::uint8_t, kRun * sizeof(draw::Color)> b;
    std::memcpy(a.data(), &first[x], a.size());
    std::memcpy(b.data(), &second[x], b.size());
    const auto rest = static_cast<std::uint16_t>(256 - share);
    for (std::size_t i = 0; i < a.size(); ++i)
      a[i] = static_cast<std::uint8_t>(static_cast<std::uint16_t>(a[i] * rest + b[i] * share + 128) >> 8);
    std::memcpy(static_cast<void*>(&result[x]), a.data(), a.size());
  }
  for (; x < result.size(); ++x) result[x] = mixed(first[x], second[x], share);
}

// As in the original, the filter is linear and wraps round the edges.
draw::Image stretchToPowersOfTwo(const draw::Image& source) {
  const int width = powerOfTwoFrom(source.width());
  const int height = powerOfTwoFrom(source.height());
  if (width == source.width() && height == source.height()) return {};
  const std::vector<Tap> columns = tapsFor(source.width(), width);
  // The two rows of the source that were last widened.
  std::array<std::vector<draw::Color>, 2> wide = {std::vector<draw::Color>(width),
                                                  std::vector<draw::Color>(width)};
  std::array<int, 2> held = {-1, -1};
  const auto widen = [&](std::size_t which, int y) {
    if (std::exchange(held[which], y) == y) return;
    std::ranges::transform(columns, wide[which].begin(), [row = source.row(y)](const Tap& tap) {
      return mixed(row[tap.first], row[tap.second], tap.share);
    });
  };
  std::vector<draw::Color> row(width);
  std::vector<draw::Color> pixels;
  pixels.reserve(row.size() * height);
  for (const Tap& tap : tapsFor(source.height(), height)) {
    if (held[1] == tap.first) {
      std::swap(wide[0], wide[1]);
      std::swap(held[0], held[1]);
    }
    widen(0, tap.first);
    widen(1, tap.second);
    mixRows(wide[0], wide[1], static_cast<std::uint16_t>(tap.share), row);
    pixels.insert(pixels.end(), row.begin(), row.end());
  }
  return {width, height, std::move(pixels)};
}

draw::Image halved(const draw::Image& source) {
  draw::Image half(std::max(source.width() / 2, 1), std::max(source.height() / 2, 1));
  const auto across = [&](int x, int y) {
    const auto row = source.row(std::min(y, source.height() - 1));
    return mixed(row[x], row[std::min(x + 1, source.width() - 1)], 128);
  };
  for (int y = 0; y < half.height(); ++y) {
    for (int x = 0; x < half.width(); ++x)
      half.row(y)[x] = mixed(across(2 * x, 2 * y), across(2 * x, 2 * y + 1), 128);
  }
  return half;
}

}  // namespace

DecodedImage::DecodedImage(std::string_view bytes, bool keysOutBlack) : source_(assets::decodeImage(bytes)) {
  if (keysOutBlack) std::ranges::replace(source_.pixels(), draw::kBlack, draw::kTransparent);
}

void DecodedImage::stretch() {
  if (stretched_.pixels().empty()) stretched_ = stretchToPowersOfTwo(source_);
}

PicturePtr DecodedImage::toPicture(std::string_view name, ImageOptions options) && {
  if (!options.keepsSize) stretch();
  Picture picture{nullptr, nullptr, source_.width(), source_.height(), std::string(name)};
  picture.texture = draw::Texture::create(
      std::move(options.keepsSize || stretched_.pixels().empty() ? source_ : stretched_));
  const draw::Image* last = &picture.texture->image();
  while (options.hasMipmaps && last->pixels().size() > 1) {
    last = &picture.halvings.emplace_back(draw::Texture::create(halved(*last)))->image();
  }
  return std::make_shared<Picture>(std::move(picture));
}

}  // namespace tamaya::assets
