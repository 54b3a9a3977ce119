#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "world/enemy.hpp"
#include "world/stage_listener.hpp"

namespace tamaya::world {

// One script's part of a boss fight.
struct Attack {
  double fullLife() const;
  double life() const;
  // The bonus if it were captured now.
  std::int64_t spellScore() const;

  std::string path;
  int script = kNoScript;
  AttackRules rules;
  int timer = -1;
  std::vector<std::shared_ptr<Enemy>> bosses;
  std::size_t bossesHandedOut = 0;
  int playerDeaths = 0;
  int playerSpells = 0;
  bool isOver = false;
};

// A boss fight: steps, which are shown as life bars, each of one or more attacks.
class BossScene : public Object {
 public:
  static constexpr auto kClass = kBossSceneClass;

  BossScene();

  // Throws Error for a negative step.
  void add(int step, std::string path);
  void loadScripts(Stage& stage);
  // Asks every attack for its rules, and begins the first.
  void begin(Stage& stage);

  // Null before it begins.
  Attack* attack() const { return attack_; }
  // The next boss of the attack. Throws Error if there is none left.
  Enemy& handOutBoss() const;

  int stepsLeft() const;
  std::size_t attacksInStep() const { return stepAttacks().size(); }
  double stepFullLife() const;
  double stepLife() const;
  // Where each attack of the step ends on its life bar, from 0 to 1.
  std::vector<double> stepDivisions() const;

  void update(Stage& stage) override;

 private:
  std::vector<const Attack*> stepAttacks() const;
  static void prepare(Stage& stage, Attack& attack);
  bool beginNextAttack(Stage& stage);
  void runAttack(Stage& stage);

  std::multimap<int, Attack> attacks_;
  std::multimap<int, Attack>::iterator current_;
  Attack* attack_ = nullptr;
  int step_ = 0;
};

}  // namespace tamaya::world
