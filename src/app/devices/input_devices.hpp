#pragma once

#include <SDL_events.h>

#include "app/devices/gamepads.hpp"
#include "world/keys.hpp"

namespace tamaya::app {

/// Turns SDL's events into each frame's controls. A press shorter than a frame still counts for one.
class InputDevices {
 public:
  void handle(const SDL_Event& event);

  void setDeadZone(int percent) { pads_.setDeadZone(percent); }

  /// The keys are the real ones, and the mouse is still in the window's coordinates.
  world::Controls takeFrame();

  /// What is held now counts as free until it has been let go, so that the key that ends one
  /// screen does not act on the next.
  void ignoreHeld();

 private:
  Gamepads pads_;
  world::Controls held_;
  world::Controls pressed_;
  world::Controls ignored_;
  world::Controls last_;
};

}  // namespace tamaya::app
