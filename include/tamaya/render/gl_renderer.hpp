#pragma once

#include <tamaya/render/renderer.hpp>

#include <memory>

namespace tamaya::render {

/// Where `GlRenderer::present` puts a picture. Rectangles count from the top left.
struct Presentation {
  draw::Rect source{};       ///< In the target.
  draw::Rect destination{};  ///< In the window's framebuffer.
  int framebufferHeight = 0;
  draw::Filter filter = draw::Filter::Bilinear;
  /// Makes the rest of the framebuffer black. Turn it off to show several targets side by side.
  bool clearAround = true;
};

/// Draws through OpenGL 3.3 core or OpenGL ES 3.0.
class GlRenderer : public Renderer {
 public:
  /// Copies a target, or any other texture, to the window's framebuffer, opaque. The caller swaps.
  virtual void present(const draw::TexturePtr& picture, const Presentation& where) = 0;
};

/// Uses the context that is current, which must be current for every call and outlive the renderer.
/// Throws std::runtime_error if that context is too old.
[[nodiscard]] std::unique_ptr<GlRenderer> makeGlRenderer();

/// Brings its own context, which needs no display. Throws std::runtime_error if there is none to have.
[[nodiscard]] std::unique_ptr<Renderer> makeHeadlessGlRenderer();

/// Whether the current context draws on the CPU, as llvmpipe does. The CPU renderer is then faster.
[[nodiscard]] bool isGlSoftware();

/// The fastest renderer that needs no display: GL if there is a GPU, else the CPU renderer.
[[nodiscard]] std::unique_ptr<Renderer> makeHeadlessRenderer();

}  // namespace tamaya::render
