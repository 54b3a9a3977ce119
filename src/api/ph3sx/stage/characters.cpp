#include "api/ph3sx/stage/families.hpp"
#include "api/stage_terms.hpp"
#include "world/boss_scene.hpp"
#include "world/ph3sx/enemy.hpp"
#include "world/ph3sx/player.hpp"

namespace tamaya::api::ph3sx {
namespace {

using world::BossScene;
using world::ph3sx::Enemy;
using world::ph3sx::Player;
using Part = world::Collisions::Part;

// Null while the system script's @Initialize runs.
Player* playerOf(const Script& script) { return static_cast<Player*>(script.stage->player()); }

template <auto Flag>
constexpr auto kSetPlayerFlag = [](Script& script, bool isOn) {
  if (Player* player = playerOf(script)) player->*Flag = isOn;
};

template <Part Which>
constexpr auto kListCircles = [](Script& script, Enemy& enemy) {
  std::vector<std::array<double, 3>> circles;
  for (const world::Shape& circle : script.stage->collisions.circlesOf(enemy, Which))
    circles.push_back({circle.from.x, circle.from.y, single(circle.radius)});
  return circles;
};

void addPlayer(script::Library& library) {
  library.add(
      "GetPlayerAutoItemCollectLine()", "The height above which the player attracts all items.",
      [](Script& script) { return playerOf(script) != nullptr ? playerOf(script)->collectLine : -1.0; });
  library.add("SetPlayerItemScope(radius)", "Sets the distance within which the player attracts items.",
              [](Script& script, double radius) {
                if (Player* player = playerOf(script)) player->itemScope = radius;
              });
  library.add("GetPlayerItemScope()", "That distance.",
              [](Script& script) { return playerOf(script) != nullptr ? playerOf(script)->itemScope : -1; });
  library.add("SetPlayerInvincibleGraze(on)", "Whether the player grazes while invincible.",
              kSetPlayerFlag<&Player::grazesWhileInvincible>);
  library.add("SetPlayerIntersectionEraseShot(on)", "Whether a bullet that hits the player is deleted.",
              kSetPlayerFlag<&Player::erasesWhatHitsIt>);
  library.add("SetPlayerStateEndEnable(on)", "Whether running out of lives leads to STATE_END.",
              kSetPlayerFlag<&Player::mayEnd>);
  library.add("SetPlayerShootdownEventEnable(on)",
              "Whether a death sends EV_PLAYER_SHOOTDOWN and takes the player down for a time.",
              kSetPlayerFlag<&Player::goesDown>);
  library.add("SetPlayerRebirthPosition(x, y)",
              "Sets where the player comes back; either may be REBIRTH_DEFAULT.",
              [](Script& script, double x, double y) {
                if (Player* player = playerOf(script)) player->rebirthPosition = {x, y};
              });
  library.add("KillPlayer()", "Hits the player, unless it is invincible.", [](Script& script) {
    if (Player* player = playerOf(script)) player->kill(world::kNoObject);
  });
}

void addEnemies(script::Library& library) {
  library.add("SetEnemyAutoDeleteClip(left, top, right, bottom)",
              "Sets how far beyond the field items, and enemies that delete themselves, may go.",
              [](Script& script, int left, int top, int right, int bottom) {
                script.stage->enemyMargins = wholeBox(left, top, right, bottom);
              });
  library.add("ObjEnemy_SetAutoDelete(enemy, on)", "Whether leaving the field deletes it.",
              [](Enemy& enemy, bool isOn) { enemy.rules.autoDeletes = isOn; });
  library.add("ObjEnemy_SetDeleteFrame(enemy, frames)", "Deletes it after a time.",
              [](Enemy& enemy, int frames) { enemy.rules.lifetime = frames; });
  library.add("ObjEnemy_AddLifeEx(enemy, amount)", "Adds to the life, within the frame's most damage.",
              [](Enemy& enemy, double amount) { enemy.addLifeWithinLimit(amount); });
  library.add("ObjEnemy_SetMaximumDamage(enemy, damage)", "Sets the most damage that it takes in a frame.",
              [](Enemy& enemy, double damage) { enemy.rules.mostDamage = damage; });
  library.add("ObjEnemy_SetDamageRateByShotDataID(enemy, graphic, factor)",
              "Sets how much the shots of one graphic count.",
              [](Enemy& enemy, int graphic, double factor) { enemy.rules.graphicRates[graphic] = factor; });
  library.add("ObjEnemy_GetIntersectionCircleListToShot(enemy)",
              "The [x, y, radius] of its circles for shots, as set so far in this frame.",
              kListCircles<Part::EnemyTarget>);
  library.add("ObjEnemy_GetIntersectionCircleListToPlayer(enemy)", "The same of its circles for the player.",
              kListCircles<Part::Threat>);
  library.add("ObjEnemy_SetEnableIntersectionPositionFetching(enemy, on)",
              "Whether GetEnemyIntersectionPosition and its kin find it.",
              [](Enemy& enemy, bool isOn) { enemy.isFindable = isOn; });

  library.add("ObjEnemyBossScene_EndSpell(scene)", "Declares that the attack is a spell card no more.",
              [](Script& script, BossScene& scene) {
                if (scene.attack() == nullptr) return;
                scene.attack()->rules.isSpell = false;
                script.stage->listener.announce(world::StageEvent::EndBossSpell);
              });
  library.add("ObjEnemyBossScene_SetUnloadCache(scene, on)",
              "A hint that its scripts will not be needed again. It changes nothing that a game can see.",
              [](BossScene& /*scene*/, bool /*isOn*/) {});
}

}  // namespace

void addStageCharacters(script::Library& library) {
  addPlayer(library);
  addEnemies(library);
}

}  // namespace tamaya::api::ph3sx
