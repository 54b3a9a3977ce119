#pragma once

#include <tamaya/draw/image.hpp>

#include <cstdint>
#include <memory>
#include <vector>

namespace tamaya::draw {

/// An image that draws can sample. It belongs to no renderer: each keeps its own copy for as long
/// as the texture lives. An empty texture draws nothing.
class Texture {
 public:
  static std::shared_ptr<Texture> create(Image image);

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] Rect bounds() const { return {0, 0, width_, height_}; }

  /// Empty for a render target, whose pixels only a renderer has.
  [[nodiscard]] const Image& image() const { return image_; }
  [[nodiscard]] bool isTarget() const { return isTarget_; }

  /// Replaces the pixels from (x, y) on, as a glyph atlas does. A draw sees the pixels that the
  /// texture has when its list is rendered.
  void update(const Image& source, int x = 0, int y = 0);

  /// How many updates there have been.
  [[nodiscard]] std::uint64_t version() const { return version_; }
  /// The band of rows that holds every change made after `version`.
  [[nodiscard]] Rect changedSince(std::uint64_t version) const;

 protected:
  explicit Texture(Image image);
  Texture(int width, int height);

 private:
  Image image_;
  int width_;
  int height_;
  bool isTarget_ = false;
  std::uint64_t version_ = 0;
  std::vector<std::uint64_t> rowVersions_;
};

/// A texture that is drawn into, with a depth buffer of its own. It starts transparent, at depth 1,
/// and keeps its pixels from one list to the next. They stay in the renderer that drew them.
class RenderTarget : public Texture {
 public:
  /// Throws std::invalid_argument for a side below 0 or above `kMaxImageSide`.
  static std::shared_ptr<RenderTarget> create(int width, int height);

 private:
  using Texture::Texture;
  using Texture::update;
};

using TexturePtr = std::shared_ptr<const Texture>;
using RenderTargetPtr = std::shared_ptr<RenderTarget>;

}  // namespace tamaya::draw
