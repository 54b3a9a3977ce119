#include <tamaya/render/renderer.hpp>

#include <stdexcept>

namespace tamaya::render {
namespace {

void requireTarget(const draw::RenderTargetPtr& target) {
  if (!target) throw std::invalid_argument("the render target is null: make one with RenderTarget::create");
}

}  // namespace

void Renderer::render(const draw::DrawList& list, const draw::RenderTargetPtr& target) {
  requireTarget(target);
  if (!target->bounds().empty()) play(list, target);
}

void Renderer::submit(draw::DrawList& list, const draw::RenderTargetPtr& target) {
  requireTarget(target);
  if (!target->bounds().empty()) start(list, target);
  list.reset();
}

draw::Image Renderer::read(const draw::RenderTargetPtr& target, draw::Rect area) {
  requireTarget(target);
  area = intersection(area, target->bounds());
  draw::Image image(area.width, area.height);
  if (!area.empty()) copyPixels(target, area, image);
  return image;
}

draw::Image Renderer::read(const draw::RenderTargetPtr& target) {
  return read(target, {0, 0, draw::kMaxImageSide, draw::kMaxImageSide});
}

draw::Image Renderer::renderImage(const draw::DrawList& list, int width, int height) {
  const draw::RenderTargetPtr target = draw::RenderTarget::create(width, height);
  render(list, target);
  draw::Image image = read(target);
  image.unpremultiply();
  return image;
}

}  // namespace tamaya::render
