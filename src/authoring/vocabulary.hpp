#pragma once

// The words that a script may use without declaring them, as the reference and an editor explain them.

#include <array>
#include <string>
#include <string_view>

#include "game/dialect.hpp"

namespace tamaya::authoring {

struct Term {
  std::string_view name;
  std::string_view meaning;
};

// The first five are in every dialect's scripts, and the rest in 0.12m's alone.
inline constexpr std::array<Term, 11> kEvents = {{
    {"Initialize", "Runs once, when the script starts."},
    {"MainLoop", "Runs in every frame. Its `yield` gives each task a turn."},
    {"Finalize", "Runs once, when the script ends."},
    {"Event", "Runs for each event. `GetEventType` tells which."},
    {"Loading", "Runs once, when the script is loaded."},
    {"DrawLoop", "Draws the enemy, shot or player, in every frame."},
    {"BackGround", "Draws the background, in every frame."},
    {"DrawBottomObject", "Draws below the enemies and shots, in every frame."},
    {"DrawTopObject", "Draws above the enemies and shots, in every frame."},
    {"Missed", "Runs when the player is hit."},
    {"SpellCard", "Runs when the player bombs."},
}};
inline constexpr std::size_t kCommonEvents = 5;

inline constexpr std::array<Term, 10> kDirectives = {{
    {"include", "Pastes in another file, once. A path that starts with `./` is from this file's folder."},
    {"TouhouDanmakufu", "Makes this a script to start: a Single, Plural, Stage, Package or Player."},
    {"ScriptVersion", "3 for ph3 and ph3sx, 2 for 0.12m."},
    {"Title", "The script's name in menus."},
    {"Text", "Its description in menus."},
    {"Image", "Its picture in menus."},
    {"Background", "The script that draws the background."},
    {"System", "The script that draws the frame and the counters."},
    {"BGM", "The music."},
    {"Player", "The players that may play it."},
}};

// Such as "package scripts", or empty if every kind of script sees the built-in.
std::string whoSees(const script::Builtin& builtin, script::Version version);

// Such as "number" or "array of strings". Empty if it gives nothing.
std::string resultOf(const script::Builtin& builtin);

// A constant's value as a script would write it.
std::string valueOf(const script::Builtin& constant);

// A summary such as "The same, with acceleration." leans on the entry before it. This names that one.
std::string fullSummary(const script::Builtin& builtin, const script::Library& library);

// The names between the brackets of a signature.
std::vector<std::string_view> parametersOf(std::string_view signature);

}  // namespace tamaya::authoring
