#pragma once

#include <tamaya/draw/color.hpp>
#include <tamaya/draw/geometry.hpp>

#include <cstddef>
#include <span>
#include <vector>

namespace tamaya::draw {

/// The longest side of an image, a texture or a render target.
inline constexpr int kMaxImageSide = 16384;

/// Pixels in memory, row by row from the top.
class Image {
 public:
  Image() = default;
  /// Throws std::invalid_argument for a side below 0 or above `kMaxImageSide`.
  Image(int width, int height, Color fill = kTransparent);
  /// Also throws if there are not `width * height` pixels.
  Image(int width, int height, std::vector<Color> pixels);

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] Rect bounds() const { return {0, 0, width_, height_}; }

  [[nodiscard]] std::span<Color> pixels() { return pixels_; }
  [[nodiscard]] std::span<const Color> pixels() const { return pixels_; }
  [[nodiscard]] std::span<Color> row(int y) { return pixels().subspan(offset(0, y), offset(0, 1)); }
  [[nodiscard]] std::span<const Color> row(int y) const {
    return pixels().subspan(offset(0, y), offset(0, 1));
  }
  [[nodiscard]] Color& operator()(int x, int y) { return pixels_[offset(x, y)]; }
  [[nodiscard]] Color operator()(int x, int y) const { return pixels_[offset(x, y)]; }

  /// Replaces the pixels from (x, y) on. What falls outside is left out.
  void paste(const Image& source, int x, int y);

  /// Divides colours by alpha. Blending onto a transparent target leaves them multiplied by it,
  /// and image files expect them straight.
  void unpremultiply();

  friend bool operator==(const Image&, const Image&) = default;

 private:
  [[nodiscard]] std::size_t offset(int x, int y) const {
    return static_cast<std::size_t>(y) * static_cast<std::size_t>(width_) + static_cast<std::size_t>(x);
  }

  int width_ = 0;
  int height_ = 0;
  std::vector<Color> pixels_;
};

/// Throws std::invalid_argument for a side below 0 or above `kMaxImageSide`.
void checkImageSize(int width, int height);

}  // namespace tamaya::draw
