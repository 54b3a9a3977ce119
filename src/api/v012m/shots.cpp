#include "api/v012m/shot_making.hpp"
#include "files/file_system.hpp"

namespace tamaya::api::v012m {
namespace {

using world::Circle;
using world::Pattern;
using world::Ramp;
using world::Shot;
using world::ShotEnding;
using world::v012m::Aim;

double aimed(const Instance& script, Point from, double angle) {
  if (script.cast.aim != Aim::Player) return angle;
  return single(angle + world::v012m::aimAlong(script.stage->playerPosition() - from));
}

int firePolar(Instance& script, Point at, Ramp speed, double angle, int graphic, int delay) {
  return fire(script, dressed(makeShot<Shot>(script, at), graphic, delay),
              Pattern::polar(speed, aimed(script, at, angle)));
}

int fireCartesian(Instance& script, Point at, Ramp x, Ramp y, int graphic, int delay) {
  return fire(script, dressed(makeShot<Shot>(script, at), graphic, delay), Pattern::cartesian(x, y));
}

void erase(Instance& script, ShotEnding how, int target, const Circle& area = world::kEverywhere) {
  world::v012m::eraseShots(
      *script.stage, {how, area, target == kPlainShots, target == kOwnShots ? script.id : world::kNoScript});
}

std::ptrdiff_t countShots(const Instance& script, const Circle& area, int graphic) {
  const std::vector<int> ids = script.stage->shots.idsInCircle(area, world::Side::Enemy);
  return std::count_if(ids.begin(), ids.end(), [&](int id) {
    return graphic == kAllShots ||
           script.objects.find<Shot>(id)->graphicId() == world::v012m::tableIdOf(graphic);
  });
}

void addErasing(Library& library) {
  library.setScope(kAllButEvents);
  library.add("DeleteEnemyShot(kind)",
              "Fades out ALL shots, each SHOT that does not resist bombs, or the enemy's own (CHILD).",
              [](Instance& script, int kind) { erase(script, ShotEnding::Fade, kind); });
  library.add("DeleteEnemyShotToItem(kind)", "Turns shots into score items.",
              [](Instance& script, int kind) { erase(script, ShotEnding::ToItem, kind); });
  library.add("DeleteEnemyShotInCircle(kind, x, y, radius)", "Fades out the shots in a circle.",
              [](Instance& script, int kind, double x, double y, double radius) {
                erase(script, ShotEnding::Fade, kind, {{x, y}, radius});
              });
  library.add("DeleteEnemyShotToItemInCircle(kind, x, y, radius)",
              "Turns the shots in a circle into score items.",
              [](Instance& script, int kind, double x, double y, double radius) {
                erase(script, ShotEnding::ToItem, kind, {{x, y}, radius});
              });
  library.add("DeleteEnemyShotImmediatelyInCircle(kind, x, y, radius)",
              "Removes the shots in a circle, with no fade.",
              [](Instance& script, int kind, double x, double y, double radius) {
                erase(script, ShotEnding::Immediate, kind, {{x, y}, radius});
              });

  library.setScope(kAll);
  library.add("GetEnemyShotCount()", "The number of the enemies' shots and lasers.",
              [](Instance& script) { return script.stage->shots.count(world::Side::Enemy); });
  library.add("GetEnemyShotCountEx(x, y, radius, graphic)",
              "The number of those in a circle that have a graphic, or of ALL.",
              [](Instance& script, double x, double y, double radius, int graphic) {
                return countShots(script, {{x, y}, world::whole(radius)}, graphic);
              });
}

}  // namespace

void loadShotData(Instance& script, const std::string& written) {
  const std::string path = script.resolve(written);
  if (!script.session.files.isFile(path)) {
    return script.session.warnings.warn("cannot find the shot data " + script.session.files.displayName(path),
                                        script.callingPlace());
  }
  world::v012m::loadUserGraphics(
      script.stage->shots, script.role == Role::Player ? world::Side::Player : world::Side::Enemy, path);
}

void addShots(Library& library) {
  addErasing(library);

  library.setScope(kShooters);
  library.add("CreateShot01(x, y, speed, angle, graphic, delay)", "Fires a shot, and gives its ID.",
              [](Instance& script, float x, float y, float speed, float angle, int graphic, int delay) {
                return firePolar(script, {x, y}, {speed}, angle, graphic, delay);
              });
  library.add("CreateShot02(x, y, speed, angle, acceleration, limit, graphic, delay)",
              "Fires a shot whose speed changes up to a limit.",
              [](Instance& script, float x, float y, float speed, float angle, float acceleration,
                 float limit, int graphic, int delay) {
                return firePolar(script, {x, y}, {speed, acceleration, limit}, angle, graphic, delay);
              });
  library.add("CreateShot11(x, y, speedX, speedY, graphic, delay)",
              "Fires a shot by its speeds along the axes.",
              [](Instance& script, float x, float y, float speedX, float speedY, int graphic, int delay) {
                return fireCartesian(script, {x, y}, {speedX}, {speedY}, graphic, delay);
              });
  library.add(
      "CreateShot12(x, y, speedX, speedY, accelerationX, accelerationY, limitX, limitY, graphic, delay)",
      "Fires a shot whose speeds along the axes change up to limits.",
      [](Instance& script, float x, float y, float speedX, float speedY, float changeX, float changeY,
         float limitX, float limitY, int graphic, int delay) {
        return fireCartesian(script, {x, y}, {speedX, changeX, limitX}, {speedY, changeY, limitY}, graphic,
                             delay);
      });
  library.add("CreateLaser01(x, y, speed, angle, length, width, graphic, delay)", "Fires a laser that flies.",
              [](Instance& script, float x, float y, float speed, float angle, int length, int width,
                 int graphic, int delay) {
                auto& laser = dressed(makeShot<world::v012m::Dart>(script, {x, y}), graphic, delay);
                laser.setLength(length);
                world::v012m::setLaserWidth(laser, width);
                return fire(script, laser, Pattern::polar({speed}, aimed(script, {x, y}, angle)));
              });
  library.add(
      "SetShotDirectionType(type)",
      "Makes later angles count from the PLAYER's bearing or the shot's last angle (SEQUENCE), or ABSOLUTE.",
      [](Instance& script, int type) {
        script.cast.aim = type == 0 ? Aim::Player : type == 2 ? Aim::Sequence : Aim::Absolute;
      });
  library.add("SetShotColor(red, green, blue)", "Tints the shots that are made from now on.",
              [](Instance& script, int red, int green, int blue) {
                script.cast.shotColor = world::opaque(red, green, blue);
              });
  library.add("SetShotAutoDeleteClip(left, top, right, bottom)",
              "Sets how far outside the field a shot may fly.",
              [](Instance& script, double left, double top, double right, double bottom) {
                script.stage->shots.margins = {left, top, right, bottom};
              });
  library.add("LoadUserShotData(path)", "Loads the graphics 1 to 255 of the enemies' shots.",
              [](Instance& script, const std::string& path) { loadShotData(script, path); });
}

}  // namespace tamaya::api::v012m
