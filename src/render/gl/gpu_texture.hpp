#pragma once

#include <tamaya/draw/render_state.hpp>
#include <tamaya/draw/texture.hpp>

#include <optional>

#include "render/gl/object.hpp"

namespace tamaya::render::gl {

/// The GPU's copy of a texture, or the pixels and depth of a render target.
class GpuTexture {
 public:
  /// Keeps the bound framebuffer. Throws std::runtime_error if the GPU cannot hold the texture.
  explicit GpuTexture(const draw::Texture& texture);

  /// Binds it for sampling, after uploading what has changed.
  void bind(const draw::Texture& texture, draw::Filter filter, draw::Wrap wrap);
  /// Binds a copy of the bound framebuffer, which is this target's: GL cannot sample what it draws to.
  void bindSnapshot(const draw::Texture& texture, draw::Filter filter, draw::Wrap wrap);
  void bindFramebuffer() const;

 private:
  void makeFramebuffer(draw::Rect bounds);

  TextureObject pixels_;
  std::optional<TextureObject> snapshot_;
  std::optional<Framebuffer> framebuffer_;
  std::optional<Renderbuffer> depth_;
  std::uint64_t version_;
};

}  // namespace tamaya::render::gl
