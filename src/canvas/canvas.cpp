#include <tamaya/canvas/canvas.hpp>
#include <tamaya/draw/image_file.hpp>

#include <stdexcept>
#include <utility>

namespace tamaya::canvas {

Canvas::Canvas(std::unique_ptr<draw::DrawList> pending, std::shared_ptr<render::Renderer> renderer)
    : Painter(*pending), renderer_(std::move(renderer)), pending_(std::move(pending)) {
  if (!renderer_) {
    throw std::invalid_argument("Canvas: the renderer is null");
  }
}

Canvas::Canvas(std::shared_ptr<render::Renderer> renderer, int width, int height, draw::Color background)
    : Canvas(std::make_unique<draw::DrawList>(), std::move(renderer)) {
  target_ = draw::RenderTarget::create(width, height);
  clear(background);
}

Canvas::Canvas(int width, int height, draw::Color background)
    : Canvas(render::makeCpuRenderer(), width, height, background) {}

Canvas Canvas::offscreen(int width, int height, draw::Color background) const {
  return {renderer_, width, height, background};
}

void Canvas::paste(Canvas& source, draw::Vec2 topLeft) {
  if (source.renderer_ != renderer_) {
    image(draw::Texture::create(source.snapshot()), topLeft);
    return;
  }
  image(source.texture(), topLeft);
  // The source may be drawn on again before this canvas is read.
  flush();
}

void Canvas::flush() {
  if (!pending_->commands().empty()) {
    renderer_->render(*pending_, target_);
  }
  pending_->reset();
}

const draw::RenderTargetPtr& Canvas::texture() {
  flush();
  return target_;
}

draw::Image Canvas::snapshot() {
  draw::Image pixels = renderer_->read(texture());
  pixels.unpremultiply();
  return pixels;
}

void Canvas::savePng(const std::filesystem::path& path) { draw::savePng(snapshot(), path); }

}  // namespace tamaya::canvas
