#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "app/command.hpp"
#include "app/devices/audio_device.hpp"
#include "app/devices/input_devices.hpp"
#include "app/menu/theme.hpp"
#include "app/screen.hpp"
#include "app/user/folders.hpp"
#include "app/user/screenshots.hpp"
#include "app/user/settings.hpp"
#include "window/sdl_window.hpp"

namespace tamaya::app {

/// The window with its input, sound and settings, and the frame loop.
class GameWindow {
 public:
  /// `picture` is the size of what it will show first. Throws std::runtime_error if there is no display.
  GameWindow(const Command& command, draw::Rect picture);
  GameWindow(const GameWindow&) = delete;
  GameWindow& operator=(const GameWindow&) = delete;
  ~GameWindow() { keepSettings(); }

  /// Runs a screen to its end. False if it was broken off.
  bool show(Screen& screen);
  void showSettings();

  /// After the window was closed or `--frames` ran out, and while a dropped file waits to be taken.
  bool isBrokenOff() const { return isClosed_ || framesLeft_ == 0 || dropped_; }
  /// The file or folder that was dropped on the window.
  std::optional<std::filesystem::path> takeDropped();

  /// Shows a line over the picture for a short while.
  void notify(const std::string& text);
  /// Call often during a long step. A notice is shown over the last picture, and Esc then makes this true.
  bool stayAlive(const std::string& notice);

  void setTitle(const std::string& title);
  /// Sizes the window for a picture.
  void fit(draw::Rect picture);
  /// Makes room for something beside and below the picture, as far as the display allows. 0 and 0 undo that.
  void setMargins(int right, int bottom);
  /// Pixels to a unit of SDL's mouse events.
  float density() const;

  render::Renderer& renderer() { return window_.renderer(); }
  AudioDevice& audio() { return audio_; }
  Canvas& canvas() { return canvas_; }
  const Theme& theme() const { return theme_; }
  const Bindings& bindings() const { return settings_.bindings; }

 private:
  void pollEvents();
  void handle(const SDL_Event& event);
  bool handleShortcut(const SDL_Event& event);
  void waitWithoutFocus();
  Moment takeMoment(double measuredRate);
  void runFrame(FrameClock& clock);
  void drawScreen();
  void present();
  void applySettings();
  void keepSettings();

  Settings settings_ = loadSettings(settingsFile());
  Settings applied_ = settings_;
  Settings kept_ = settings_;
  draw::Rect picture_;
  SdlSubsystem video_{SDL_INIT_VIDEO};
  window::SdlWindow window_;
  InputDevices input_;
  AudioDevice audio_;
  Canvas canvas_;
  Theme theme_;
  Screenshots screenshots_;

  Screen* screen_ = nullptr;
  draw::RenderTargetPtr shown_;
  std::string title_;
  std::string notice_;
  FrameClock::Clock::time_point noticeEnd_;
  std::optional<SDL_Rect> withoutMargins_;
  std::optional<std::filesystem::path> dropped_;
  std::int64_t framesLeft_;
  /// The window does not yet show the screen as it is.
  bool isStale_ = true;
  /// One has been drawn, and not yet shown.
  bool isPictureDue_ = false;
  bool isClosed_ = false;
  bool hasFocus_ = true;
  bool asksForSettings_ = false;
  bool isInSettings_ = false;
  bool asksForScreenshot_ = false;
};

}  // namespace tamaya::app
