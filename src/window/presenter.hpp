#pragma once

#include <SDL.h>

#include <tamaya/render/renderer.hpp>
#include <tamaya/window/options.hpp>

#include <memory>

namespace tamaya::window {

/// An SDL window, a renderer, and the way from the one's targets onto the other.
class Presenter {
 public:
  Presenter(const Presenter&) = delete;
  Presenter& operator=(const Presenter&) = delete;
  virtual ~Presenter();

  [[nodiscard]] SDL_Window* window() const { return window_; }
  [[nodiscard]] virtual render::Renderer& renderer() = 0;
  virtual void activate() {}
  virtual void present(const draw::RenderTargetPtr& picture, draw::Filter filter, bool inWholeSteps) = 0;

 protected:
  /// The window starts hidden, so that trying a backend shows nothing.
  Presenter(const WindowOptions& options, Uint32 flags);

 private:
  SDL_Window* window_;
};

/// Both throw std::runtime_error with SDL's reason.
std::unique_ptr<Presenter> makeGlPresenter(const WindowOptions& options);
std::unique_ptr<Presenter> makeCpuPresenter(const WindowOptions& options);

}  // namespace tamaya::window
