#pragma once

#include <bitset>
#include <map>
#include <memory>

#include "app/devices/bindings.hpp"
#include "app/devices/sdl_subsystem.hpp"

namespace tamaya::app {

using PadButtons = std::bitset<world::kPadButtonCount>;

/// All gamepads, acting as one. They can come and go at any time.
class Gamepads {
 public:
  void handle(const SDL_Event& event);
  /// What is held, and what has been pressed since the last call.
  PadButtons take();
  /// In percent of a stick's travel.
  void setDeadZone(int percent) { threshold_ = SDL_JOYSTICK_AXIS_MAX * percent / 100; }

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
  int threshold_ = SDL_JOYSTICK_AXIS_MAX / 2;
};

}  // namespace tamaya::app
