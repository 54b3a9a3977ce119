#include "assets/image_file.hpp"

#include <stb_image.h>
#include <stb_image_write.h>
#include <tamaya/draw/image_file.hpp>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "assets/damaged_asset.hpp"
#include "base/memory.hpp"
#include "files/bytes.hpp"
#include "files/compression.hpp"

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

// A PNG's pixels are a zlib stream, which stb_image would unpack whole, whatever size the picture states.
void refuseEndlessPixels(std::string_view png, std::size_t pixelCount) {
  // No stream grows more than a thousandfold, so a short one is harmless.
  constexpr std::size_t kHarmlessBytes = std::size_t{1} << 19;
  constexpr std::size_t kMostBytesForAPixel = 10;
  if (!png.starts_with("\x89PNG") || png.size() < kHarmlessBytes) return;
  std::string stream;
  for (files::ByteReader chunks(png.substr(8)); chunks.rest().size() >= 8;) {
    const std::size_t size = __builtin_bswap32(chunks.read<std::uint32_t>());
    const std::string_view type = chunks.take(4);
    if (type == "IEND") break;
    const std::string_view data = chunks.take(size + 4).substr(0, size);
    if (type == "IDAT") stream += data;
  }
  if (files::inflatesPast(stream, pixelCount * kMostBytesForAPixel + kHarmlessBytes))
    throw Error("its packed data holds far more than its pixels");
}

// Refuses a small file that would unpack to more than there is memory for.
void checkUnpackedSize(std::string_view bytes) {
  // Decoding holds three copies, and DXT1 is an eighth of one.
  constexpr std::size_t kPeakBytesForAPixel = 3 * sizeof(draw::Color);
  constexpr std::size_t kDdsGrowth = 3 * 8;
  if (bytes.starts_with("DDS ")) return requireMemory(bytes.size() * kDdsGrowth);
  const std::size_t pixelCount = statedPixelCount(bytes);
  if (pixelCount == 0) return;
  // Past this, draw::decodeImage names the size.
  if (pixelCount > std::size_t{draw::kMaxImageSide} * draw::kMaxImageSide / 4) return;
  requireMemory(pixelCount * kPeakBytesForAPixel);
  refuseEndlessPixels(bytes, pixelCount);
}

void appendTo(void* bytes, void* data, int size) {
  static_cast<std::string*>(bytes)->append(static_cast<const char*>(data), size);
}

}  // namespace

std::size_t statedPixelCount(std::string_view bytes) {
  int width = 0;
  int height = 0;
  const bool isImage = stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                                             static_cast<int>(bytes.size()), &width, &height, nullptr) != 0;
  return isImage ? static_cast<std::size_t>(std::abs(std::int64_t{width} * height)) : 0;
}

draw::Image decodeImage(std::string_view bytes) {
  try {
    checkUnpackedSize(bytes);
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
