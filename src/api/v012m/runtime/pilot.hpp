#pragma once

#include <deque>

#include "api/v012m/runtime/instance.hpp"
#include "world/item.hpp"
#include "world/player.hpp"

namespace tamaya::api::v012m {

// The player's script and spell, and the rules of 0.12m's player.
class Pilot {
 public:
  explicit Pilot(Cast& cast);

  void start(const std::string& path);
  // A frozen player neither moves nor runs its script, but can be hit.
  void step(bool isFrozen);
  void finish();

  world::Player& player() const { return *player_; }
  Instance& script() const { return *script_; }
  bool isDown() const { return player_->state() != world::PlayerState::Normal; }
  bool mayShoot() const;

  // Takes a bomb and runs @SpellCard, if there is one to take.
  bool bomb();
  void useSpell(const std::string& name, const Value& argument);
  // For this frame.
  void addHitCircle(const world::Circle& circle) { hitCircles_.push_back(circle); }
  void addAttack(const world::Shape& shape, double damage, bool erasesShots);
  void forgetAttacks() { attacks_.clear(); }
  void shootDown();
  void collect(const world::Item& item);
  void useContinue();

  int bombsAtStart = 3;
  int deathbombFrames = 15;
  int borderFrames = 0;
  int misses = 0;
  int bombsUsed = 0;
  int continuesLeft = 256;
  int livesAtStart = 5;
  bool hasContinued = false;
  // The present bomb has cancelled a hit.
  bool isDeathbomb = false;

 private:
  void guardWithBorder();
  void takeHit();
  void payForPointItem(world::Point at);
  void applyRules();
  void stepSpell();

  Cast& cast_;
  std::shared_ptr<world::Player> player_;
  InstancePtr script_;
  InstancePtr spell_;
  std::vector<world::Circle> hitCircles_;
  // The owners of this frame's attack shapes, each of which has its own damage.
  std::deque<world::Spell> attacks_;
  std::int64_t grazesShown_ = 0;
};

}  // namespace tamaya::api::v012m
