#pragma once

#include "api/script.hpp"
#include "world/stage_listener.hpp"

namespace tamaya::world {
struct Dialect;
}

namespace tamaya::api {

// Turns what happens in a stage into the events of ph3 and ph3sx.
class StageEvents : public world::StageListener {
 public:
  StageEvents(ScriptGroup& scripts, const StageFacts& facts) : scripts_(scripts), facts_(facts) {}

  void announce(world::StageEvent event) override;
  void playerHit(int culprit) override;
  void playerGrazed(std::span<const world::Shot* const> shots) override;
  bool askForSpell() override;
  bool hearsOfEndings() const override;
  void enemyShotEnded(const world::Shot& shot, world::Point at, world::ShotEnding how) override;
  void playerShotSpent(const world::Shot& shot, int other) override;
  void shotLeavesItem(int shot, world::Point at) override;
  void itemCollected(int item, int type, bool tellsPlayer) override;
  void itemAttracted(int item, int type, int cause, double measure) override;
  void itemLetGo(int item, int type, int cause) override;
  int loadAttack(const std::string& path) override;
  world::AttackRules askRules(int script) override;
  void startAttack(int script) override;

  // The common data areas that a script wants kept in a replay.
  std::vector<Value> askReplayAreas(int script);

  // The value of its EV_ constant.
  int numberOf(world::StageEvent event) const;

 private:
  const world::Dialect& dialect() const;
  // Gives no value if the script is gone.
  Value send(int script, int event, std::vector<Value> arguments = {});

  ScriptGroup& scripts_;
  const StageFacts& facts_;
};

}  // namespace tamaya::api
