#pragma once

#include <bitset>
#include <map>
#include <memory>

#include "app/sdl_subsystem.hpp"
#include "world/keys.hpp"

namespace tamaya::app {

using PadButtons = std::bitset<world::kPadButtonCount>;

/// Danmakufu's default pad codes.
enum PadCode : std::uint8_t {
  kPadLeft,
  kPadRight,
  kPadUp,
  kPadDown,
  kPadFirstButton,
  kPadShot,
  kPadSpell,
  kPadSlow,
  kPadUser1,
  kPadUser2,
  kPadPause,
};

/// All gamepads, acting as one. They can come and go at any time.
class Gamepads {
 public:
  void handle(const SDL_Event& event);
  /// What is held, and what has been pressed since the last call.
  PadButtons take();

 private:
  /// A pad whose layout SDL knows has a `controller`; any other keeps its own button numbers.
  struct Pad {
    std::shared_ptr<SDL_Joystick> joystick;
    std::shared_ptr<SDL_GameController> controller;
  };

  void open(int deviceIndex);

  SdlSubsystem subsystem_{SDL_INIT_GAMECONTROLLER};
  std::map<SDL_JoystickID, Pad> pads_;
  PadButtons pressed_;
};

}  // namespace tamaya::app
