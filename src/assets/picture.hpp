#pragma once

#include <tamaya/draw/instances.hpp>
#include <tamaya/draw/texture.hpp>

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

namespace tamaya::assets {

struct TexelRect {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  friend bool operator==(const TexelRect&, const TexelRect&) = default;
};

/// What scripts call a texture: an image file or a render target.
struct Picture {
  /// An image's is stretched to power-of-two sides, as in the original.
  draw::TexturePtr texture;
  /// The same texture if it can be drawn into, else null.
  draw::RenderTargetPtr target;
  /// The size that the file states, in which scripts give texel coordinates.
  int width = 0;
  int height = 0;
  /// The path that it was first loaded by, or a render target's name.
  std::string name{};
  /// If it has mipmaps: the texture at a half of its size, a quarter, and so on.
  std::vector<draw::TexturePtr> halvings{};

  draw::UvRect uvOf(const TexelRect& rect) const {
    const auto across = static_cast<float>(width);
    const auto down = static_cast<float>(height);
    return {rect.left / across, rect.top / down, rect.right / across, rect.bottom / down};
  }

  std::size_t memorySize() const { return texture->image().pixels().size_bytes(); }
};

using PicturePtr = std::shared_ptr<const Picture>;

}  // namespace tamaya::assets
