#include "api/families.hpp"
#include "api/stage_terms.hpp"

namespace tamaya::api {
namespace {

using world::Player;
using world::PlayerState;
using world::Spell;

// Null while the system script's @Initialize runs, which comes before the player.
Player* playerOf(const Script& script) { return script.stage->player(); }

world::Point whereabouts(const Script& script) {
  return playerOf(script) != nullptr ? script.stage->playerPosition() : script.session.invalidPosition;
}

// Zero or false without a player.
template <class Question>
auto ask(const Script& script, Question question) {
  const Player* player = playerOf(script);
  return player != nullptr ? question(*player) : decltype(question(*player)){};
}

}  // namespace

void addPlayer(script::Library& library) {
  library.setScope(kStageScopes);
  library.add("GetPlayerObjectID()", "The player object's ID.",
              [](Script& script) { return script.stage->playerId(); });
  library.add("GetPlayerScriptID()", "The player script's ID.",
              [](Script& script) { return script.facts->playerScript; });
  library.add("GetPlayerX()", "The player's x.", [](Script& script) { return whereabouts(script).x; });
  library.add("GetPlayerY()", "The player's y.", [](Script& script) { return whereabouts(script).y; });
  library.add("GetPlayerState()", "The player's STATE_.", [](Script& script) {
    const Player* player = playerOf(script);
    return player != nullptr ? player->state() : PlayerState::End;
  });
  library.add("GetAngleToPlayer(object)",
              "The angle from an object to the player; if either is gone, -1, or in ph3sx 0.",
              [](Script& script, const Value& id) {
                const auto* object = objectOrNull<world::RenderObject>(script, id);
                if (object == nullptr || playerOf(script) == nullptr)
                  return script.stage->dialect.isLenient ? 0.0 : -1.0;
                return bearing(script.stage->playerPosition() - placeOf(*object));
              });

  library.add("SetPlayerSpeed(fast, slow)", "Sets the player's speeds.",
              [](Script& script, double fast, double slow) {
                if (Player* player = playerOf(script)) {
                  player->fastSpeed = fast;
                  player->slowSpeed = slow;
                }
              });
  library.add("GetPlayerSpeed()", "The player's [fast, slow] speeds.", [](Script& script) {
    return ask(script, [](const Player& player) { return std::array{player.fastSpeed, player.slowSpeed}; });
  });
  library.add("SetPlayerClip(left, top, right, bottom)", "Sets where the player may move.",
              [](Script& script, double left, double top, double right, double bottom) {
                if (Player* player = playerOf(script)) player->clip = wholeBox(left, top, right, bottom);
              });
  library.add("GetPlayerClip()", "Where the player may move, as [left, top, right, bottom].",
              [](Script& script) {
                return ask(script, [](const Player& player) {
                  return std::array{player.clip.left, player.clip.top, player.clip.right, player.clip.bottom};
                });
              });
  library.add("SetPlayerLife(lives)", "Sets the count of spare lives.", [](Script& script, double lives) {
    if (Player* player = playerOf(script)) player->stock.lives = lives;
  });
  library.add("GetPlayerLife()", "The count of spare lives.", [](Script& script) {
    return ask(script, [](const Player& player) { return player.stock.lives; });
  });
  library.add("SetPlayerSpell(spells)", "Sets the count of bombs.", [](Script& script, double spells) {
    if (Player* player = playerOf(script)) player->stock.spells = spells;
  });
  library.add("GetPlayerSpell()", "The count of bombs.", [](Script& script) {
    return ask(script, [](const Player& player) { return player.stock.spells; });
  });
  library.add("SetPlayerPower(power)", "Sets the player's power.", [](Script& script, double power) {
    if (Player* player = playerOf(script)) player->stock.power = power;
  });
  library.add("GetPlayerPower()", "The player's power.", [](Script& script) {
    return ask(script, [](const Player& player) { return player.stock.power; });
  });
  library.add("SetPlayerInvincibilityFrame(frames)", "Sets how long the player stays invincible.",
              [](Script& script, int frames) {
                if (Player* player = playerOf(script)) player->invincibleFrames = frames;
              });
  library.add("GetPlayerInvincibilityFrame()", "How long the player stays invincible.", [](Script& script) {
    return ask(script, [](const Player& player) { return player.invincibleFrames; });
  });
  library.add("SetPlayerDownStateFrame(frames)", "Sets how long the player stays down after losing a life.",
              [](Script& script, int frames) {
                if (Player* player = playerOf(script)) player->downFrames = frames;
              });
  library.add(
      "GetPlayerDownStateFrame()", "How long the player stays down after losing a life.",
      [](Script& script) { return ask(script, [](const Player& player) { return player.downFrames; }); });
  library.add("SetPlayerRebirthFrame(frames)", "Sets how long after a hit a bomb can still save the player.",
              [](Script& script, int frames) {
                if (Player* player = playerOf(script))
                  player->stock.deathbombFrames = player->fullDeathbombFrames = frames;
              });
  library.add("GetPlayerRebirthFrame()", "How long after a hit a bomb can still save the player.",
              [](Script& script) {
                return ask(script, [](const Player& player) { return player.stock.deathbombFrames; });
              });
  library.add("SetPlayerRebirthLossFrame(frames)", "Sets how much each deathbomb shortens that time.",
              [](Script& script, int frames) {
                if (Player* player = playerOf(script)) player->deathbombLoss = frames;
              });
  library.add("SetPlayerAutoItemCollectLine(y)", "Sets the height above which the player attracts all items.",
              [](Script& script, int y) {
                if (Player* player = playerOf(script)) player->collectLine = y;
              });
  library.add("SetForbidPlayerShot(forbidden)", "Sets whether the player's shots are forbidden.",
              [](Script& script, bool forbidden) {
                if (Player* player = playerOf(script)) player->isShotForbidden = forbidden;
              });
  library.add("SetForbidPlayerSpell(forbidden)", "Sets whether bombs are forbidden.",
              [](Script& script, bool forbidden) {
                if (Player* player = playerOf(script)) player->isSpellForbidden = forbidden;
              });
  library.add("IsPermitPlayerShot()", "Whether the player may shoot.", [](Script& script) {
    return ask(script, [](const Player& player) { return !player.isShotForbidden; });
  });
  library.add("IsPermitPlayerSpell()", "Whether the player may bomb.", [](Script& script) {
    return ask(script, [](const Player& player) { return player.maySpell(); });
  });
  library.add("IsPlayerLastSpellWait()", "Whether the player has been hit and may still bomb.",
              [](Script& script) {
                return ask(script, [](const Player& player) {
                  return player.maySpell() && player.state() == PlayerState::Hit;
                });
              });
  library.add("IsPlayerSpellActive()", "Whether a bomb is going on.", [](Script& script) {
    return ask(script, [](const Player& player) { return player.isSpellActive(); });
  });

  library.add("ObjPlayer_AddIntersectionCircleA1(player, x, y, hitRadius, grazeMargin)",
              "Gives the player a hit circle with a graze circle round it.",
              [](Script& script, Player& player, double x, double y, double radius, double margin) {
                player.sensors.push_back({{script.stage->snapped({x, y}), radius}, false});
                player.sensors.push_back({{script.stage->snapped({x, y}), radius + margin}, true});
              });
  library.add("ObjPlayer_AddIntersectionCircleA2(player, x, y, radius)", "Gives the player a graze circle.",
              [](Script& script, Player& player, double x, double y, double radius) {
                player.sensors.push_back({{script.stage->snapped({x, y}), radius}, true});
              });
  library.add("ObjPlayer_ClearIntersection(player)", "Removes all the player's circles.",
              [](Player& player) { player.sensors.clear(); });

  library.setScope(scopeOf(Role::Player));
  library.add("CallSpell()", "Bombs as if the key had been pushed.", [](Script& script) {
    if (Player* player = playerOf(script)) player->castSpell();
  });
  library.add("GetSpellManageObject()", "The object whose deletion ends the bomb.", [](Script& script) {
    const world::Object* manager = ask(script, [](const Player& player) { return player.spellManager(); });
    return manager != nullptr ? manager->id() : world::kNoObject;
  });
  library.add("ObjSpell_Create()", "Makes an inactive part of a bomb, which is also a 2D primitive.",
              [](Script& script) { return script.create<Spell>(script.stage->dialect).id(); });
  library.add("ObjSpell_Regist(spell)", "Activates it.",
              [](Script& script, Spell& spell) { script.objects.activate(spell); });
  library.add("ObjSpell_SetDamage(spell, damage)", "Sets its damage in each frame of contact.",
              [](Spell& spell, double damage) { spell.damage = damage; });
  library.add("ObjSpell_SetPenetration(spell, contacts)", "Sets how many contacts it lasts.",
              [](Spell& spell, double contacts) { spell.penetration = contacts; });
  library.add("ObjSpell_SetEraseShot(spell, on)", "Whether it turns enemy shots into items.",
              [](Spell& spell, bool isOn) { spell.erasesShots = isOn; });
}

}  // namespace tamaya::api
