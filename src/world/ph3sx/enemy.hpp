#pragma once

#include <unordered_map>

#include "world/enemy.hpp"

namespace tamaya::world::ph3sx {

// What ph3sx adds to an enemy, as one value.
struct EnemyRules {
  // In one frame.
  double mostDamage = 16'777'216;
  // Factors, by the graphic of the shot.
  std::unordered_map<int, double> graphicRates;
  int lifetime = std::numeric_limits<int>::max();
  bool autoDeletes = false;
};

class Enemy : public world::Enemy {
 public:
  explicit Enemy(ObjectType type) : world::Enemy(type, MotionRules::Converting) {}

  void copy(const Enemy& other);
  void setLife(double amount) override { life = lastLife_ = amount; }
  // A loss counts towards the frame's most damage.
  void addLifeWithinLimit(double amount);
  double lastFramesDamage() const { return lastDamage_; }

  void takeDamage(double damage, bool isSpell) override;
  void takeShot(const Shot& shot) override;
  void update(Stage& stage) override;

  EnemyRules rules;

 private:
  double lastLife_ = 0;
  double lastDamage_ = 0;
  double damage_ = 0;
};

}  // namespace tamaya::world::ph3sx
