#include <tamaya/draw/image.hpp>

#include <algorithm>
#include <stdexcept>
#include <string>
#include <utility>

namespace tamaya::draw {
namespace {

std::string describeSize(int width, int height) {
  return std::to_string(width) + "x" + std::to_string(height);
}

}  // namespace

void checkImageSize(int width, int height) {
  if (std::min(width, height) < 0 || std::max(width, height) > kMaxImageSide) {
    throw std::invalid_argument("an image cannot be " + describeSize(width, height) +
                                ": each side must be from 0 to " + std::to_string(kMaxImageSide));
  }
}

Image::Image(int width, int height, Color fill) : width_(width), height_(height) {
  checkImageSize(width, height);
  pixels_.assign(offset(0, height), fill);
}

Image::Image(int width, int height, std::vector<Color> pixels)
    : width_(width), height_(height), pixels_(std::move(pixels)) {
  checkImageSize(width, height);
  if (pixels_.size() != offset(0, height)) {
    throw std::invalid_argument(std::to_string(pixels_.size()) + " pixels do not make an image of " +
                                describeSize(width, height));
  }
}

void Image::paste(const Image& source, int x, int y) {
  const Rect area = intersection(bounds(), {x, y, source.width(), source.height()});
  for (int line = area.y; line < area.y + area.height; ++line) {
    std::copy_n(source.row(line - y).begin() + (area.x - x), area.width, row(line).begin() + area.x);
  }
}

void Image::unpremultiply() {
  for (Color& pixel : pixels_) {
    const int alpha = pixel.a;
    if (alpha != 0 && alpha != 255) {
      const auto divide = [alpha](int value) {
        return static_cast<std::uint8_t>(std::min(255, (value * 255 + alpha / 2) / alpha));
      };
      pixel = {divide(pixel.r), divide(pixel.g), divide(pixel.b), pixel.a};
    }
  }
}

}  // namespace tamaya::draw
