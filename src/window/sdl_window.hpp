#pragma once

#include <SDL.h>

#include <tamaya/render/renderer.hpp>
#include <tamaya/window/options.hpp>

#include <memory>
#include <string>

#include "window/frame_pacer.hpp"

namespace tamaya::window {

class Presenter;

/// A window with a renderer. It reads no events: its owner calls SDL_PollEvent.
class SdlWindow {
 public:
  /// Throws std::runtime_error if there is no display, or if GL is demanded and missing.
  explicit SdlWindow(const WindowOptions& options);
  SdlWindow(const SdlWindow&) = delete;
  SdlWindow& operator=(const SdlWindow&) = delete;
  ~SdlWindow();

  [[nodiscard]] SDL_Window* handle() const;
  /// Gl or Cpu.
  [[nodiscard]] Backend backend() const { return backend_; }
  /// It lives as long as the window.
  [[nodiscard]] render::Renderer& renderer();

  /// Makes this window's GL context the current one. Only needed when there is another.
  void activate();
  /// Shows a target of `renderer()`, as large as fits, with black bars.
  void present(const draw::RenderTargetPtr& picture);
  /// See `letterbox`.
  void setScaling(draw::Filter filter, bool inWholeSteps) {
    filter_ = filter;
    inWholeSteps_ = inWholeSteps;
  }
  void waitForNextFrame() { pacer_.wait(); }

  /// From the coordinates of SDL's mouse events to pixels of the last picture shown.
  [[nodiscard]] draw::Vec2 toPicture(draw::Vec2 windowPoint) const;

  void setTitle(const std::string& title);
  /// Fits the window to a picture of another size, unless it is full screen.
  void resize(int width, int height);
  void setFullScreen(bool fullScreen);
  [[nodiscard]] bool fullScreen() const;
  /// Switches full screen on its shortcut, and says whether the event was that.
  bool handleShortcut(const SDL_Event& event);

 private:
  struct Video {
    Video();
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    ~Video();
  };

  FramePacer pacer_;
  Video video_;
  std::unique_ptr<Presenter> presenter_;
  Backend backend_ = Backend::Gl;
  draw::Filter filter_;
  bool inWholeSteps_ = false;
  draw::Rect picture_;
};

/// Whether the event is a press of F11 or Alt+Enter.
bool isFullScreenShortcut(const SDL_Event& event);

}  // namespace tamaya::window
