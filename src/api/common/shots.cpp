#include <fmt/core.h>

#include "api/families.hpp"
#include "api/stage_terms.hpp"

namespace tamaya::api {
namespace {

using world::Shot;
using world::ShotEnding;
using world::Side;

// The values are those of the TYPE_, INFO_ and EV_ constants.
enum DeletionTerm { kToItem = 3, kSparingResistant = 5, kImmediately = 7, kByFading = 8 };
enum ShotDataInfo { kRect = 133, kDelayColor, kBlend, kRadius, kCircles };
constexpr int kFirstEndingEvent = 18;

// What ph3 takes for everywhere.
constexpr world::Circle kWholeField = {{}, 65536};

void deleteShots(Script& script, int which, int how, const world::Circle& circle) {
  if (how != kToItem && how != kImmediately && how != kByFading) return;
  const ShotEnding ending = how == kToItem     ? ShotEnding::ToItem
                            : how == kByFading ? ShotEnding::Fade
                                               : ShotEnding::Immediate;
  script.stage->shots.endInCircle(circle, ending, which == kSparingResistant);
}

Value shotDataInfo(const assets::ShotGraphic& graphic, int info) {
  const assets::TexelRect& rect = graphic.rectAt(0);
  std::vector<std::array<int, 3>> circles;
  switch (info) {
    case kRect: return Value::array(std::array{rect.left, rect.top, rect.right, rect.bottom});
    case kDelayColor:
      return Value::array(std::array{graphic.delayColor.r, graphic.delayColor.g, graphic.delayColor.b});
    case kBlend: return Value(graphic.blend);
    case kRadius: return Value(graphic.circles.front().radius);
    case kCircles:
      for (const assets::HitCircle& circle : graphic.circles)
        circles.push_back({circle.radius, circle.x, circle.y});
      return Value::array(circles);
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
                const assets::ShotGraphic* graphic =
                    script.stage->shots.table(sideOfTarget(target).value_or(Side::Enemy)).find(id);
                if (graphic == nullptr)
                  throw Error(fmt::format("no loaded shot data defines the graphic {}", id));
                return shotDataInfo(*graphic, info);
              });
  library.add("StartShotScript(path)", "Starts the script that hears of deleted shots.",
              [](Script& script, const std::string& path) {
                startHelperScript(script, path, Role::Shot, script.facts->shotScript);
              });

  library.add("DeleteShotAll(which, how)", "Ends the enemy's shots.",
              [](Script& script, int which, int how) { deleteShots(script, which, how, kWholeField); });
  library.add("DeleteShotInCircle(which, how, x, y, radius)", "Ends the enemy's shots in a circle.",
              [](Script& script, int which, int how, int x, int y, double radius) {
                deleteShots(script, which, how, {pointAt(x, y), radius});
              });
  library.add("GetShotIdInCircleA1(x, y, radius)", "The other side's shots in a circle.",
              [](Script& script, int x, int y, int radius) {
                return idsInCircle(script, x, y, radius,
                                   sideOf(script) == Side::Player ? Side::Enemy : Side::Player);
              });
  library.add("GetShotIdInCircleA2(x, y, radius, target)", "A TARGET_ side's shots in a circle.",
              [](Script& script, int x, int y, int radius, int target) {
                return idsInCircle(script, x, y, radius, sideOfTarget(target));
              });
  library.add("GetShotCount(target)", "How many shots a TARGET_ side has.",
              [](Script& script, int target) { return script.stage->shots.count(sideOfTarget(target)); });
  library.add("SetShotAutoDeleteClip(left, top, right, bottom)",
              "Sets how far beyond the field shots may fly.",
              [](Script& script, double left, double top, double right, double bottom) {
                using world::whole;
                script.stage->shots.margins = {whole(left), whole(top), whole(right), whole(bottom)};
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
              [](Shot& shot, bool isOn) { shot.erasesShots = isOn; });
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
  library.add("SetShotDeleteEventEnable(event, on)", "Whether this script gets an EV_DELETE_SHOT_ event.",
              [](Script& script, int event, bool isOn) {
                auto& reports = script.facts->reportsShotEnding;
                if (const std::size_t ending = static_cast<std::size_t>(event) - kFirstEndingEvent;
                    ending < reports.size())
                  reports[ending] = isOn;
              });
}

}  // namespace tamaya::api
