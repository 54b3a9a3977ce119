#include <map>

#include "api/families.hpp"
#include "api/stage_terms.hpp"
#include "world/boss_scene.hpp"

namespace tamaya::api {
namespace {

using world::Collisions;
using world::Enemy;
using world::ObjectType;
using world::Point;
using Positions = std::vector<std::array<double, 2>>;

// The values are those of the INFO_ constants.
enum EnemyInfo { kLife = 111, kShotDamageRate, kSpellDamageRate, kShotsTaken };

int createEnemy(Script& script, ObjectType type) {
  if (type == ObjectType::Enemy) return script.create<Enemy>(type).id();
  if (type != ObjectType::Boss) return world::kNoObject;
  const world::BossScene* scene = script.stage->bossScene();
  if (scene == nullptr) throw Error("a boss can be created only by an attack of a running boss scene");
  return scene->handOutBoss().id();
}

Value enemyInfo(const Enemy* enemy, int info) {
  if (info < kLife || info > kShotsTaken) return {};
  if (enemy == nullptr) return Value(0);
  if (info == kShotsTaken) return Value(enemy->shotsTaken);
  return Value(info == kLife             ? enemy->life
               : info == kShotDamageRate ? enemy->shotDamageRate
                                         : enemy->spellDamageRate);
}

double squaredDistance(Point a, Point b) { return dot(a - b, a - b); }

Positions nearestMarks(const Script& script, Point from, int count) {
  const std::span<const Collisions::Mark> all = script.stage->collisions.marks();
  std::vector<std::pair<double, std::size_t>> ranked;
  for (const Collisions::Mark& mark : all) ranked.emplace_back(squaredDistance(mark.at, from), ranked.size());
  const auto last = ranked.begin() + std::clamp<std::ptrdiff_t>(count, 0, std::ssize(ranked));
  std::partial_sort(ranked.begin(), last, ranked.end());
  Positions positions;
  for (auto entry = ranked.begin(); entry != last; ++entry)
    positions.push_back(coordinates(all[entry->second].at));
  return positions;
}

// Of several at one distance, Danmakufu keeps only the last.
Positions marksOf(const Script& script, const Enemy& enemy, Point from) {
  std::map<double, Point> byDistance;
  for (const Collisions::Mark& mark : script.stage->collisions.marks()) {
    if (mark.enemy == enemy.id()) byDistance[squaredDistance(mark.at, from)] = mark.at;
  }
  Positions positions;
  for (const auto& [distance, at] : byDistance) positions.push_back(coordinates(at));
  return positions;
}

}  // namespace

void addEnemies(script::Library& library) {
  library.setScope(kStageScopes);
  library.add("ObjEnemy_Create(type)",
              "Makes an inactive OBJ_ENEMY, or gives the attack's next OBJ_ENEMY_BOSS.",
              [](Script& script, int type) { return createEnemy(script, ObjectType{type}); });
  library.add("ObjEnemy_Regist(enemy)", "Activates an enemy.",
              [](Script& script, Enemy& enemy) { script.stage->enlist(enemy); });
  library.add(
      "ObjEnemy_GetInfo(enemy, info)", "An enemy's INFO_LIFE, damage rates or count of hits.",
      [](Script& script, int id, int info) { return enemyInfo(script.objects.find<Enemy>(id), info); });
  library.add("ObjEnemy_SetLife(enemy, life)", "Sets the life.",
              [](Enemy& enemy, double life) { enemy.life = life; });
  library.add("ObjEnemy_AddLife(enemy, amount)", "Adds to the life, which stays at 0 or above.",
              [](Enemy& enemy, double amount) { enemy.life = std::max(enemy.life + amount, 0.0); });
  library.add("ObjEnemy_SetDamageRate(enemy, shots, bombs)", "Sets how much damage counts, in per cent.",
              [](Enemy& enemy, double shots, double spells) {
                enemy.shotDamageRate = shots;
                enemy.spellDamageRate = spells;
              });
  library.add("ObjEnemy_AddIntersectionCircleA(enemy, x, y, radius)",
              "Gives it a lasting circle, from its position, for shots and the player alike.",
              [](Enemy& enemy, int x, int y, double radius) {
                enemy.body.push_back({pointAt(x, y), radius});
              });
  library.add("ObjEnemy_SetIntersectionCircleToShot(enemy, x, y, radius)",
              "Lets the player's shots hit it there in this frame.",
              [](Script& script, Enemy& enemy, int x, int y, double radius) {
                script.stage->collisions.addEnemyTarget(enemy, world::Shape::circle(pointAt(x, y), radius));
              });
  library.add("ObjEnemy_SetIntersectionCircleToPlayer(enemy, x, y, radius)",
              "Lets it hit the player there in this frame.",
              [](Script& script, Enemy& enemy, int x, int y, double radius) {
                script.stage->collisions.addEnemyBody(enemy, world::Shape::circle(pointAt(x, y), radius));
              });

  library.add("GetAllEnemyID()", "The IDs of all registered enemies.", [](Script& script) {
    std::vector<int> ids;
    for (const Enemy* enemy : script.stage->enemies()) {
      if (!enemy->isDeleted()) ids.push_back(enemy->id());
    }
    return ids;
  });
  library.add("GetIntersectionRegistedEnemyID()",
              "The enemy of each circle that could be shot in the last frame.", [](Script& script) {
                std::vector<int> ids;
                for (const Collisions::Mark& mark : script.stage->collisions.marks())
                  ids.push_back(mark.enemy);
                return ids;
              });
  library.add("GetAllEnemyIntersectionPosition()", "The [x, y] of each of those circles.",
              [](Script& script) {
                Positions positions;
                for (const Collisions::Mark& mark : script.stage->collisions.marks())
                  positions.push_back(coordinates(mark.at));
                return positions;
              });
  library.add(
      "GetEnemyIntersectionPosition(x, y, count)", "The nearest of those circles to a point.",
      [](Script& script, int x, int y, int count) { return nearestMarks(script, pointAt(x, y), count); });
  library.add("GetEnemyIntersectionPositionByIdA1(enemy)", "One enemy's circles, the nearest to it first.",
              [](Script& script, Enemy& enemy) { return marksOf(script, enemy, whole(enemy.position())); });
  library.add(
      "GetEnemyIntersectionPositionByIdA2(enemy, x, y)", "One enemy's circles, the nearest to a point first.",
      [](Script& script, Enemy& enemy, int x, int y) { return marksOf(script, enemy, pointAt(x, y)); });
}

}  // namespace tamaya::api
