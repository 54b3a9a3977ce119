#include "api/v012m/families.hpp"
#include "api/v012m/shot_making.hpp"

namespace tamaya::api::v012m {
namespace {

using world::Shape;

void addSpells(Library& library) {
  library.setScope(kSpell);
  library.add("SetIntersectionCircle(x, y, radius, damage, erasesShots)",
              "Attacks in a circle in this frame.",
              [](Instance& script, double x, double y, double radius, double damage, bool erases) {
                script.cast.pilot.addAttack(Shape::circle({x, y}, radius), damage, erases);
              });
  library.add("ObjSpell_SetIntersecrionCircle(object, x, y, radius, damage, erasesShots)",
              "Attacks in a circle in this frame.",
              [](Instance& script, world::Object& /*spell*/, double x, double y, double radius, double damage,
                 bool erases) {
                script.cast.pilot.addAttack(Shape::circle({x, y}, radius), damage, erases);
              });
  library.add("ObjSpell_SetIntersecrionLine(object, x1, y1, x2, y2, width, damage, erasesShots)",
              "Attacks along a line in this frame.",
              [](Instance& script, world::Object& /*spell*/, double x1, double y1, double x2, double y2,
                 double width, double damage, bool erases) {
                script.cast.pilot.addAttack(Shape::line({x1, y1}, {x2, y2}, width / 2), damage, erases);
              });
}

}  // namespace

void addPlayerScripts(Library& library) {
  addSpells(library);

  library.setScope(kPlayer | kSpell);
  borrowFromPh3(library, "SetSpeed", "SetPlayerSpeed");

  library.setScope(kPlayer);
  borrowFromPh3(library, "CallSpellCard", "CallSpell");
  borrowFromPh3(library, "SetItemCollectLine", "SetPlayerAutoItemCollectLine");
  borrowFromPh3(library, "SetRebirthFrameReduction", "SetPlayerRebirthLossFrame");
  borrowFromPh3(library, "GetRebirthFrame", "GetPlayerRebirthFrame");
  borrowFromPh3(library, "GetRibirthFrame", "GetPlayerRebirthFrame");
  borrowFromPh3(library, "OnBorderOfLife", "IsPlayerLastSpellWait");
  const auto setWindow = [](Instance& script, int frames) {
    script.cast.pilot.player().stock.deathbombFrames = script.cast.pilot.deathbombFrames = frames;
  };
  library.add("SetRebirthFrame(frames)", "Sets how long after a hit a bomb can cancel it.", setWindow);
  library.add("SetRibirthFrame(frames)", "The same as SetRebirthFrame.", setWindow);
  library.add("OnMissed()", "Whether the player is hit or down.",
              [](Instance& script) { return script.cast.pilot.isDown(); });
  library.add("IsLastSpell()", "Whether the present bomb has cancelled a hit.",
              [](Instance& script) { return script.cast.pilot.isDeathbomb; });
  library.add("SetInitialBombCount(bombs)", "Sets the bombs, for now and after each death.",
              [](Instance& script, int bombs) {
                script.cast.pilot.player().stock.spells = script.cast.pilot.bombsAtStart = bombs;
              });
  library.add("SetIntersectionCircle(x, y, radius)",
              "Adds a circle in which the player can be hit in this frame.",
              [](Instance& script, double x, double y, double radius) {
                script.cast.pilot.addHitCircle({{x, y}, radius});
              });
  library.add(
      "SetGrazeCircle(size)", "Sets the width of the ring in which shots graze.",
      [](Instance& script, double size) { script.stage->collisions.grazeHalo = size > 0 ? size / 2 : 0; });
  library.add("SetAutoEffect(on)", "Whether the marks of the hitbox and of invincibility are drawn.",
              [](Instance& script, bool isOn) { script.cast.presenter.panel.showsPlayerMarks = isOn; });
  library.add("SetPlayerLifeImage(image, left, top, right, bottom)", "Sets the icon of a spare life.",
              [](Instance& script, const std::string& image, int left, int top, int right, int bottom) {
                script.cast.presenter.tell(Cue::LifeIcon, shownImage(script, image), left, top, right,
                                           bottom);
              });
  library.add("UseSpellCard(name, argument)", "Starts a script_spell of this file.",
              [](Instance& script, const std::string& name, const Value& argument) {
                script.cast.pilot.useSpell(name, argument);
              });
  library.add("LoadPlayerShotData(path)", "Loads the graphics of the player's shots.",
              [](Instance& script, const std::string& path) { loadShotData(script, path); });
  library.add("CreatePlayerShot01(x, y, speed, angle, damage, penetration, graphic)",
              "Fires a shot and gives its ID, or -1 while the player may not shoot.",
              [](Instance& script, float x, float y, float speed, float angle, double damage, int penetration,
                 int graphic) {
                if (!script.cast.pilot.mayShoot()) return world::kNoObject;
                auto& shot = dressed(makeShot<world::Shot>(script, {x, y}), graphic, 0);
                shot.damage = damage;
                shot.setPenetration(std::max(penetration, 1));
                return fire(script, shot, world::Pattern::polar({speed}, angle));
              });
}

}  // namespace tamaya::api::v012m
