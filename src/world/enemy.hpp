#pragma once

#include <vector>

#include "world/character.hpp"

namespace tamaya::world {

class Enemy : public Character {
 public:
  static constexpr auto kClass = kEnemyClass;

  explicit Enemy(ObjectType type) : Character(type, 40) { addClass(kClass); }

  virtual void takeDamage(double damage, bool isSpell) {
    life = std::max(life - damage * (isSpell ? spellDamageRate : shotDamageRate) / 100, 0.0);
  }
  void update(Stage& stage) override;

  double life = 0;
  // In per cent.
  double shotDamageRate = 100;
  double spellDamageRate = 100;
  int shotsTaken = 0;
  // Relative to its position. They take shots and hurt the player in every frame.
  std::vector<Circle> body;
  bool isEnlisted = false;
};

}  // namespace tamaya::world
