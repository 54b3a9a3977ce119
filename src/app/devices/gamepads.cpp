#include "app/devices/gamepads.hpp"

#include <array>
#include <utility>

namespace tamaya::app {
namespace {

struct Button {
  SDL_GameControllerButton button;
  PadCode code;
};

constexpr auto kButtons = std::to_array<Button>({
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, kPadLeft},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, kPadRight},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, kPadUp},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, kPadDown},
    {SDL_CONTROLLER_BUTTON_A, kPadShot},
    {SDL_CONTROLLER_BUTTON_B, kPadSpell},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, kPadSlow},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, kPadRightShoulder},
    {SDL_CONTROLLER_BUTTON_BACK, kPadBack},
    {SDL_CONTROLLER_BUTTON_LEFTSTICK, kPadLeftStick},
    {SDL_CONTROLLER_BUTTON_RIGHTSTICK, kPadRightStick},
    {SDL_CONTROLLER_BUTTON_X, kPadUser1},
    {SDL_CONTROLLER_BUTTON_Y, kPadUser2},
    {SDL_CONTROLLER_BUTTON_START, kPadPause},
});

void pressIf(bool condition, std::size_t code, PadButtons& buttons) {
  if (condition && code < buttons.size()) buttons.set(code);
}

void addStick(int x, int y, int threshold, PadButtons& buttons) {
  pressIf(x < -threshold, kPadLeft, buttons);
  pressIf(x > threshold, kPadRight, buttons);
  pressIf(y < -threshold, kPadUp, buttons);
  pressIf(y > threshold, kPadDown, buttons);
}

void addHeld(SDL_GameController* pad, int threshold, PadButtons& buttons) {
  const auto axis = [pad](SDL_GameControllerAxis which) { return SDL_GameControllerGetAxis(pad, which); };
  addStick(axis(SDL_CONTROLLER_AXIS_LEFTX), axis(SDL_CONTROLLER_AXIS_LEFTY), threshold, buttons);
  pressIf(axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT) > threshold, kPadLeftTrigger, buttons);
  pressIf(axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT) > threshold, kPadRightTrigger, buttons);
  for (const Button& entry : kButtons) {
    pressIf(SDL_GameControllerGetButton(pad, entry.button) != 0, entry.code, buttons);
  }
}

void addHeld(SDL_Joystick* pad, int threshold, PadButtons& buttons) {
  addStick(SDL_JoystickGetAxis(pad, 0), SDL_JoystickGetAxis(pad, 1), threshold, buttons);
  const int hat = SDL_JoystickGetHat(pad, 0);
  pressIf((hat & SDL_HAT_LEFT) != 0, kPadLeft, buttons);
  pressIf((hat & SDL_HAT_RIGHT) != 0, kPadRight, buttons);
  pressIf((hat & SDL_HAT_UP) != 0, kPadUp, buttons);
  pressIf((hat & SDL_HAT_DOWN) != 0, kPadDown, buttons);
  for (int button = 0; button < SDL_JoystickNumButtons(pad); ++button) {
    pressIf(SDL_JoystickGetButton(pad, button) != 0, kPadFirstButton + button, buttons);
  }
}

}  // namespace

void Gamepads::handle(const SDL_Event& event) {
  if (event.type == SDL_JOYDEVICEADDED) open(event.jdevice.which);
  if (event.type == SDL_JOYDEVICEREMOVED) pads_.erase(event.jdevice.which);
  if (event.type == SDL_CONTROLLERBUTTONDOWN) {
    for (const Button& entry : kButtons) pressIf(entry.button == event.cbutton.button, entry.code, pressed_);
  }
  if (event.type == SDL_JOYBUTTONDOWN) {
    const auto pad = pads_.find(event.jbutton.which);
    pressIf(pad != pads_.end() && pad->second.joystick, kPadFirstButton + event.jbutton.button, pressed_);
  }
}

PadButtons Gamepads::take() {
  PadButtons buttons = std::exchange(pressed_, {});
  for (const auto& entry : pads_) {
    if (entry.second.controller) addHeld(entry.second.controller.get(), threshold_, buttons);
    if (entry.second.joystick) addHeld(entry.second.joystick.get(), threshold_, buttons);
  }
  return buttons;
}

void Gamepads::open(int deviceIndex) {
  Pad& pad = pads_[SDL_JoystickGetDeviceInstanceID(deviceIndex)];
  if (SDL_GameController* controller = SDL_GameControllerOpen(deviceIndex)) {
    pad.controller.reset(controller, SDL_GameControllerClose);
  } else if (SDL_Joystick* joystick = SDL_JoystickOpen(deviceIndex)) {
    pad.joystick.reset(joystick, SDL_JoystickClose);
  }
}

}  // namespace tamaya::app
