#pragma once

#include <cstdint>
#include <string>

#include "app/audio_device.hpp"
#include "app/command.hpp"
#include "app/input_devices.hpp"
#include "app/screen.hpp"
#include "game/game_folder.hpp"
#include "window/sdl_window.hpp"

namespace tamaya::app {

/// The window with its input and sound, and the frame loop.
class GameWindow {
 public:
  /// Throws std::runtime_error if there is no display.
  GameWindow(const Command& command, const game::Definition& definition);

  /// Runs a screen to its end. False if the window was closed first, or `--frames` ran out.
  bool show(Screen& screen);

  void setTitle(const std::string& title) { window_.setTitle(title); }
  render::Renderer& renderer() { return window_.renderer(); }
  audio::Mixer* mixer() { return audio_.mixer(); }

 private:
  void pollEvents();
  void handle(const SDL_Event& event);
  world::Controls takeControls();
  void present(Screen& screen);
  void waitForFocus(Screen& screen);

  SdlSubsystem video_{SDL_INIT_VIDEO};
  window::SdlWindow window_;
  InputDevices input_;
  AudioDevice audio_;
  std::int64_t framesLeft_;
  bool isClosed_ = false;
  bool hasLostFocus_ = false;
};

}  // namespace tamaya::app
