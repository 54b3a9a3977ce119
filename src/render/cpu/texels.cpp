#include "render/cpu/texels.hpp"

#include <cstring>
#include <span>

#include "render/cpu/surface.hpp"

namespace tamaya::render::cpu {
namespace {

void interleave(const std::byte* __restrict upper, const std::byte* __restrict lower, std::size_t count,
                std::uint32_t* __restrict entries) {
  const auto copy = [&](std::size_t x) {
    std::memcpy(entries + 2 * x, upper + 4 * x, 4);
    std::memcpy(entries + 2 * x + 1, lower + 4 * x, 4);
  };
  // A loop of a known length is one that the compiler makes into vector code.
  constexpr std::size_t kRun = 16;
  std::size_t x = 0;
  for (; x + kRun <= count; x += kRun) {
    for (std::size_t i = 0; i < kRun; ++i) copy(x + i);
  }
  for (; x < count; ++x) copy(x);
}

}  // namespace

Texels::Texels(draw::Rect bounds)
    : width_(bounds.width),
      height_(bounds.height),
      words_(2 * (static_cast<std::size_t>(clearEntry()) + 2 * kMaxLanes)) {}

void Texels::update(const void* pixels, std::size_t pitch, draw::Rect area) {
  if (area.empty()) return;
  const auto row = [&](int y) {
    return static_cast<const std::byte*>(pixels) + (y + height_) % height_ * pitch;
  };
  const auto fill = [&](int y) {
    std::uint32_t* entries = words_.data() + 2 * static_cast<std::size_t>(y) * stride();
    interleave(row(y - 1) + 4 * area.x, row(y) + 4 * area.x, area.width, entries + 2 * (area.x + 1));
    std::copy_n(entries + 2 * width_, 2, entries);
    std::copy_n(entries + 2, 2, entries + 2 * (width_ + 1));
  };
  for (int y = area.y; y <= area.y + area.height; ++y) fill(y);
  for (const int wrapped : {0, height_, height_ + 1}) fill(wrapped);
}

Texels Texels::negative() const {
  Texels result = *this;
  for (std::uint32_t& texel : std::span(result.words_).first(2 * static_cast<std::size_t>(clearEntry())))
    texel ^= 0xFFFFFF;
  return result;
}

}  // namespace tamaya::render::cpu
