#pragma once

#include <tamaya/draw/painter.hpp>
#include <tamaya/render/renderer.hpp>

#include <filesystem>
#include <memory>

namespace tamaya::canvas {

/// A Painter with pixels of its own. They stay until they are cleared or drawn over.
class Canvas : public draw::Painter {
 public:
  /// Draws with the CPU renderer. Throws std::invalid_argument for a side below 0 or above 16384.
  Canvas(int width, int height, draw::Color background = draw::kTransparent);
  Canvas(std::shared_ptr<render::Renderer> renderer, int width, int height,
         draw::Color background = draw::kTransparent);

  [[nodiscard]] int width() const { return target_->width(); }
  [[nodiscard]] int height() const { return target_->height(); }
  [[nodiscard]] draw::Box bounds() const { return draw::Box::of(target_->bounds()); }
  [[nodiscard]] draw::Vec2 center() const { return bounds().center(); }

  /// Another canvas on the same renderer, so that the pixels of one reach the other with no copy.
  [[nodiscard]] Canvas offscreen(int width, int height, draw::Color background = draw::kTransparent) const;
  /// Draws what another canvas holds now.
  void paste(Canvas& source, draw::Vec2 topLeft = {});

  /// Renders what has been drawn so far. All that reads the pixels does this by itself.
  void flush();
  /// The pixels as a live texture, for canvases on the same renderer. They read it when they flush.
  [[nodiscard]] const draw::RenderTargetPtr& texture();
  /// A copy of the pixels, with straight alpha.
  [[nodiscard]] draw::Image snapshot();
  /// Throws std::runtime_error with the path and the cause.
  void savePng(const std::filesystem::path& path);

 private:
  Canvas(std::unique_ptr<draw::DrawList> pending, std::shared_ptr<render::Renderer> renderer);

  std::shared_ptr<render::Renderer> renderer_;
  std::unique_ptr<draw::DrawList> pending_;
  draw::RenderTargetPtr target_;
};

}  // namespace tamaya::canvas
