#pragma once

#include <optional>
#include <span>

#include "render/cpu/job.hpp"
#include "render/cpu/surface.hpp"

namespace tamaya::render::cpu {

/// The renderer's copy of a texture, or the pixels of a render target.
class CpuTexture {
 public:
  explicit CpuTexture(const draw::Texture& texture);

  [[nodiscard]] Surface& surface() { return *surface_; }

  /// Notes where the jobs will draw, and narrows their clears to what is not clear already. Danmakufu's
  /// targets are up to four times the screen, and most of each stays blank.
  void prepareFor(std::span<Job> jobs, const Boxes& boxes);

  const Texels& texels(const draw::Texture& texture);
  const Texels& negative(const draw::Texture& texture);
  /// Texels take twice the memory of the pixels, and are quick to make again.
  void dropTexelsIfIdle();

 private:
  std::optional<Surface> surface_;
  std::optional<Texels> texels_;
  std::optional<Texels> negative_;
  /// Outside these, every pixel is transparent black, and every depth the farthest.
  draw::Rect painted_;
  draw::Rect deepened_;
  /// Where the texels lag behind the surface.
  draw::Rect stale_;
  std::uint64_t version_;
  bool wasSampled_ = false;
};

}  // namespace tamaya::render::cpu
