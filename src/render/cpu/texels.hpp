#pragma once

#include <tamaya/draw/geometry.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace tamaya::render::cpu {

/// A texture laid out for the bilinear filter. Entry (x, y) holds texel (x - 1, y - 1) and the one
/// below it, wrapped round the edges, so that one load of 16 bytes brings all four that a pixel needs.
class Texels {
 public:
  explicit Texels(draw::Rect bounds);

  /// Takes in a part of the texture's pixels, whose rows are `pitch` bytes apart.
  void update(const void* pixels, std::size_t pitch, draw::Rect area);

  /// With red, green and blue inverted.
  [[nodiscard]] Texels negative() const;

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  /// In entries, of two words each.
  [[nodiscard]] int stride() const { return width_ + 2; }
  /// One past the texture, where all four texels are transparent.
  [[nodiscard]] int clearEntry() const { return stride() * (height_ + 2); }
  [[nodiscard]] const std::uint32_t* words() const { return words_.data(); }

 private:
  int width_;
  int height_;
  std::vector<std::uint32_t> words_;
};

}  // namespace tamaya::render::cpu
