#include "api/v012m/families.hpp"
#include "files/path.hpp"

namespace tamaya::api::v012m {
namespace {

constexpr int kFastSpeedInfo = 10;
enum MoveState { kMoveSlow = 7, kMoveNormal };

world::Player& playerOf(const Instance& script) { return script.cast.pilot.player(); }

void addTo(double& stock, int amount) { stock = std::max(stock + amount, 0.0); }

void addContinues(Library& library) {
  library.setScope(kAll);
  library.add("Continued()", "Whether a continue has been used.",
              [](Instance& script) { return script.cast.pilot.hasContinued; });
  library.add("GetAllowedContinueCount()", "The continues that are left.",
              [](Instance& script) { return script.cast.pilot.continuesLeft; });
  library.add("SetAllowedContinueCount(count)", "Sets the continues that are left.",
              [](Instance& script, int count) { script.cast.pilot.continuesLeft = count; });
  library.setScope(kEnemy | kStage);
  library.add("Expert()", "Allows no continue.",
              [](Instance& script) { script.cast.pilot.continuesLeft = 0; });
  library.setScope(kStage);
  library.add("ExpertEx(allowsCheatKey, continues, lives)", "Sets the continues and the lives.",
              [](Instance& script, bool /*allowsCheatKey*/, int continues, int lives) {
                script.cast.pilot.continuesLeft = continues;
                playerOf(script).stock.lives = script.cast.pilot.livesAtStart = std::max(lives, 0);
              });
}

}  // namespace

void addPlayer(Library& library) {
  addContinues(library);

  library.setScope(kAll);
  borrowFromPh3(library, {"GetPlayerX", "GetPlayerY", "GetPlayerLife"});
  borrowFromPh3(library, "GetPlayerBomb", "GetPlayerSpell");
  borrowFromPh3(library, "OnBomb", "IsPlayerSpellActive");
  borrowFromPh3(library, "CollectItems", "CollectAllItems");
  library.add("GetPlayerType()", "REIMU_A, REIMU_B, MARISA_A, MARISA_B or USER_PLAYER.",
              [](Instance& script) { return script.cast.playerType; });
  library.add("GetPlayerInfo(info)", "PLAYER_SPEED_HIGH or PLAYER_SPEED_LOW.",
              [](Instance& script, int info) {
                return info == kFastSpeedInfo ? playerOf(script).fastSpeed : playerOf(script).slowSpeed;
              });
  library.add("GetMissCount()", "The player's deaths so far. One counts when the player is back.",
              [](Instance& script) {
                return script.cast.pilot.misses -
                       static_cast<int>(playerOf(script).state() == world::PlayerState::Down);
              });
  library.add("GetBombCount()", "The bombs used so far.",
              [](Instance& script) { return script.cast.pilot.bombsUsed; });
  library.add("IsForbidBomb()", "Whether ForbidBomb or a last spell forbids bombs.",
              [](Instance& script) { return !playerOf(script).maySpell(); });

  library.setScope(kAllButEvents);
  borrowFromPh3(library, "ForbidBomb", "SetForbidPlayerSpell");
  library.add("AddBomb(amount)", "Changes the bombs.",
              [](Instance& script, int amount) { addTo(playerOf(script).stock.spells, amount); });
  library.add("AddPlayerLife(amount)", "Changes the lives.",
              [](Instance& script, int amount) { addTo(playerOf(script).stock.lives, amount); });
  library.add("GetPlayerMoveState()", "MOVE_SLOW or MOVE_NORMAL.", [](Instance& script) {
    return isDown(script.session.keys[world::VirtualKey::Slow]) ? kMoveSlow : kMoveNormal;
  });

  library.setScope(kAll & ~kShot);
  library.add("GetPlayerScriptName()", "The file name of the player's script.",
              [](Instance& script) { return files::fileNameOf(script.cast.pilot.script().path); });

  library.setScope(kAllButEvents & ~kShot);
  borrowFromPh3(library, "ForbidShot", "SetForbidPlayerShot");
  borrowFromPh3(library, "GetTimeOfPlayerInvincibility", "GetPlayerInvincibilityFrame");
  library.add("ExtendPlayer(lives)", "Grants spare lives, with their sound.",
              [](Instance& script, int lives) {
                addTo(playerOf(script).stock.lives, lives);
                if (lives > 0) script.cast.presenter.show({"extend", playerOf(script).position()});
              });
  library.add("ShootDownPlayer()", "Hits the player.",
              [](Instance& script) { script.cast.pilot.shootDown(); });
  library.add("SuperNaturalBorder(frames)", "Raises a border, which takes one hit for the player.",
              [](Instance& script, int frames) { script.cast.pilot.borderFrames = std::max(frames, 0); });
  library.add("GetTimeOfSuperNaturalBorder()", "The frames that are left of the border.",
              [](Instance& script) { return script.cast.pilot.borderFrames; });

  library.setScope(kEnemy | kPlayer | kSpell);
  borrowFromPh3(library, "SetPlayerInvincibility", "SetPlayerInvincibilityFrame");

  library.setScope(kShooters | kSpell);
  library.add("SetPlayerX(x)", "Sets the player's x.",
              [](Instance& script, float x) { playerOf(script).setX(x); });
  library.add("SetPlayerY(y)", "Sets the player's y.",
              [](Instance& script, float y) { playerOf(script).setY(y); });

  library.setScope(kEnemy | kStage | kSpell | kEvent);
  library.add("OnPlayerMissed()", "Whether the player is hit or down.",
              [](Instance& script) { return script.cast.pilot.isDown(); });
}

}  // namespace tamaya::api::v012m
