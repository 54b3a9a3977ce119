#include "world/enemy.hpp"

#include "world/stage.hpp"

namespace tamaya::world {

void Enemy::takeShot(const Shot& shot) {
  takeDamage(shot.damage, shot.countsAsSpell);
  ++shotsTaken;
}

void Enemy::update(Stage& stage) {
  shotsTaken = 0;
  motion_.move(stage.objects);
  showAt(position());
}

}  // namespace tamaya::world
