#include "assets/image_file.hpp"

#include <fmt/core.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <vector>

#include "assets/damaged_asset.hpp"

namespace tamaya::assets {
namespace {

constexpr std::int64_t kMostPixels = std::int64_t{8192} * 8192;
constexpr int kRgb = 3;
constexpr int kRgba = 4;

std::vector<std::uint8_t> rgbOf(const draw::Image& image) {
  std::vector<std::uint8_t> rgb(image.pixels().size() * kRgb);
  auto out = rgb.begin();
  for (const draw::Color pixel : image.pixels()) {
    *out++ = pixel.r;
    *out++ = pixel.g;
    *out++ = pixel.b;
  }
  return rgb;
}

void appendTo(void* bytes, void* data, int size) {
  static_cast<std::string*>(bytes)->append(static_cast<const char*>(data), size);
}

}  // namespace

draw::Image decodeImage(std::string_view bytes) {
  const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
  const int size = static_cast<int>(bytes.size());
  int width = 0;
  int height = 0;
  if (stbi_info_from_memory(data, size, &width, &height, nullptr) == 0) {
    throw DamagedAsset("it is not a readable PNG, JPEG, BMP or TGA file");
  }
  // A BMP that is stored from the top down states a negative height.
  const std::int64_t rows = std::abs(std::int64_t{height});
  if (width <= 0 || rows == 0 || std::max<std::int64_t>(width, rows) > draw::kMaxImageSide ||
      width * rows > kMostPixels) {
    throw DamagedAsset(fmt::format("it is {} x {} pixels; the limits are {} a side and 8192 x 8192 in all",
                                   width, rows, draw::kMaxImageSide));
  }
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
      stbi_load_from_memory(data, size, &width, &height, nullptr, kRgba), &stbi_image_free);
  if (!pixels) throw DamagedAsset("its pixels are damaged or cut short");
  const auto* colors = reinterpret_cast<const draw::Color*>(pixels.get());
  return {width, height, std::vector(colors, colors + std::int64_t{width} * height)};
}

std::string encodeBmp(const draw::Image& image) {
  std::string bytes;
  stbi_write_bmp_to_func(appendTo, &bytes, image.width(), image.height(), kRgb, rgbOf(image).data());
  return bytes;
}

std::string encodePng(const draw::Image& image) {
  std::string bytes;
  stbi_write_png_to_func(appendTo, &bytes, image.width(), image.height(), kRgb, rgbOf(image).data(), 0);
  return bytes;
}

}  // namespace tamaya::assets
