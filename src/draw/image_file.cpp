#include <tamaya/draw/image_file.hpp>

#include <stb_image.h>
#include <stb_image_write.h>

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <fstream>
#include <limits>
#include <stdexcept>
#include <system_error>
#include <vector>

#include "draw/dds.hpp"

namespace tamaya::draw {
namespace {

constexpr std::int64_t kMostPixels = std::int64_t{8192} * 8192;
/// Room for the largest image, uncompressed.
constexpr std::uintmax_t kMostFileBytes = kMostPixels * 5;
constexpr int kRgba = 4;

void checkSize(std::int64_t width, std::int64_t height) {
  if (width <= 0 || height <= 0 || std::max(width, height) > kMaxImageSide || width * height > kMostPixels) {
    throw std::runtime_error("it is " + std::to_string(width) + " x " + std::to_string(height) +
                             " pixels; the limits are " + std::to_string(kMaxImageSide) +
                             " a side and 8192 x 8192 in all");
  }
}

/// stb_image reads zeros past the end of a BMP or TGA, and takes them for pixels.
bool isCutShort(std::string_view bytes, std::size_t width, std::size_t height) {
  const auto number = [&](std::size_t at, std::size_t size) {
    std::size_t value = 0;
    bytes.copy(reinterpret_cast<char*>(&value), size, std::min(at, bytes.size()));
    return value;
  };
  if (bytes.starts_with("BM")) {
    const std::size_t rowBits = width * number(number(14, 4) == 12 ? 24 : 28, 2);
    return number(10, 4) + (rowBits + 31) / 32 * 4 * (height - 1) + (rowBits + 7) / 8 > bytes.size();
  }
  // A TGA has no signature, but its second byte is 0 or 1, and no other format's is.
  if (number(1, 1) > 1) return false;
  const std::size_t pixelSize = (number(16, 1) + 7) / 8;
  std::size_t end = 18 + number(0, 1) + number(1, 1) * number(5, 2) * ((number(7, 1) + 7) / 8);
  const bool hasRuns = number(2, 1) >= 8;
  if (!hasRuns) return end + width * height * pixelSize > bytes.size();
  for (std::size_t left = width * height; left > 0 && end <= bytes.size();) {
    const std::size_t packet = number(end, 1);
    const std::size_t count = std::min(packet % 128 + 1, left);
    end += 1 + (packet >= 128 ? 1 : count) * pixelSize;
    left -= count;
  }
  return end > bytes.size();
}

std::string readFile(const std::filesystem::path& path) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  if (error) {
    throw std::system_error(error);
  }
  if (size > kMostFileBytes) {
    throw std::runtime_error("it is too large to be an image");
  }
  std::string bytes(size, '\0');
  if (!std::ifstream(path, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size))) {
    throw std::system_error(errno, std::generic_category());
  }
  return bytes;
}

void append(void* out, void* data, int size) {
  static_cast<std::string*>(out)->append(static_cast<const char*>(data), size);
}

}  // namespace

Image decodeImage(std::string_view bytes) {
  if (const auto dds = DdsFile::open(bytes)) {
    checkSize(dds->width(), dds->height());
    return dds->decode();
  }
  const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
  const auto size = static_cast<int>(std::min<std::size_t>(bytes.size(), std::numeric_limits<int>::max()));
  int width = 0;
  int height = 0;
  if (stbi_info_from_memory(data, size, &width, &height, nullptr) == 0) {
    throw std::runtime_error("it is not a readable PNG, JPEG, BMP, TGA or DDS file");
  }
  // A BMP that is stored from the top down states a negative height.
  checkSize(width, std::abs(std::int64_t{height}));
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
      isCutShort(bytes, width, std::abs(height))
          ? nullptr
          : stbi_load_from_memory(data, size, &width, &height, nullptr, kRgba),
      &stbi_image_free);
  if (!pixels) {
    throw std::runtime_error("its pixels are damaged or cut short");
  }
  const auto* colors = reinterpret_cast<const Color*>(pixels.get());
  return {width, height, std::vector(colors, colors + std::int64_t{width} * height)};
}

std::string encodeJpeg(const Image& image, int quality) {
  std::string bytes;
  if (image.bounds().empty() || stbi_write_jpg_to_func(append, &bytes, image.width(), image.height(), kRgba,
                                                       image.pixels().data(), quality) == 0) {
    throw std::invalid_argument("a JPEG cannot hold a picture with no pixels");
  }
  return bytes;
}

std::string encodePng(const Image& image) {
  if (image.bounds().empty()) {
    throw std::invalid_argument("a PNG cannot hold a picture with no pixels");
  }
  std::string bytes;

  if (stbi_write_png_to_func(append, &bytes, image.width(), image.height(), kRgba, image.pixels().data(),
                             0) == 0) {
    throw std::bad_alloc();
  }
  return bytes;
}

Image loadImage(const std::filesystem::path& path) {
  try {
    return decodeImage(readFile(path));
  } catch (const std::runtime_error& error) {
    throw std::runtime_error("cannot load " + path.string() + ": " + error.what());
  }
}

std::shared_ptr<Texture> loadTexture(const std::filesystem::path& path) {
  return Texture::create(loadImage(path));
}

void savePng(const Image& image, const std::filesystem::path& path) {
  const std::string bytes = encodePng(image);
  std::ofstream file(path, std::ios::binary);
  file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  file.close();
  if (!file) {
    throw std::system_error(errno, std::generic_category(), "cannot save " + path.string());
  }
}

}  // namespace tamaya::draw
