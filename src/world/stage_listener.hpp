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
  // ph3sx's own.
  EndBossSpell,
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
  // Otherwise it is over as soon as one boss is down.
  bool needsAllDown = true;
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

  // False if enemyShotEnded would reach nobody.
  virtual bool hearsOfEndings() const = 0;
  virtual void enemyShotEnded(const Shot& shot, Point at, ShotEnding how) = 0;
  // The other is what it hit last, if that is known.
  virtual void playerShotSpent(const Shot& shot, int other) = 0;
  virtual void shotLeavesItem(int shot, Point at) = 0;
  virtual void itemCollected(int item, int type, bool tellsPlayer) = 0;
  // The causes are numbered as in EV_COLLECT_ITEM and EV_CANCEL_ITEM.
  virtual void itemAttracted(int item, int type, int cause, double measure) = 0;
  virtual void itemLetGo(int item, int type, int cause) = 0;

  // Returns the script's ID.
  virtual int loadAttack(const std::string& path) = 0;
  virtual AttackRules askRules(int script) = 0;
  virtual void startAttack(int script) = 0;
};

}  // namespace tamaya::world
