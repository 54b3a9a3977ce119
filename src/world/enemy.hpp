#pragma once

#include <vector>

#include "world/character.hpp"

namespace tamaya::world {

class Shot;

class Enemy : public Character {
 public:
  static constexpr auto kClass = kEnemyClass;

  explicit Enemy(ObjectType type, MotionRules rules = MotionRules::Double) : Character(type, 40, rules) {
    addClass(kClass);
  }

  virtual void setLife(double amount) { life = amount; }
  virtual void takeDamage(double damage, bool isSpell) {
    life = std::max(life - rated(damage, isSpell), 0.0);
  }
  virtual void takeShot(const Shot& shot);
  void update(Stage& stage) override;

  double life = 0;
  // Out of the full rate.
  double shotDamageRate = 100;
  double spellDamageRate = 100;
  double fullDamageRate = 100;
  int shotsTaken = 0;
  // Relative to its position. They take shots and hurt the player in every frame.
  std::vector<Circle> body;
  bool isEnlisted = false;
  // Whether scripts that ask where enemies can be shot are told of it.
  bool isFindable = true;

 protected:
  double rated(double damage, bool isSpell) const {
    return damage * (isSpell ? spellDamageRate : shotDamageRate) / fullDamageRate;
  }
};

}  // namespace tamaya::world
