#include "world/ph3sx/enemy.hpp"

#include "world/stage.hpp"

namespace tamaya::world::ph3sx {

void Enemy::copy(const Enemy& other) {
  motion_.copy(other.motion_);
  std::tie(life, shotDamageRate, spellDamageRate, shotsTaken, body, isFindable) =
      std::tie(other.life, other.shotDamageRate, other.spellDamageRate, other.shotsTaken, other.body,
               other.isFindable);
  std::tie(rules, lastLife_, lastDamage_, damage_) =
      std::tie(other.rules, other.lastLife_, other.lastDamage_, other.damage_);
}

void Enemy::addLifeWithinLimit(double amount) {
  if (damage_ - amount > rules.mostDamage) amount = damage_ - rules.mostDamage;
  damage_ -= amount;
  life = std::max(life + amount, 0.0);
}

void Enemy::takeDamage(double damage, bool isSpell) { addLifeWithinLimit(-rated(damage, isSpell)); }

void Enemy::takeShot(const Shot& shot) {
  double damage = rated(shot.damage, shot.countsAsSpell);
  if (!rules.graphicRates.empty()) {
    if (const auto rate = rules.graphicRates.find(shot.graphicId()); rate != rules.graphicRates.end())
      damage *= rate->second;
  }
  addLifeWithinLimit(-damage);
  ++shotsTaken;
}

void Enemy::update(Stage& stage) {
  lastDamage_ = std::exchange(lastLife_, life) - life;
  damage_ = 0;
  world::Enemy::update(stage);
  Box bounds = stage.fieldBounds().widened(stage.enemyMargins);
  if (!stage.dialect.cullsEnemiesAbove) bounds.top = -HUGE_VAL;
  const bool hasLeft = rules.autoDeletes && !bounds.holds(position());
  if (hasLeft || rules.lifetime <= 0) return stage.objects.remove(*this);
  --rules.lifetime;
}

}  // namespace tamaya::world::ph3sx
