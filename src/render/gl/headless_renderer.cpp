#include <tamaya/render/gl_renderer.hpp>

#include <stdexcept>

#include "render/gl/headless_context.hpp"

namespace tamaya::render {
namespace {

class HeadlessRenderer final : public Renderer {
 public:
  HeadlessRenderer() {
    const Current current(context_);
    renderer_ = makeGlRenderer();
  }

  ~HeadlessRenderer() override {
    try {
      const Current current(context_);
      renderer_.reset();
    } catch (const std::runtime_error&) {
      // Its names would delete another context's objects. Its own go with its context.
      static_cast<void>(renderer_.release());
    }
  }

  [[nodiscard]] bool isSoftware() const {
    const Current current(context_);
    return isGlSoftware();
  }

 private:
  using Current = gl::HeadlessContext::Current;

  void play(const draw::DrawList& list, const draw::RenderTargetPtr& target) override {
    const Current current(context_);
    renderer_->render(list, target);
  }

  void copyPixels(const draw::RenderTargetPtr& target, draw::Rect area, draw::Image& image) override {
    const Current current(context_);
    image = renderer_->read(target, area);
  }

  gl::HeadlessContext context_;
  std::unique_ptr<Renderer> renderer_;
};

}  // namespace

std::unique_ptr<Renderer> makeHeadlessGlRenderer() { return std::make_unique<HeadlessRenderer>(); }

std::unique_ptr<Renderer> makeHeadlessRenderer() {
  try {
    auto renderer = std::make_unique<HeadlessRenderer>();
    if (!renderer->isSoftware()) return renderer;
  } catch (const std::runtime_error&) {
    // A machine without GL is what the CPU renderer is for.
  }
  return makeCpuRenderer();
}

}  // namespace tamaya::render
