#include "assets/image_file.hpp"

#include <stb_image_write.h>
#include <tamaya/draw/image_file.hpp>

#include <cstdint>
#include <vector>

#include "assets/damaged_asset.hpp"

namespace tamaya::assets {
namespace {

constexpr int kRgb = 3;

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
  try {
    return draw::decodeImage(bytes);
  } catch (const std::runtime_error& error) {
    throw DamagedAsset(error.what());
  }
}

std::string encodeBmp(const draw::Image& image) {
  std::string bytes;
  stbi_write_bmp_to_func(appendTo, &bytes, image.width(), image.height(), kRgb, rgbOf(image).data());
  return bytes;
}

}  // namespace tamaya::assets
