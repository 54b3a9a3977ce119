#pragma once

#include <tamaya/draw/draw_list.hpp>
#include <tamaya/draw/image.hpp>
#include <tamaya/draw/texture.hpp>

#include <memory>

namespace tamaya::render {

/// Turns draw lists into pixels. Use each renderer from one thread at a time.
class Renderer {
 public:
  Renderer() = default;
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;
  Renderer(Renderer&&) = delete;
  Renderer& operator=(Renderer&&) = delete;
  virtual ~Renderer() = default;

  /// Draws over what the target holds. A command that samples the target itself sees it as it
  /// was before that command.
  void render(const draw::DrawList& list, const draw::RenderTargetPtr& target);

  /// The same, but other threads may still be drawing when it returns, so that the caller can work on the
  /// next frame. The next call waits for them. It takes what the list holds, and leaves it empty.
  void submit(draw::DrawList& list, const draw::RenderTargetPtr& target);

  /// Copies the part of `area` that lies in the target.
  [[nodiscard]] draw::Image read(const draw::RenderTargetPtr& target, draw::Rect area);
  [[nodiscard]] draw::Image read(const draw::RenderTargetPtr& target);

  /// Draws a list on a new, transparent target and returns the picture, with straight alpha.
  [[nodiscard]] draw::Image renderImage(const draw::DrawList& list, int width, int height);

 private:
  /// None is called with a target or an area that is null or empty.
  virtual void play(const draw::DrawList& list, const draw::RenderTargetPtr& target) = 0;
  /// It may exchange the list for another.
  virtual void start(draw::DrawList& list, const draw::RenderTargetPtr& target) { play(list, target); }
  virtual void copyPixels(const draw::RenderTargetPtr& target, draw::Rect area, draw::Image& image) = 0;
};

struct CpuOptions {
  /// The most threads to draw with; 0 allows one for each core. The pixels do not depend on it.
  int threads = 0;
};

/// Needs no GPU, display or driver, and gives the same bytes on every machine.
[[nodiscard]] std::unique_ptr<Renderer> makeCpuRenderer(CpuOptions options = {});

}  // namespace tamaya::render
