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
      stbi_load_from_memory(data, size, &width, &height, nullptr, kRgba), &stbi_image_free);
  if (!pixels) {
    throw std::runtime_error("its pixels are damaged or cut short");
  }
  const auto* colors = reinterpret_cast<const Color*>(pixels.get());
  return {width, height, std::vector(colors, colors + std::int64_t{width} * height)};
}

std::string encodePng(const Image& image) {
  if (image.bounds().empty()) {
    throw std::invalid_argument("a PNG cannot hold a picture with no pixels");
  }
  std::string bytes;
  const auto append = [](void* out, void* data, int size) {
    static_cast<std::string*>(out)->append(static_cast<const char*>(data), size);
  };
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
