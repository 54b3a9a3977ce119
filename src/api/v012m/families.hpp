#pragma once

// Each function adds one family of 0.12m's built-ins, under the scopes that it sets.

#include <initializer_list>

#include "api/parameters.hpp"
#include "api/v012m/runtime/cast.hpp"

namespace tamaya::api::v012m {

using script::Library;
using world::Point;

inline constexpr script::ScopeMask kEnemy = scopeOf(BlockKind::Enemy);
inline constexpr script::ScopeMask kShot = scopeOf(BlockKind::Shot);
inline constexpr script::ScopeMask kEvent = scopeOf(BlockKind::Event);
inline constexpr script::ScopeMask kStage = scopeOf(BlockKind::Stage);
inline constexpr script::ScopeMask kPlayer = scopeOf(BlockKind::Player);
inline constexpr script::ScopeMask kSpell = scopeOf(BlockKind::Spell);
inline constexpr script::ScopeMask kShooters = kEnemy | kShot | kStage;
inline constexpr script::ScopeMask kPainters = kShooters | kPlayer;
inline constexpr script::ScopeMask kAllButEvents = kPainters | kSpell;
inline constexpr script::ScopeMask kAll = kAllButEvents | kEvent;

// The values of the constants that several families read.
inline constexpr double kNull = 2147483647;
enum Target { kAllShots = 256, kPlainShots, kOwnShots };

// Adds those of ph3's built-ins that 0.12m has too.
void borrowFromPh3(Library& library, std::initializer_list<std::string_view> names);
// Adds one that has another name there.
void borrowFromPh3(Library& library, std::string_view name, std::string_view nameInPh3);

// The path for the system script to show, or none if there is no such file.
std::string shownImage(const Instance& script, const std::string& written);

void addConstants(Library& library);
void addMaths(Library& library);
void addControl(Library& library);
void addCommonData(Library& library);
void addSounds(Library& library);
void addDrawing(Library& library);
void addMovement(Library& library);
void addEnemies(Library& library);
void addSpellCards(Library& library);
void addPlayer(Library& library);
void addPlayerScripts(Library& library);
void addShots(Library& library);
void addShotTemplates(Library& library);
void addShotScripts(Library& library);
void addObjects(Library& library);
void addEffects(Library& library);
void addDialogue(Library& library);

}  // namespace tamaya::api::v012m
