#include "render/cpu/texels.hpp"

#include <cstring>
#include <span>

#include "render/cpu/surface.hpp"

namespace tamaya::render::cpu {
namespace {

void interleave(const std::byte* __restrict upper, const std::byte* __restrict lower, std::size_t count,
                std::uint32_t* __restrict entries) {
  for (std::size_t x = 0; x < count; ++x) {
    std::memcpy(entries + 2 * x, upper + 4 * x, 4);
    std::memcpy(entries + 2 * x + 1, lower + 4 * x, 4);
  }
}

}  // namespace

Texels::Texels(draw::Rect bounds)
    : width_(bounds.width),
      height_(bounds.height),
      words_(2 * (static_cast<std::size_t>(clearEntry()) + 2 * kMaxLanes)) {}

void Texels::update(const void* pixels, std::size_t pitch, draw::Rect band) {
  if (band.empty()) return;
  const auto row = [&](int y) {
    return static_cast<const std::byte*>(pixels) + (y + height_) % height_ * pitch;
  };
  const auto fill = [&](int y) {
    std::uint32_t* entries = words_.data() + 2 * static_cast<std::size_t>(y) * stride();
    interleave(row(y - 1), row(y), width_, entries + 2);
    std::copy_n(entries + 2 * width_, 2, entries);
    std::copy_n(entries + 2, 2, entries + 2 * (width_ + 1));
  };
  for (int y = band.y; y <= band.y + band.height; ++y) fill(y);
  for (const int wrapped : {0, height_, height_ + 1}) fill(wrapped);
}

Texels Texels::negative() const {
  Texels result = *this;
  for (std::uint32_t& texel : std::span(result.words_).first(2 * static_cast<std::size_t>(clearEntry()))) texel ^= 0xFFFFFF;
  return result;
}

}  // namespace tamaya::render::cpu
