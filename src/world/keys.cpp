#include "world/keys.hpp"

#include <algorithm>

namespace tamaya::world {
namespace {

template <std::size_t Count>
void advance(std::array<KeyState, Count>& states, const std::bitset<Count>& held) {
  for (std::size_t i = 0; i < Count; ++i) {
    if (held[i]) {
      states[i] = states[i] == KeyState::Free ? KeyState::Push : KeyState::Hold;
    } else {
      states[i] = isDown(states[i]) ? KeyState::Pull : KeyState::Free;
    }
  }
}

template <std::size_t Count>
KeyState stateOf(const std::array<KeyState, Count>& states, int index) {
  return static_cast<std::size_t>(index) < Count ? states[index] : KeyState::Free;
}

}  // namespace

Keys::Keys() {
  constexpr int kZ = 44;
  constexpr int kX = 45;
  bind(VirtualKey::Left, 203, 0);
  bind(VirtualKey::Right, 205, 1);
  bind(VirtualKey::Up, 200, 2);
  bind(VirtualKey::Down, 208, 3);
  bind(VirtualKey::Ok, kZ, 5);
  bind(VirtualKey::Cancel, kX, 6);
  bind(VirtualKey::Shot, kZ, 5);
  bind(VirtualKey::Spell, kX, 6);
  bind(VirtualKey::Slow, 42, 7);
  bind(VirtualKey::User1, 46, 8);
  bind(VirtualKey::User2, 47, 9);
  bind(VirtualKey::Pause, 1, 10);
}

void Keys::update(const Controls& controls) {
  controls_ = controls;
  advance(keys_, controls.keys);
  advance(pad_, controls.pad);
  advance(mouse_, controls.mouseButtons);
  for (auto& [id, binding] : bindings_) {
    binding.state = key(binding.scanCode);
    if (binding.state == KeyState::Free) binding.state = stateOf(pad_, binding.padButton);
  }
}

void Keys::clear() {
  keys_ = {};
  pad_ = {};
  mouse_ = {};
  for (auto& [id, binding] : bindings_) binding.state = KeyState::Free;
}

KeyState Keys::key(int scanCode) const { return stateOf(keys_, scanCode); }
KeyState Keys::mouseButton(int button) const { return stateOf(mouse_, button); }

KeyState Keys::operator[](VirtualKey id) const {
  const auto found = bindings_.find(id);
  return found == bindings_.end() ? KeyState::Free : found->second.state;
}

void Keys::force(VirtualKey id, KeyState state) {
  if (const auto found = bindings_.find(id); found != bindings_.end()) found->second.state = state;
}

void Keys::bind(VirtualKey id, int scanCode, int padButton) { bindings_[id] = {scanCode, padButton}; }

bool Keys::isBound(int scanCode) const {
  return std::any_of(bindings_.begin(), bindings_.end(),
                     [&](const auto& entry) { return entry.second.scanCode == scanCode; });
}

}  // namespace tamaya::world
