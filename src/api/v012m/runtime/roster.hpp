#pragma once

#include <vector>

#include "api/v012m/runtime/instance.hpp"

namespace tamaya::api::v012m {

// Where a new enemy or scripted shot starts.
struct Entrance {
  world::Point at;
  double speed = 0;
  double angle = 0;
  Value argument;
};

// A stage's enemies, in order of creation, and the fight of its one boss.
class Roster {
 public:
  static constexpr std::size_t kMostEnemies = 20'000;

  explicit Roster(Cast& cast) : cast_(cast) {}

  // Both run the new script's @Initialize.
  void spawn(const Instance& creator, const std::string& path, const std::string& name,
             const Entrance& entrance);
  // From a single or a plural. Nothing happens while there is a boss.
  void spawnBoss(const std::string& path, const Entrance& entrance);

  // Null if there is none.
  Instance* boss() const { return boss_.get(); }
  // May hold some that have ended in this frame.
  const std::vector<InstancePtr>& all() const { return enemies_; }
  int count() const { return count_; }
  std::int64_t bonus() const { return bonus_; }

  // Each meets the fate in its next turn.
  void doomAll(Foe::Fate fate, bool sparesBoss);

  void step();
  void showBoss();

  bool showsMarker = false;
  bool showsCircle = true;

 private:
  struct PlannedAttack {
    std::string path;
    int step = 0;
    double life = 0;
  };

  InstancePtr make(const std::string& path, const std::string& name, const Entrance& entrance, bool isBoss);
  void beginAttack(const Entrance& entrance);
  void takeTurn(Instance& enemy);
  void kill(Instance& enemy);
  void endAttack();
  void retire(Instance& enemy);

  Cast& cast_;
  std::vector<InstancePtr> enemies_;
  int count_ = 0;
  InstancePtr boss_;
  std::vector<PlannedAttack> attacks_;
  std::size_t attack_ = 0;
  std::int64_t bonus_ = 0;
};

}  // namespace tamaya::api::v012m
