#include <climits>

#include "api/families.hpp"
#include "api/stage_terms.hpp"
#include "world/boss_scene.hpp"
#include "world/ph3sx/enemy.hpp"

namespace tamaya::api {
namespace {

using world::Collisions;
using world::Enemy;
using world::ObjectType;
using world::Point;
using Positions = std::vector<std::array<double, 2>>;

int createEnemy(Script& script, ObjectType type) {
  if (type == ObjectType::Enemy)
    return script.stage->dialect.makers->enemy(*script.stage, script.id, type).id();
  if (type != ObjectType::Boss) return world::kNoObject;
  const world::BossScene* scene = script.stage->bossScene();
  if (scene == nullptr) throw Error("a boss can be created only by an attack of a running boss scene");
  return scene->handOutBoss().id();
}

double enemyInfo(const Enemy& enemy, Info info) {
  switch (info) {
    case Info::Life: return enemy.life;
    case Info::ShotDamageRate: return enemy.shotDamageRate;
    case Info::SpellDamageRate: return enemy.spellDamageRate;
    case Info::ShotsTaken: return enemy.shotsTaken;
    case Info::MostDamage: return static_cast<const world::ph3sx::Enemy&>(enemy).rules.mostDamage;
    default: return static_cast<const world::ph3sx::Enemy&>(enemy).lastFramesDamage();
  }
}

double squaredDistance(Point a, Point b) { return dot(a - b, a - b); }

// In ph3sx, not that of an enemy that has gone since, or that hides.
bool isReported(const Script& script, const Collisions::Mark& mark, bool countsHidden = false) {
  if (!script.stage->dialect.forgetsMarks) return true;
  const Enemy* enemy = script.objects.find<Enemy>(mark.enemy);
  return enemy != nullptr && (countsHidden || enemy->isFindable);
}

// Of several at one distance, Danmakufu keeps only the last. With no enemy, those of all.
Positions marksOf(const Script& script, const Enemy* enemy, Point from, int count) {
  std::vector<std::pair<double, Point>> ranked;
  for (const Collisions::Mark& mark : script.stage->collisions.marks()) {
    if (enemy != nullptr && mark.enemy != enemy->id()) continue;
    const double distance = squaredDistance(whole(mark.at), from);
    const bool isOutranked = count == 1 && !ranked.empty() && distance > ranked.back().first;
    if (!isOutranked && isReported(script, mark)) ranked.emplace_back(distance, whole(mark.at));
  }
  const auto isNearer = [](const auto& a, const auto& b) { return a.first < b.first; };
  std::reverse(ranked.begin(), ranked.end());
  if (count == 1 && !ranked.empty()) return {coordinates(ranked.front().second)};
  std::stable_sort(ranked.begin(), ranked.end(), isNearer);
  Positions positions;
  for (std::size_t next = 0; next < ranked.size() && std::ssize(positions) < count; ++next) {
    if (next == 0 || isNearer(ranked[next - 1], ranked[next]))
      positions.push_back(coordinates(ranked[next].second));
  }
  return positions;
}

Positions nearestMarks(const Script& script, Point from, int count) {
  if (script.stage->dialect.forgetsMarks) return marksOf(script, nullptr, from, count);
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

world::Shape circleAt(const Script& script, double x, double y, double radius) {
  return world::Shape::circle(script.stage->snapped({x, y}), radius);
}

}  // namespace

void addEnemies(script::Library& library) {
  library.setScope(kStageScopes);
  library.add("ObjEnemy_Create(type)",
              "Makes an inactive OBJ_ENEMY, or gives the attack's next OBJ_ENEMY_BOSS.",
              [](Script& script, int type) { return createEnemy(script, stageTypeOf(script, type)); });
  library.add("ObjEnemy_Regist(enemy)", "Activates an enemy.",
              [](Script& script, Enemy& enemy) { script.stage->enlist(enemy); });
  library.add("ObjEnemy_GetInfo(enemy, info)", "An enemy's INFO_LIFE, damage rates or count of hits.",
              [](Script& script, int id, int number) {
                const Info info = infoOf(script, number);
                const Enemy* enemy = script.objects.find<Enemy>(id);
                if (info < Info::Life || info > Info::LastFramesDamage) return Value();
                return Value(enemy != nullptr ? enemyInfo(*enemy, info) : 0.0);
              });
  library.add("ObjEnemy_SetLife(enemy, life)", "Sets the life.",
              [](Enemy& enemy, double life) { enemy.setLife(life); });
  library.add("ObjEnemy_AddLife(enemy, amount)", "Adds to the life, which stays at 0 or above.",
              [](Enemy& enemy, double amount) { enemy.life = std::max(enemy.life + amount, 0.0); });
  library.add("ObjEnemy_SetDamageRate(enemy, shots, bombs)",
              "Sets how much damage counts, in per cent, or from ph3sx 1.33 on as a factor.",
              [](Enemy& enemy, double shots, double spells) {
                enemy.shotDamageRate = shots;
                enemy.spellDamageRate = spells;
              });
  library.add("ObjEnemy_AddIntersectionCircleA(enemy, x, y, radius)",
              "Gives it a lasting circle, from its position, for shots and the player alike.",
              [](Script& script, Enemy& enemy, double x, double y, double radius) {
                enemy.body.push_back({script.stage->snapped({x, y}), radius});
              });
  library.add("ObjEnemy_SetIntersectionCircleToShot(enemy, x, y, radius)",
              "Lets the player's shots hit it there in this frame.",
              [](Script& script, Enemy& enemy, double x, double y, double radius) {
                script.stage->collisions.addEnemyTarget(enemy, circleAt(script, x, y, radius));
              });
  library.add("ObjEnemy_SetIntersectionCircleToPlayer(enemy, x, y, radius)",
              "Lets it hit the player there in this frame.",
              [](Script& script, Enemy& enemy, double x, double y, double radius) {
                script.stage->collisions.addEnemyBody(enemy, circleAt(script, x, y, radius));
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
                for (const Collisions::Mark& mark : script.stage->collisions.marks()) {
                  if (isReported(script, mark, true)) ids.push_back(mark.enemy);
                }
                return ids;
              });
  library.add("GetAllEnemyIntersectionPosition()", "The [x, y] of each of those circles.",
              [](Script& script) {
                Positions positions;
                for (const Collisions::Mark& mark : script.stage->collisions.marks()) {
                  if (isReported(script, mark)) positions.push_back(coordinates(whole(mark.at)));
                }
                return positions;
              });
  library.add(
      "GetEnemyIntersectionPosition(x, y, count)", "The nearest of those circles to a point.",
      [](Script& script, int x, int y, int count) { return nearestMarks(script, pointAt(x, y), count); });
  library.add(
      "GetEnemyIntersectionPositionByIdA1(enemy)", "One enemy's circles, the nearest to it first.",
      [](Script& script, Enemy& enemy) { return marksOf(script, &enemy, whole(enemy.position()), INT_MAX); });
  library.add("GetEnemyIntersectionPositionByIdA2(enemy, x, y)",
              "One enemy's circles, the nearest to a point first.",
              [](Script& script, Enemy& enemy, int x, int y) {
                return marksOf(script, &enemy, pointAt(x, y), INT_MAX);
              });
}

}  // namespace tamaya::api
