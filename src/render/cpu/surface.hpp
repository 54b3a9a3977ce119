#pragma once

#include <tamaya/draw/geometry.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace tamaya::render::cpu {

/// The most pixels in a vector. Rows are padded by as many, so that no loop needs a scalar tail.
inline constexpr int kMaxLanes = 16;

inline constexpr std::uint16_t kFarthestDepth = 0xFFFF;

/// The pixels and the depth of a render target. A pixel has the bytes of a `Color`.
class Surface {
 public:
  explicit Surface(draw::Rect bounds)
      : bounds_(bounds),
        stride_((bounds.width + 2 * kMaxLanes - 1) / kMaxLanes * kMaxLanes),
        pixels_(offset(bounds.height)) {}

  [[nodiscard]] draw::Rect bounds() const { return bounds_; }
  [[nodiscard]] int stride() const { return stride_; }
  [[nodiscard]] std::uint32_t* row(int y) { return pixels_.data() + offset(y); }

  /// Most targets never test depth, so they have none until this is called.
  void addDepth() { depth_.resize(pixels_.size(), kFarthestDepth); }
  [[nodiscard]] std::uint16_t* depthRow(int y) { return depth_.data() + offset(y); }

 private:
  [[nodiscard]] std::size_t offset(int y) const { return static_cast<std::size_t>(y) * stride_; }

  draw::Rect bounds_;
  int stride_;
  std::vector<std::uint32_t> pixels_;
  std::vector<std::uint16_t> depth_;
};

}  // namespace tamaya::render::cpu
