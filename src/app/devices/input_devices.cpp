#include "app/devices/input_devices.hpp"

#include <utility>

#include "app/devices/scan_codes.hpp"

namespace tamaya::app {
namespace {

constexpr int kWheelNotch = 120;

template <std::size_t Size>
void track(std::size_t index, bool isDown, std::bitset<Size>& held, std::bitset<Size>& pressed,
           std::bitset<Size>& ignored) {
  held[index] = isDown;
  ignored.reset(index);
  if (isDown) pressed.set(index);
}

template <std::size_t Size>
void dropIgnored(std::bitset<Size>& down, std::bitset<Size>& ignored) {
  ignored &= down;
  down &= ~ignored;
}

}  // namespace

void InputDevices::handle(const SDL_Event& event) {
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      if (const int code = directInputCode(event.key.keysym.scancode); code != 0 && event.key.repeat == 0) {
        track(code, event.type == SDL_KEYDOWN, held_.keys, pressed_.keys, ignored_.keys);
      }
      break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: {
      constexpr std::array<int, world::kMouseButtonCount> kOrder{SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT,
                                                                 SDL_BUTTON_MIDDLE};
      for (std::size_t index = 0; index < kOrder.size(); ++index) {
        if (event.button.button != kOrder[index]) continue;
        track(index, event.type == SDL_MOUSEBUTTONDOWN, held_.mouseButtons, pressed_.mouseButtons,
              ignored_.mouseButtons);
      }
      break;
    }
    case SDL_MOUSEMOTION:
      held_.mouseX = event.motion.x;
      held_.mouseY = event.motion.y;
      break;
    case SDL_MOUSEWHEEL: pressed_.mouseWheel += event.wheel.y * kWheelNotch; break;
    default: pads_.handle(event);
  }
}

world::Controls InputDevices::takeFrame() {
  const world::Controls pressed = std::exchange(pressed_, {});
  last_ = held_;
  last_.keys |= pressed.keys;
  last_.mouseButtons |= pressed.mouseButtons;
  last_.mouseWheel = pressed.mouseWheel;
  last_.pad = pads_.take();

  world::Controls controls = last_;
  dropIgnored(controls.keys, ignored_.keys);
  dropIgnored(controls.pad, ignored_.pad);
  dropIgnored(controls.mouseButtons, ignored_.mouseButtons);
  return controls;
}

void InputDevices::ignoreHeld() {
  pressed_ = {};
  ignored_ = held_;
  ignored_.pad = last_.pad;
}

}  // namespace tamaya::app
