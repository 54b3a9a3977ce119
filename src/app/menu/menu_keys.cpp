#include "app/menu/menu_keys.hpp"

#include "app/devices/bindings.hpp"
#include "app/devices/scan_codes.hpp"

namespace tamaya::app {
namespace {

constexpr int kRepeatDelay = 20;
constexpr int kRepeatInterval = 4;

// Enter, Escape and Delete are the real keys, whatever the player has bound to them.
bool isHeld(MenuAction action, const Moment& moment) {
  const world::Controls& controls = moment.controls;
  const auto real = [&](SDL_Scancode place) { return moment.held.keys[directInputCode(place)]; };
  const auto key = [&](SDL_Scancode place) { return controls.keys[directInputCode(place)]; };
  switch (action) {
    case MenuAction::Up: return key(SDL_SCANCODE_UP) || controls.pad[kPadUp];
    case MenuAction::Down: return key(SDL_SCANCODE_DOWN) || controls.pad[kPadDown];
    case MenuAction::Left:
      return key(SDL_SCANCODE_LEFT) || key(SDL_SCANCODE_PAGEUP) || controls.pad[kPadLeft];
    case MenuAction::Right:
      return key(SDL_SCANCODE_RIGHT) || key(SDL_SCANCODE_PAGEDOWN) || controls.pad[kPadRight];
    case MenuAction::Confirm: return key(SDL_SCANCODE_Z) || key(SDL_SCANCODE_SPACE) || controls.pad[kPadShot];
    case MenuAction::Cancel:
      return key(SDL_SCANCODE_X) || controls.pad[kPadSpell] || controls.mouseButtons[1];
    case MenuAction::Enter:
      return real(SDL_SCANCODE_RETURN) || real(SDL_SCANCODE_KP_ENTER) || controls.pad[kPadPause];
    case MenuAction::Escape: return real(SDL_SCANCODE_ESCAPE);
    case MenuAction::Delete: return real(SDL_SCANCODE_DELETE);
    case MenuAction::Click: return controls.mouseButtons[0];
  }
  return false;
}

}  // namespace

void MenuKeys::update(const Moment& moment) {
  for (std::size_t action = 0; action < framesHeld_.size(); ++action) {
    framesHeld_[action] = isHeld(static_cast<MenuAction>(action), moment) ? framesHeld_[action] + 1 : 0;
  }
}

bool MenuKeys::fires(MenuAction action) const {
  const int frames = framesHeld_[static_cast<std::size_t>(action)];
  const bool repeats = action <= MenuAction::Right;
  return frames == 1 || (repeats && frames >= kRepeatDelay && frames % kRepeatInterval == 0);
}

}  // namespace tamaya::app
