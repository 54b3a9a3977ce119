#pragma once

#include <SDL_scancode.h>

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "world/keys.hpp"

namespace tamaya::app {

/// Danmakufu's default pad codes, then those of the buttons that it has no use for.
enum PadCode : std::uint8_t {
  kPadLeft,
  kPadRight,
  kPadUp,
  kPadDown,
  kPadFirstButton,
  kPadShot,
  kPadSpell,
  kPadSlow,
  kPadUser1,
  kPadUser2,
  kPadPause,
  kPadBack = world::kPadButtonCount - 6,
  kPadLeftStick,
  kPadRightStick,
  // These three focus, unless they are given another job.
  kPadRightShoulder,
  kPadLeftTrigger,
  kPadRightTrigger,
};

struct Binding {
  SDL_Scancode key;
  int pad;

  bool operator==(const Binding&) const = default;
};

struct Action {
  /// In the settings file, and on the screen.
  std::string_view name;
  std::u16string_view title;
  /// What games expect for it.
  Binding standard;
};

inline constexpr auto kActions = std::to_array<Action>({
    {"left", u"Left", {SDL_SCANCODE_LEFT, kPadLeft}},
    {"right", u"Right", {SDL_SCANCODE_RIGHT, kPadRight}},
    {"up", u"Up", {SDL_SCANCODE_UP, kPadUp}},
    {"down", u"Down", {SDL_SCANCODE_DOWN, kPadDown}},
    {"shoot", u"Shoot", {SDL_SCANCODE_Z, kPadShot}},
    {"bomb", u"Bomb", {SDL_SCANCODE_X, kPadSpell}},
    {"focus", u"Focus", {SDL_SCANCODE_LSHIFT, kPadSlow}},
    {"user1", u"Special 1", {SDL_SCANCODE_C, kPadUser1}},
    {"user2", u"Special 2", {SDL_SCANCODE_V, kPadUser2}},
    {"pause", u"Pause", {SDL_SCANCODE_ESCAPE, kPadPause}},
});

/// The player's key and button for each action. A game sees the action's standard ones in their place, so the
/// choice holds in every game and leaves replays alone.
struct Bindings {
  Bindings();
  bool operator==(const Bindings&) const = default;

  /// An action that had the key or the button gets this one's old one.
  void setKey(std::size_t action, SDL_Scancode key);
  void setPad(std::size_t action, int pad);

  /// What is given to no action keeps its meaning.
  world::Controls translate(const world::Controls& held) const;

  /// By the order of kActions.
  std::array<Binding, kActions.size()> ofAction{};
};

/// Whether a translated key or button of some action is down.
bool isAnyActionHeld(const world::Controls& controls);

/// Each code has a name of its own.
std::string padName(int code);

}  // namespace tamaya::app
