#include "api/families.hpp"
#include "api/stage_terms.hpp"
#include "world/laser.hpp"

namespace tamaya::api {
namespace {

using world::ObjectType;
using world::Pattern;
using world::Point;
using world::Shot;

Shot* make(Script& script, Point at, const Pattern& pattern) {
  return makeShot(script, ObjectType::Shot, at, pattern);
}

Shot* makeLaser(Script& script, ObjectType type, Point at, const Pattern& pattern, int length, int width) {
  Shot* shot = makeShot(script, type, at, pattern);
  if (shot == nullptr) return nullptr;
  shot->as<world::Laser>()->setLength(length);
  shot->as<world::Laser>()->setWidth(width);
  return shot;
}

int fireFrom(Script& script, const Value& source, const Pattern& pattern, int graphic, int delay) {
  const auto* object = objectOrNull<world::RenderObject>(script, source);
  return object != nullptr ? fire(script, make(script, placeOf(*object), pattern), graphic, delay)
                           : world::kNoObject;
}

bool isForbiddenToShoot(const Script& script) {
  return script.role == Role::Player && script.stage->dialect.forbiddingStopsShots &&
         script.stage->player() != nullptr && script.stage->player()->isShotForbidden;
}

template <ObjectType Type>
constexpr auto kFireMovingLaser = [](Script& script, double x, double y, double speed, double angle,
                                     int length, int width, int graphic, int delay) {
  return fire(script, makeLaser(script, Type, {x, y}, Pattern::polar({speed}, angle), length, width), graphic,
              delay);
};

}  // namespace

void addShotCreation(script::Library& library) {
  library.setScope(kStageScopes);
  library.add("CreateShotA1(x, y, speed, angle, graphic, delay)", "Fires a shot, and gives its ID.",
              [](Script& script, double x, double y, double speed, double angle, int graphic, int delay) {
                return fire(script, make(script, {x, y}, Pattern::polar({speed}, angle)), graphic, delay);
              });
  library.add("CreateShotA2(x, y, speed, angle, acceleration, topSpeed, graphic, delay)",
              "Fires a shot that speeds up or slows down.",
              [](Script& script, double x, double y, double speed, double angle, double acceleration,
                 double topSpeed, int graphic, int delay) {
                return fire(script,
                            make(script, {x, y}, Pattern::polar({speed, acceleration, topSpeed}, angle)),
                            graphic, delay);
              });
  library.add("CreateShotOA1(object, speed, angle, graphic, delay)", "Fires a shot from an object.",
              [](Script& script, const Value& source, double speed, double angle, int graphic, int delay) {
                return fireFrom(script, source, Pattern::polar({speed}, angle), graphic, delay);
              });
  library.add(
      "CreateShotB1(x, y, speedX, speedY, graphic, delay)", "Fires a shot with speeds along x and y.",
      [](Script& script, double x, double y, double speedX, double speedY, int graphic, int delay) {
        return fire(script, make(script, {x, y}, Pattern::cartesian({speedX}, {speedY})), graphic, delay);
      });
  library.add("CreateShotB2(x, y, speedX, speedY, accelerationX, accelerationY, topX, topY, graphic, delay)",
              "The same, with acceleration.",
              [](Script& script, double x, double y, double speedX, double speedY, double accelerationX,
                 double accelerationY, double topX, double topY, int graphic, int delay) {
                return fire(
                    script,
                    make(script, {x, y},
                         Pattern::cartesian({speedX, accelerationX, topX}, {speedY, accelerationY, topY})),
                    graphic, delay);
              });
  library.add("CreateShotOB1(object, speedX, speedY, graphic, delay)",
              "Fires a shot from an object, with speeds along x and y.",
              [](Script& script, const Value& source, double speedX, double speedY, int graphic, int delay) {
                return fireFrom(script, source, Pattern::cartesian({speedX}, {speedY}), graphic, delay);
              });
  library.add("CreateLooseLaserA1(x, y, speed, angle, length, width, graphic, delay)", "Fires a flying beam.",
              kFireMovingLaser<ObjectType::LooseLaser>);
  library.add("CreateCurveLaserA1(x, y, speed, angle, nodes, width, graphic, delay)",
              "Fires a ribbon that follows its head.", kFireMovingLaser<ObjectType::CurvedLaser>);
  library.add("CreateStraightLaserA1(x, y, angle, length, width, frames, graphic, delay)",
              "Fires a standing beam.",
              [](Script& script, double x, double y, double angle, int length, int width, int frames,
                 int graphic, int delay) {
                Shot* laser = makeLaser(script, ObjectType::StraightLaser, {x, y}, {}, length, width);
                if (laser == nullptr) return world::kNoObject;
                laser->as<world::StraightLaser>()->beamAngle = angle;
                laser->setLifetime(frames);
                return fire(script, laser, graphic, delay);
              });

  library.add("ObjShot_Create(type)", "Makes an inactive shot or laser, and gives its ID.",
              [](Script& script, int type) {
                Shot* shot = makeShot(script, stageTypeOf(script, type), {}, {});
                if (shot == nullptr) return world::kNoObject;
                shot->setSide(sideOf(script));
                return shot->id();
              });
  library.add("ObjShot_Regist(shot)", "Fires it.", [](Script& script, Shot& shot) {
    if (!isForbiddenToShoot(script)) script.stage->shots.fire(shot);
  });
  library.add("ObjShot_AddShotA1(parent, child, frames)",
              "Holds a shot back, to be fired from another after a time.",
              [](Shot& parent, int child, int frames) { parent.addChild(child, frames, 0, 0); });
  library.add("ObjShot_AddShotA2(parent, child, frames, distance, angle)",
              "The same, at an offset from the parent's heading.",
              [](Shot& parent, int child, int frames, int distance, int angle) {
                parent.addChild(child, frames, distance, angle);
              });

  library.setScope(scopeOf(Role::Player));
  library.add("CreatePlayerShotA1(x, y, speed, angle, damage, penetration, graphic)",
              "Fires a shot of the player's. In ph3 it gives no value while that is forbidden.",
              [](Script& script, double x, double y, double speed, double angle, double damage,
                 double penetration, int graphic) {
                if (isForbiddenToShoot(script)) return Value();
                Shot* shot = make(script, {x, y}, Pattern::polar({speed}, angle));
                if (shot == nullptr) return Value(world::kNoObject);
                shot->setSide(world::Side::Player);
                shot->damage = damage;
                shot->setPenetration(penetration);
                return Value(fire(script, shot, graphic, 0));
              });
}

}  // namespace tamaya::api
