#include "window/input_log.hpp"

#include "window/sdl_window.hpp"

namespace tamaya::window {

InputLog::InputLog(Uint32 windowId) : windowId_(windowId) { SDL_AddEventWatch(watch, this); }

InputLog::~InputLog() { SDL_DelEventWatch(watch, this); }

Input InputLog::take() {
  SDL_PumpEvents();
  SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
  const Input taken = input_;
  input_.keys.pressed.reset();
  input_.mouseButtons.pressed.reset();
  input_.switchFullScreen = false;
  return taken;
}

int InputLog::watch(void* log, SDL_Event* event) {
  static_cast<InputLog*>(log)->note(*event);
  return 0;
}

void InputLog::note(const SDL_Event& event) {
  if (event.type == SDL_QUIT) {
    input_.close = true;
  }
  // Window, key and mouse events all begin with the same three fields.
  if (event.window.windowID != windowId_) {
    return;
  }
  switch (event.type) {
    case SDL_WINDOWEVENT: input_.close = input_.close || event.window.event == SDL_WINDOWEVENT_CLOSE; break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      if (isFullScreenShortcut(event)) {
        input_.switchFullScreen = input_.switchFullScreen || event.key.repeat == 0;
      } else {
        input_.keys.change(event.key.keysym.scancode, event.type == SDL_KEYDOWN);
      }
      break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      input_.mouseButtons.change(event.button.button, event.type == SDL_MOUSEBUTTONDOWN);
      break;
    case SDL_MOUSEMOTION:
      input_.mouse = {static_cast<float>(event.motion.x), static_cast<float>(event.motion.y)};
      break;
    default: break;
  }
}

}  // namespace tamaya::window
