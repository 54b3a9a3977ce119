#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "world/shapes.hpp"

namespace tamaya::world {

class Shot;

// News for every script. The values are ph3's.
enum class StageEvent {
  Timeout = 8,
  StartBossSpell,
  GainSpell,
  StartBossStep,
  EndBossStep,
  PlayerShootDown,
  PlayerSpell,
  PlayerRebirth,
  PauseEnter,
  PauseLeave,
};

enum class ShotEnding { Immediate, ToItem, Fade };

// What an attack's script says of it.
struct AttackRules {
  // One for each boss.
  std::vector<double> lives;
  // In frames; negative for none.
  int timer = -1;
  std::int64_t score = 0;
  bool isSpell = false;
  bool isLastSpell = false;
  bool isDurable = false;
};

// The scripts, as a stage sees them. Each call runs script code, which may do anything to the stage.
class StageListener {
 public:
  virtual ~StageListener() = default;

  virtual void announce(StageEvent event) = 0;

  virtual void playerHit(int culprit) = 0;
  virtual void playerGrazed(std::span<const Shot* const> shots) = 0;
  // Whether the player's script sets off a bomb.
  virtual bool askForSpell() = 0;

  virtual void enemyShotEnded(int shot, Point at, ShotEnding how) = 0;
  virtual void shotLeavesItem(int shot, Point at) = 0;
  virtual void itemCollected(int item, int type, bool isBuiltIn) = 0;

  // Returns the script's ID.
  virtual int loadAttack(const std::string& path) = 0;
  virtual AttackRules askRules(int script) = 0;
  virtual void startAttack(int script) = 0;
};

}  // namespace tamaya::world
