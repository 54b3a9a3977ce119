#include "world/makers.hpp"

#include "world/ph3sx/enemy.hpp"
#include "world/ph3sx/item.hpp"
#include "world/ph3sx/lasers.hpp"
#include "world/ph3sx/player.hpp"
#include "world/stage.hpp"

namespace tamaya::world {
namespace {

template <class Loose, class Straight, class Curved>
Shot* makeShot(Stage& stage, int script, ObjectType type) {
  switch (type) {
    case ObjectType::Shot: return &stage.objects.create<Shot>(script, stage);
    case ObjectType::LooseLaser: return &stage.objects.create<Loose>(script, stage);
    case ObjectType::StraightLaser: return &stage.objects.create<Straight>(script, stage);
    case ObjectType::CurvedLaser: return &stage.objects.create<Curved>(script, stage);
    default: return nullptr;
  }
}

template <class Kind>
Item& makeItem(Stage& stage, int script, int type) {
  return stage.objects.create<Kind>(script, stage, type);
}

template <class Kind>
Enemy& makeEnemy(Stage& stage, int script, ObjectType type) {
  Enemy& enemy = stage.objects.create<Kind>(script, type);
  enemy.shotDamageRate = enemy.spellDamageRate = enemy.fullDamageRate = stage.dialect.fullDamageRate;
  return enemy;
}

template <class Kind>
Player& makePlayer(Stage& stage) {
  return stage.objects.create<Kind>(kNoScript, stage);
}

}  // namespace

const Makers kMakers = {makeShot<LooseLaser, StraightLaser, CurvedLaser>, makeItem<Item>, makeEnemy<Enemy>,
                        makePlayer<Player>};

const Makers ph3sx::kMakers = {makeShot<ph3sx::LooseLaser, ph3sx::StraightLaser, ph3sx::CurvedLaser>,
                               makeItem<ph3sx::Item>, makeEnemy<ph3sx::Enemy>, makePlayer<ph3sx::Player>};

}  // namespace tamaya::world
