#include "app/devices/bindings.hpp"

#include <algorithm>

#include "app/devices/scan_codes.hpp"

namespace tamaya::app {
namespace {

template <class Part>
void assign(Bindings& bindings, std::size_t action, Part Binding::*part, Part value) {
  const Part old = bindings.ofAction[action].*part;
  for (Binding& other : bindings.ofAction) {
    if (other.*part == value) other.*part = old;
  }
  bindings.ofAction[action].*part = value;
}

}  // namespace

Bindings::Bindings() { std::ranges::transform(kActions, ofAction.begin(), &Action::standard); }

void Bindings::setKey(std::size_t action, SDL_Scancode key) { assign(*this, action, &Binding::key, key); }
void Bindings::setPad(std::size_t action, int pad) { assign(*this, action, &Binding::pad, pad); }

world::Controls Bindings::translate(const world::Controls& held) const {
  world::Controls seen = held;
  for (const Binding& binding : ofAction) {
    seen.keys.reset(directInputCode(binding.key));
    seen.pad.reset(binding.pad);
  }
  for (const PadCode spare : {kPadRightShoulder, kPadLeftTrigger, kPadRightTrigger}) {
    if (seen.pad[spare]) seen.pad.reset(spare).set(kPadSlow);
  }
  for (std::size_t action = 0; action < kActions.size(); ++action) {
    const Binding& standard = kActions[action].standard;
    if (held.keys[directInputCode(ofAction[action].key)]) seen.keys.set(directInputCode(standard.key));
    if (held.pad[ofAction[action].pad]) seen.pad.set(standard.pad);
  }
  return seen;
}

bool isAnyActionHeld(const world::Controls& controls) {
  return std::ranges::any_of(kActions, [&](const Action& action) {
    return controls.keys[directInputCode(action.standard.key)] || controls.pad[action.standard.pad];
  });
}

std::string padName(int code) {
  constexpr std::array kFirst{"Left", "Right", "Up", "Down", "Button 1", "A", "B", "LB", "X", "Y", "Start"};
  constexpr std::array kLast{"Back", "L3", "R3", "RB", "LT", "RT"};
  if (code <= kPadPause) return kFirst[code];
  return code >= kPadBack ? kLast[code - kPadBack] : "Button " + std::to_string(code - kPadFirstButton + 1);
}

}  // namespace tamaya::app
