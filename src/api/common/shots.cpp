#include <fmt/core.h>

#include "api/families.hpp"
#include "api/stage_terms.hpp"

namespace tamaya::api {
namespace {

using world::Shot;
using world::ShotEnding;
using world::Side;

// The value of TYPE_SHOT.
constexpr int kSparingResistant = 5;

// What ph3 takes for everywhere.
constexpr world::Circle kWholeField = {{}, 65536};

void deleteShots(Script& script, int which, int how, const world::Circle& circle) {
  if (const auto ending = endingOf(how))
    script.stage->shots.endInCircle(circle, *ending, which == kSparingResistant);
}

// What ph3sx tells of a graphic that does not exist.
assets::ShotGraphic absentGraphic() {
  assets::ShotGraphic graphic;
  graphic.blend = draw::Blend::None;
  graphic.delayColor = draw::kWhite;
  graphic.fixedAngle = true;
  graphic.circles.emplace_back();
  return graphic;
}

Value shotDataInfo(const Script& script, const assets::ShotTable& table, const assets::ShotGraphic& graphic,
                   Info info) {
  const assets::TexelRect& rect = graphic.rectAt(0);
  std::vector<std::array<double, 3>> circles;
  switch (info) {
    case Info::Exists: return Value(graphic.id >= 0);
    case Info::Path: return Value(graphic.id >= 0 ? table.sheetPaths()[graphic.sheet] : std::string());
    case Info::Rect: return Value::array(std::array{rect.left, rect.top, rect.right, rect.bottom});
    case Info::DelayColor:
      return Value::array(std::array{graphic.delayColor.r, graphic.delayColor.g, graphic.delayColor.b});
    case Info::Blend: return Value(graphic.blend);
    case Info::Radius: return Value(graphic.circles.front().radius);
    case Info::Circles:
      for (const assets::HitCircle& circle : graphic.circles)
        circles.push_back({circle.radius, circle.x, circle.y});
      return Value::from(circles, script.typing());
    case Info::HasFixedAngle: return Value(graphic.fixedAngle);
    default: return {};
  }
}

std::vector<int> idsInCircle(const Script& script, int x, int y, int radius, std::optional<Side> side) {
  return script.stage->shots.idsInCircle({pointAt(x, y), static_cast<double>(radius)}, side);
}

}  // namespace

void addShots(script::Library& library) {
  library.setScope(kStageScopes);
  library.add("LoadEnemyShotData(path)", "Adds a file of shot graphics, unless it is loaded.",
              [](Script& script, const std::string& path) {
                return script.stage->shots.loadTable(Side::Enemy, path, false);
              });
  library.add("ReloadEnemyShotData(path)", "Adds a file of shot graphics, even if it is loaded.",
              [](Script& script, const std::string& path) {
                return script.stage->shots.loadTable(Side::Enemy, path, true);
              });
  library.add("GetShotDataInfoA1(graphic, target, info)", "An INFO_ fact about a shot graphic.",
              [](Script& script, int id, int target, int info) {
                const assets::ShotTable& table =
                    script.stage->shots.table(sideOfTarget(script, target).value_or(Side::Enemy));
                const assets::ShotGraphic* graphic = table.find(id);
                if (graphic != nullptr) return shotDataInfo(script, table, *graphic, infoOf(script, info));
                if (!script.stage->dialect.isLenient)
                  throw Error(fmt::format("no loaded shot data defines the graphic {}", id));
                return shotDataInfo(script, table, absentGraphic(), infoOf(script, info));
              });
  library.add("StartShotScript(path)", "Starts the script that hears of deleted shots.",
              [](Script& script, const std::string& path) {
                startHelperScript(script, path, Role::Shot, script.facts->shotScript);
              });

  library.add("DeleteShotAll(which, how)", "Ends the enemy's shots.", [](Script& script, int which, int how) {
    deleteShots(script, which, how,
                script.stage->dialect.searchesByWholePixels ? world::kEverywhere : kWholeField);
  });
  library.add("DeleteShotInCircle(which, how, x, y, radius)", "Ends the enemy's shots in a circle.",
              [](Script& script, int which, int how, int x, int y, double radius) {
                deleteShots(script, which, how, {pointAt(x, y), radius});
              });
  library.add("GetShotIdInCircleA1(x, y, radius)",
              "The other side's shots in a circle, or in ph3sx this side's.",
              [](Script& script, int x, int y, int radius) {
                const Side other = sideOf(script) == Side::Player ? Side::Enemy : Side::Player;
                return idsInCircle(script, x, y, radius,
                                   script.stage->dialect.searchesByWholePixels ? sideOf(script) : other);
              });
  library.add("GetShotIdInCircleA2(x, y, radius, target)", "A TARGET_ side's shots in a circle.",
              [](Script& script, int x, int y, int radius, int target) {
                return idsInCircle(script, x, y, radius, sideOfTarget(script, target));
              });
  library.add("GetShotCount(target)", "How many shots a TARGET_ side has.", [](Script& script, int target) {
    return script.stage->shots.count(sideOfTarget(script, target));
  });
  library.add("SetShotAutoDeleteClip(left, top, right, bottom)",
              "Sets how far beyond the field shots may fly.",
              [](Script& script, double left, double top, double right, double bottom) {
                script.stage->shots.margins = wholeBox(left, top, right, bottom);
                script.stage->shots.replan();
              });

  library.add("ObjShot_SetGraphic(shot, graphic)", "Sets the graphic, and with it the hit circles.",
              [](Shot& shot, int graphic) { shot.setGraphic(graphic); });
  library.add("ObjShot_GetImageID(shot)", "The graphic.", [](Shot& shot) { return shot.graphicId(); });
  library.add("ObjShot_SetDelay(shot, frames)", "Holds it as a harmless cloud for a time.",
              [](Shot& shot, int frames) { shot.setDelay(frames); });
  library.add("ObjShot_GetDelay(shot)", "What is left of the delay.",
              [](Shot& shot) { return shot.delay(); });
  library.add("ObjShot_SetSourceBlendType(shot, blend)", "Sets the BLEND_ mode of the delay cloud.",
              [](Shot& shot, draw::Blend blend) { shot.delayBlend = blend; });
  library.add("ObjShot_SetAutoDelete(shot, on)", "Whether leaving the field deletes it.",
              [](Shot& shot, bool isOn) { shot.setAutoDelete(isOn); });
  library.add("ObjShot_SetDeleteFrame(shot, frames)",
              "Deletes it after a time, counted from the end of its delay.",
              [](Shot& shot, int frames) { shot.setLifetime(frames); });
  library.add("ObjShot_FadeDelete(shot)", "Lets it fade out, harmless.", [](Shot& shot) { shot.fadeOut(); });
  library.add("ObjShot_ToItem(shot)", "Turns it into items.",
              [](Shot& shot) { shot.end(ShotEnding::ToItem); });
  library.add("ObjShot_SetItemChange(shot, on)", "Whether it leaves items when it is cancelled.",
              [](Shot& shot, bool isOn) { shot.leavesItems = isOn; });
  library.add("ObjShot_SetSpellResist(shot, on)", "Whether it survives bombs.",
              [](Shot& shot, bool isOn) { shot.setSpellResistance(isOn); });
  library.add("ObjShot_IsSpellResist(shot)", "Whether it survives bombs.",
              [](Shot& shot) { return shot.resistsSpells(); });
  library.add("ObjShot_SetDamage(shot, damage)", "Sets the damage.",
              [](Shot& shot, double damage) { shot.damage = damage; });
  library.add("ObjShot_GetDamage(shot)", "The damage, less any fraction.",
              [](Shot& shot) { return truncated(shot.damage); });
  library.add("ObjShot_SetPenetration(shot, contacts)", "Sets how many contacts it lasts.",
              [](Shot& shot, double contacts) { shot.setPenetration(contacts); });
  library.add("ObjShot_GetPenetration(shot)", "The contacts left, less any fraction.",
              [](Shot& shot) { return truncated(shot.penetration()); });
  library.add("ObjShot_SetEraseShot(shot, on)", "Whether a player's shot cancels the enemy's.",
              [](Shot& shot, bool isOn) { shot.setErasing(isOn); });
  library.add("ObjShot_SetSpellFactor(shot, on)", "Whether its damage counts as a bomb's.",
              [](Shot& shot, bool isOn) { shot.countsAsSpell = isOn; });

  library.setScope(scopeOf(Role::Player));
  library.add("LoadPlayerShotData(path)", "Adds a file of the player's shot graphics, unless it is loaded.",
              [](Script& script, const std::string& path) {
                return script.stage->shots.loadTable(Side::Player, path, false);
              });
  library.add("ReloadPlayerShotData(path)",
              "Adds a file of the player's shot graphics, even if it is loaded.",
              [](Script& script, const std::string& path) {
                return script.stage->shots.loadTable(Side::Player, path, true);
              });

  library.setScope(scopeOf(Role::Shot));
  library.add("SetShotDeleteEventEnable(event, on)", "Whether an EV_DELETE_SHOT_ event is sent.",
              [](Script& script, int event, bool isOn) {
                for (const ShotEnding how : {ShotEnding::Immediate, ShotEnding::ToItem, ShotEnding::Fade}) {
                  if (event == eventOfEnding(script.stage->dialect, how))
                    script.stage->shots.reportsEnding[static_cast<std::size_t>(how)] = isOn;
                }
              });
}

}  // namespace tamaya::api
