#pragma once

#include <tamaya/canvas/canvas.hpp>
#include <tamaya/window/options.hpp>

#include <memory>
#include <string>

namespace tamaya::window {

enum class MouseButton { Left = 1, Middle, Right };

/// A resizable window that shows a canvas. F11 and Alt+Enter switch full screen.
///
///     Window window("Title", 640, 480);
///     while (window.nextFrame()) {
///       window.canvas().circle(window.mouse(), 20, kRed);
///     }
///
/// Use windows from the main thread.
class Window {
 public:
  /// Throws std::runtime_error if there is no display.
  explicit Window(const WindowOptions& options = {});
  Window(std::string title, int width, int height);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  /// It starts black, and keeps its pixels from frame to frame.
  [[nodiscard]] canvas::Canvas& canvas();

  /// Shows the canvas, waits until the next frame is due, and reads the input.
  /// False once the window has been closed.
  bool nextFrame();
  void close();

  /// Seconds from the start of the last frame to the start of this one; at most a quarter.
  [[nodiscard]] float frameTime() const;
  /// Seconds from the start of the first frame to the start of this one.
  [[nodiscard]] float time() const;

  /// Keys go by their place on a US keyboard: "Z", "Left", "Space", "Return", "Escape", "Left Shift".
  /// An unknown name throws std::invalid_argument.
  [[nodiscard]] bool keyDown(const std::string& key) const;
  /// Whether it went down since the last frame.
  [[nodiscard]] bool keyPressed(const std::string& key) const;
  /// In the canvas's pixels.
  [[nodiscard]] draw::Vec2 mouse() const;
  [[nodiscard]] bool mouseDown(MouseButton button = MouseButton::Left) const;
  [[nodiscard]] bool mousePressed(MouseButton button = MouseButton::Left) const;

  void setTitle(const std::string& title);
  void setFullScreen(bool fullScreen);
  [[nodiscard]] bool fullScreen() const;
  /// Gl or Cpu.
  [[nodiscard]] Backend backend() const;

 private:
  struct State;

  std::unique_ptr<State> state_;
};

}  // namespace tamaya::window
