#pragma once

#include <array>
#include <bitset>
#include <cstddef>
#include <map>

namespace tamaya::world {

inline constexpr std::size_t kKeyCount = 256;
inline constexpr std::size_t kPadButtonCount = 40;
inline constexpr std::size_t kMouseButtonCount = 3;

// What the player is holding during one frame.
struct Controls {
  // By DirectInput scan code.
  std::bitset<kKeyCount> keys;
  // 0 to 3 are left, right, up and down. By default 5 shoots, 6 bombs, 7 slows and 10 pauses.
  std::bitset<kPadButtonCount> pad;
  // Left, right, middle.
  std::bitset<kMouseButtonCount> mouseButtons;
  // In the pixels of the game's screen.
  int mouseX = 0;
  int mouseY = 0;
  // Since the last frame; 120 to a notch.
  int mouseWheel = 0;
};

enum class KeyState { Free, Push, Pull, Hold };

constexpr bool isDown(KeyState state) { return state == KeyState::Push || state == KeyState::Hold; }

// Scripts may add virtual keys with any other number.
enum class VirtualKey : int { Left, Right, Up, Down, Ok, Cancel, Shot, Spell, Slow, User1, User2, Pause };

// The state of every key and button, and of the virtual keys that stand for them.
class Keys {
 public:
  Keys();

  void update(const Controls& controls);
  // Frees every key. One that is still held counts as pushed anew in the next frame.
  void clear();

  KeyState key(int scanCode) const;
  KeyState mouseButton(int button) const;
  const Controls& controls() const { return controls_; }

  KeyState operator[](VirtualKey id) const;
  // Holds until the next update.
  void force(VirtualKey id, KeyState state);
  void bind(VirtualKey id, int scanCode, int padButton);
  bool isBound(int scanCode) const;
  // Its scan code and pad button, or -1 twice.
  std::array<int, 2> bindingOf(VirtualKey id) const {
    const auto found = bindings_.find(id);
    return found != bindings_.end() ? std::array{found->second.scanCode, found->second.padButton}
                                    : std::array{-1, -1};
  }

 private:
  struct Binding {
    int scanCode = 0;
    int padButton = 0;
    KeyState state = KeyState::Free;
  };

  Controls controls_;
  std::array<KeyState, kKeyCount> keys_{};
  std::array<KeyState, kPadButtonCount> pad_{};
  std::array<KeyState, kMouseButtonCount> mouse_{};
  std::map<VirtualKey, Binding> bindings_;
};

}  // namespace tamaya::world
