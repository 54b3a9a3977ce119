#include "api/v012m/families.hpp"
#include "world/item.hpp"

namespace tamaya::api::v012m {
namespace {

using Fate = Foe::Fate;

enum Info { kInfoX = 7, kInfoY, kInfoLife };

constexpr Point kBossStart = {224, 0};
constexpr double kItemRisingSpeed = 3;

const Foe* bossOf(const Instance& script) {
  const Instance* boss = script.cast.enemies.boss();
  return boss != nullptr ? boss->foe.get() : nullptr;
}

// The boss, or else the oldest enemy: what a homing shot goes for.
Point targetPosition(const Instance& script) {
  if (const Foe* boss = bossOf(script)) return boss->position();
  for (const InstancePtr& enemy : script.cast.enemies.all()) {
    if (!enemy->isClosed) return enemy->foe->position();
  }
  return kBossStart;
}

Value enemyInfo(const Instance& script, int id, int info, const Value& fallback) {
  const auto* enemy = script.objects.find<world::Enemy>(id);
  if (enemy == nullptr || info < kInfoX || info > kInfoLife) return fallback;
  return Value(info == kInfoLife ? enemy->life : info == kInfoX ? enemy->position().x : enemy->position().y);
}

void dropItem(Instance& script, int kind, Point at) {
  const int type = kind == 0 ? world::kLifeItem : kind == 1 ? world::kSpellItem : world::kPointItem;
  auto& item = script.objects.create<world::Item>(world::kNoScript, *script.stage, type);
  item.showsScore = false;
  item.motion()->setPosition(at);
  item.motion()->follow({world::Pattern::Kind::Steered, {-kItemRisingSpeed}, {90}});
  script.stage->items.release(item);
}

void addCreation(Library& library) {
  library.setScope(kEnemy | kStage);
  library.add("CreateEnemyFromScript(name, x, y, speed, angle, argument)",
              "Starts a script_enemy of this file.",
              [](Instance& script, const std::string& name, double x, double y, double speed, double angle,
                 const Value& argument) {
                script.cast.enemies.spawn(script, script.path, name, {{x, y}, speed, angle, argument});
              });
  library.add("CreateEnemyFromFile(path, x, y, speed, angle, argument)",
              "Starts the script_enemy_main of a file.",
              [](Instance& script, const std::string& path, double x, double y, double speed, double angle,
                 const Value& argument) {
                script.cast.enemies.spawn(script, script.resolve(path), "", {{x, y}, speed, angle, argument});
              });
  library.setScope(kStage);
  library.add("CreateEnemyBossFromFile(path, x, y, speed, angle, argument)",
              "Starts a single or a plural, unless there is a boss.",
              [](Instance& script, const std::string& path, double x, double y, double speed, double angle,
                 const Value& argument) {
                script.cast.enemies.spawnBoss(script.resolve(path), {{x, y}, speed, angle, argument});
              });
  library.add("CreateEnemyBossFromSingleScriptFile()", "Starts the single or plural that is being played.",
              [](Instance& script) {
                script.cast.enemies.spawnBoss(script.facts->mainScript, {kBossStart, 0, 90, {}});
              });

  library.setScope(kStage | kPlayer | kSpell);
  library.add("DeleteAllEnemy()", "Removes every enemy.",
              [](Instance& script) { script.cast.enemies.doomAll(Fate::Removed, false); });
  library.add("SetLifeZeroToAllEnemy()", "Defeats every enemy.", [](Instance& script) {
    for (const InstancePtr& enemy : script.cast.enemies.all()) enemy->foe->life = 0;
  });
  library.setScope(kAllButEvents & ~kShot);
  library.add("DeleteAllEnemyWithoutBoss()", "Removes every enemy but the boss.",
              [](Instance& script) { script.cast.enemies.doomAll(Fate::Removed, true); });
}

void addQueries(Library& library) {
  library.setScope(kAll);
  library.add("GetEnemyNum()", "The number of enemies, with the boss.",
              [](Instance& script) { return script.cast.enemies.count(); });
  library.add("IsBossExisting()", "Whether there is a boss.",
              [](Instance& script) { return bossOf(script) != nullptr; });
  library.add("GetEnemyX()", "The x of the boss, or else of the oldest enemy.",
              [](Instance& script) { return targetPosition(script).x; });
  library.add("GetEnemyY()", "The y of the boss, or else of the oldest enemy.",
              [](Instance& script) { return targetPosition(script).y; });
  library.add("GetEnemyLife()", "The boss's life in this attack.",
              [](Instance& script) { return bossOf(script) != nullptr ? bossOf(script)->life : 0; });

  library.setScope(kAllButEvents);
  library.add("EnumEnemyBegin()", "The first index of the list of enemies.", []() { return 0; });
  library.add("EnumEnemyEnd()", "The index just past the list of enemies.",
              [](Instance& script) { return script.cast.enemies.all().size(); });
  library.add("EnumEnemyGetID(index)", "The ID of an enemy in that list.", [](Instance& script, int index) {
    const std::vector<InstancePtr>& enemies = script.cast.enemies.all();
    return static_cast<std::size_t>(index) < enemies.size() ? enemies[index]->foe->id() : world::kNoObject;
  });
  library.add("GetEnemyInfo(id, info)", "ENEMY_X, ENEMY_Y or ENEMY_LIFE of an enemy, or false if it is gone.",
              [](Instance& script, int id, int info) { return enemyInfo(script, id, info, Value(false)); });
  library.add("GetEnemyInfoDefault(id, info, fallback)",
              "The same as GetEnemyInfo, with another value for false.",
              [](Instance& script, int id, int info, const Value& fallback) {
                return enemyInfo(script, id, info, fallback);
              });
}

}  // namespace

void addEnemies(Library& library) {
  addCreation(library);
  addQueries(library);

  library.setScope(kEnemy | kShot | kSpell);
  library.add("GetArgument()", "The last argument of the call that started this script.",
              [](Instance& script) { return script.argument.isNone() ? Value(0) : script.argument; });

  library.setScope(kEnemy);
  library.add("GetArgumentDefault(fallback)",
              "The same as GetArgument, with a value for a script started from the menu.",
              [](Instance& script, const Value& fallback) {
                return script.argument.isNone() ? fallback : script.argument;
              });
  library.add("SetLife(life)", "Sets its life, and the most that it can have.",
              [](Instance& script, int life) { script.foe->setFullLife(life); });
  library.add("AddLife(amount)", "Changes its life.",
              [](Instance& script, double amount) { script.foe->addLife(amount); });
  library.add("GetLife()", "Its life.", [](Instance& script) { return script.foe->life; });
  library.add("SetInvincibility(frames)", "Keeps it from harm for a time.",
              [](Instance& script, int frames) { script.foe->invincibleFrames = frames; });
  library.add("GetTimeOfInvincibility()", "The frames that are left of that.",
              [](Instance& script) { return script.foe->invincibleFrames; });
  library.add("SetDamageRate(shots, bombs)", "Sets how much of each kind of damage it takes, in per cent.",
              [](Instance& script, double shots, double bombs) {
                script.foe->shotDamageRate = shots;
                script.foe->spellDamageRate = bombs;
              });
  library.add("SetDamageRateEx(shots, bombs, parentShots, parentBombs)",
              "Also sets how much passes to its parent.",
              [](Instance& script, double shots, double bombs, double parentShots, double parentBombs) {
                script.foe->shotDamageRate = shots;
                script.foe->spellDamageRate = bombs;
                script.foe->parentShares = {parentShots, parentBombs};
              });
  library.add("GetHitCount()", "How many shots hit it in the last frame.",
              [](Instance& script) { return script.foe->shotsTaken; });
  library.add("SetCollisionA(x, y, radius)", "Adds a circle in which it takes damage in this frame.",
              [](Instance& script, double x, double y, double radius) {
                script.stage->collisions.addEnemyTarget(*script.foe, world::Shape::circle({x, y}, radius));
              });
  library.add("SetCollisionB(x, y, radius)", "Adds a circle in which it hurts the player in this frame.",
              [](Instance& script, double x, double y, double radius) {
                script.stage->collisions.addEnemyBody(*script.foe, world::Shape::circle({x, y}, radius));
              });
  library.add("VanishEnemy()", "Makes it leave, with no explosion and no reward.", [](Instance& script) {
    if (script.foe->fate == Fate::Alive && !script.isClosed) script.foe->fate = Fate::Vanished;
  });
  library.add("BeVanished()", "Whether it has called VanishEnemy.",
              [](Instance& script) { return script.foe->fate == Fate::Vanished; });
  library.add("BeParentVanished()", "Whether its parent ended by VanishEnemy.",
              [](Instance& script) { return script.foe->hasParentVanished; });
  library.add("IsMaster()", "Whether it is no other enemy's child.",
              [](Instance& script) { return !script.foe->isChild; });
  library.add("CreateItem(kind, x, y)", "Drops an ITEM_.",
              [](Instance& script, int kind, double x, double y) {
                dropItem(script, kind, {x, y});
              });
}

}  // namespace tamaya::api::v012m
