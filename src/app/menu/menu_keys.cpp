#include "app/menu/menu_keys.hpp"

#include "app/gamepads.hpp"
#include "app/scan_codes.hpp"

namespace tamaya::app {
namespace {

constexpr int kRepeatDelay = 20;
constexpr int kRepeatInterval = 4;

bool isHeld(MenuAction action, const world::Controls& controls) {
  const auto key = [&](SDL_Scancode place) { return controls.keys[directInputCode(place)]; };
  switch (action) {
    case MenuAction::Up: return key(SDL_SCANCODE_UP) || controls.pad[kPadUp];
    case MenuAction::Down: return key(SDL_SCANCODE_DOWN) || controls.pad[kPadDown];
    case MenuAction::PageUp:
      return key(SDL_SCANCODE_LEFT) || key(SDL_SCANCODE_PAGEUP) || controls.pad[kPadLeft];
    case MenuAction::PageDown:
      return key(SDL_SCANCODE_RIGHT) || key(SDL_SCANCODE_PAGEDOWN) || controls.pad[kPadRight];
    case MenuAction::Confirm: return key(SDL_SCANCODE_Z) || key(SDL_SCANCODE_SPACE) || controls.pad[kPadShot];
    case MenuAction::Cancel:
      return key(SDL_SCANCODE_X) || controls.pad[kPadSpell] || controls.mouseButtons[1];
    case MenuAction::Enter:
      return key(SDL_SCANCODE_RETURN) || key(SDL_SCANCODE_KP_ENTER) || controls.pad[kPadPause];
    case MenuAction::Escape: return key(SDL_SCANCODE_ESCAPE);
    case MenuAction::Click: return controls.mouseButtons[0];
  }
  return false;
}

}  // namespace

void MenuKeys::update(const world::Controls& controls) {
  for (std::size_t action = 0; action < framesHeld_.size(); ++action) {
    framesHeld_[action] = isHeld(static_cast<MenuAction>(action), controls) ? framesHeld_[action] + 1 : 0;
  }
}

bool MenuKeys::fires(MenuAction action) const {
  const int frames = framesHeld_[static_cast<std::size_t>(action)];
  const bool repeats = action <= MenuAction::PageDown;
  return frames == 1 || (repeats && frames >= kRepeatDelay && frames % kRepeatInterval == 0);
}

}  // namespace tamaya::app
