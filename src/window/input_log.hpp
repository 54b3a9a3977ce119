#pragma once

#include <SDL.h>

#include <tamaya/draw/geometry.hpp>

#include <bitset>

namespace tamaya::window {

/// Which of some buttons are held, and which have gone down lately.
template <std::size_t kCount>
struct Buttons {
  std::bitset<kCount> down;
  std::bitset<kCount> pressed;

  void change(std::size_t button, bool isDown) {
    if (button < kCount) {
      pressed[button] = pressed[button] || (isDown && !down[button]);
      down[button] = isDown;
    }
  }
};

struct Input {
  Buttons<SDL_NUM_SCANCODES> keys;
  Buttons<8> mouseButtons;
  draw::Vec2 mouse;
  bool switchFullScreen = false;
  bool close = false;
};

/// Gathers the input of one window. SDL has one queue for all windows, so each watches the events
/// go by, and none loses those that another has taken.
class InputLog {
 public:
  explicit InputLog(Uint32 windowId);
  InputLog(const InputLog&) = delete;
  InputLog& operator=(const InputLog&) = delete;
  ~InputLog();

  /// The present state, with what has happened since the last call.
  Input take();

 private:
  static int watch(void* log, SDL_Event* event);
  void note(const SDL_Event& event);

  Uint32 windowId_;
  Input input_;
};

}  // namespace tamaya::window
