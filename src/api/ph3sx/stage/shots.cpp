#include "api/ph3/library.hpp"
#include "api/ph3sx/stage/families.hpp"
#include "api/stage_terms.hpp"
#include "world/ph3sx/pilot.hpp"

namespace tamaya::api::ph3sx {
namespace {

using world::ObjectType;
using world::Point;
using world::Shape;
using world::Shot;
using world::Side;
using world::ph3sx::Change;

// From an OWNER_ constant.
Side sideOfOwner(int owner) { return owner == 0 ? Side::Player : Side::Enemy; }

int fireTurned(Script& script, Point at, const Change& change, int graphic, int delay) {
  Shot* shot = makeShot(script, ObjectType::Shot, at, {});
  if (shot != nullptr) world::ph3sx::Pilot(*shot->motion()).obey(change, script.objects);
  return fire(script, shot, graphic, delay);
}

// A delay counts down, so its curves are run backwards.
Easing delayEasing(int number) {
  const auto easing = static_cast<Easing>(static_cast<std::uint8_t>(number));
  return easing == Easing::Accelerate   ? Easing::Decelerate
         : easing == Easing::Decelerate ? Easing::Accelerate
                                        : easing;
}

std::vector<Shape> shapesOf(const world::Object& object) {
  std::vector<Shape> shapes;
  if (const Shot* shot = object.as<Shot>()) shot->addShapes(world::kEverywhere, shapes);
  return shapes;
}

bool allTouch(const std::vector<Shape>& own, const std::vector<Shape>& others) {
  return std::all_of(own.begin(), own.end(), [&](const Shape& shape) {
    return std::any_of(others.begin(), others.end(),
                       [&](const Shape& other) { return touches(shape, other); });
  });
}

void addCreation(script::Library& library) {
  library.add("CreateShotA2(x, y, speed, angle, acceleration, topSpeed, turn, graphic, delay)",
              "The same, with a turn.",
              [](Script& script, double x, double y, double speed, double angle, double change, double top,
                 double turn, int graphic, int delay) {
                return fire(script,
                            makeShot(script, ObjectType::Shot, {x, y},
                                     world::Pattern::polar({speed, change, top}, angle, turn)),
                            graphic, delay);
              });
  library.add(
      "CreateShotC1(x, y, speedX, speedY, angle, graphic, delay)",
      "Fires a shot whose speeds along x and y are turned by an angle.",
      [](Script& script, double x, double y, double speedX, double speedY, double angle, int graphic,
         int delay) {
        return fireTurned(script, {x, y}, Change::turned({speedX}, {speedY}, angle, {}), graphic, delay);
      });
  library.add(
      "CreateShotC2(x, y, speedX, speedY, accelerationX, accelerationY, topX, topY, angle, turn, graphic, "
      "delay)",
      "The same, with acceleration and a turn.",
      [](Script& script, double x, double y, double speedX, double speedY, double dx, double dy, double topX,
         double topY, double angle, double turn, int graphic, int delay) {
        return fireTurned(script, {x, y},
                          Change::turned({speedX, dx, topX}, {speedY, dy, topY}, angle, {turn}), graphic,
                          delay);
      });
  library.add("CreateShotOC1(object, speedX, speedY, angle, graphic, delay)",
              "Fires a turned shot from an object.",
              [](Script& script, const Value& source, double speedX, double speedY, double angle, int graphic,
                 int delay) {
                const auto* object = objectOrNull<world::RenderObject>(script, source);
                if (object == nullptr) return world::kNoObject;
                return fireTurned(script, placeOf(*object), Change::turned({speedX}, {speedY}, angle, {}),
                                  graphic, delay);
              });
  library.add("ObjShot_Create(type, owner)", "The same, for an OWNER_ side.",
              [](Script& script, int type, int owner) {
                Shot* shot = makeShot(script, stageTypeOf(script, type), {}, {});
                if (shot == nullptr) return world::kNoObject;
                shot->setSide(sideOfOwner(owner));
                return shot->id();
              });
  library.add("GetAllShotID(target)", "All of a TARGET_ side's shots.", [](Script& script, int target) {
    std::vector<int> ids;
    const std::optional<Side> side = sideOfTarget(script, target);
    script.stage->work.charge(std::ssize(script.stage->shots.all()));
    for (const Shot* shot : script.stage->shots.all()) {
      if (shot != nullptr && side.value_or(shot->side()) == shot->side()) ids.push_back(shot->id());
    }
    return ids;
  });
  library.moveToScope(kStageScopes, {"SetShotDeleteEventEnable"});
}

void addProperties(script::Library& library) {
  library.replace("ObjShot_GetDamage(shot)", "The damage.", [](Shot& shot) { return shot.damage; });
  library.replace("ObjShot_GetPenetration(shot)", "The contacts left.",
                  [](Shot& shot) { return shot.penetration(); });
  library.replace("ObjShot_GetImageID(shot)", "The graphic; -1 if it is gone.", [](Script& script, int id) {
    const Shot* shot = script.objects.find<Shot>(id);
    return shot != nullptr ? shot->graphicId() : -1;
  });
  library.add("ObjShot_SetOwnerType(shot, owner)", "Puts it on an OWNER_ side.",
              [](Shot& shot, int owner) { shot.setSide(sideOfOwner(owner)); });
  library.add("ObjShot_SetFrameDeleteType(shot, how)",
              "Sets the TYPE_ of ending that its delete timer brings.",
              [](Shot& shot, int how) { shot.editExtras().timerEnding = endingOf(how); });
  library.add("ObjShot_SetFixedAngle(shot, on)", "Whether its picture ignores its heading.",
              [](Shot& shot, bool isOn) { shot.setFixedAngle(isOn); });
  library.add("ObjShot_SetSpinAngularVelocity(shot, spin)", "Sets how fast its picture spins.",
              [](Shot& shot, float spin) { shot.setSpin(spin); });
  library.add("ObjShot_SetPositionRounding(shot, on)", "Whether it is drawn on whole pixels.",
              [](Shot& shot, bool isOn) { shot.editExtras().isDrawnOnPixels = isOn; });
  library.add("ObjShot_SetAngleRounding(shot, step)", "Turns its picture only by multiples of an angle.",
              [](Shot& shot, float step) { shot.editExtras().angleStep = step; });
}

void addDelays(script::Library& library) {
  library.borrow(ph3Library(), "ObjShot_SetSourceBlendType", "ObjShot_SetDelayBlendType");
  library.add("ObjShot_SetDelayMotionEnable(shot, on)", "Whether it moves during its delay.",
              [](Shot& shot, bool isOn) { shot.editExtras().movesInDelay = isOn; });
  library.add("ObjShot_SetDelayGraphic(shot, graphic)", "Sets what it looks like during its delay.",
              [](Shot& shot, int graphic) { shot.editExtras().delayLook.graphic = graphic; });
  library.add("ObjShot_SetDelayScaleParameter(shot, atEnd, atStart, frames)",
              "Sets how the delay's scale changes.",
              [](Shot& shot, float atEnd, float atStart, float frames) {
                shot.editExtras().delayLook.scale = {atEnd, atStart, frames};
              });
  library.add("ObjShot_SetDelayAlphaParameter(shot, atEnd, atStart, frames)",
              "Sets how the delay's opacity changes, from 0 to 1.",
              [](Shot& shot, float atEnd, float atStart, float frames) {
                shot.editExtras().delayLook.alpha = {atEnd, atStart, frames};
              });
  library.add("ObjShot_SetDelayMode(shot, mode, scaleEasing, alphaEasing)",
              "Sets the DELAY_ mode, and the LERP_ easings that DELAY_LERP uses.",
              [](Shot& shot, int mode, int scaleEasing, int alphaEasing) {
                world::DelayLook& look = shot.editExtras().delayLook;
                look.isEased = mode == 1;
                look.scaleEasing = delayEasing(scaleEasing);
                look.alphaEasing = delayEasing(alphaEasing);
              });
  library.add("ObjShot_SetDelayColor(shot, argb)", "Sets the delay's colour; 0 is that of the shot data.",
              [](Shot& shot, std::int64_t argb) {
                shot.editExtras().delayLook.color =
                    static_cast<std::uint32_t>(argb) != 0 ? std::optional(colorOf(argb)) : std::nullopt;
              });
  library.add("ObjShot_SetDelayColoringEnable(shot, on)", "Whether the shot's own colour tints the delay.",
              [](Shot& shot, bool isOn) { shot.editExtras().delayLook.takesOwnColor = isOn; });
  library.add("ObjShot_SetDelayScalingEnable(shot, on)", "Whether the shot's own scale acts on the delay.",
              [](Shot& shot, bool isOn) { shot.editExtras().delayLook.takesOwnScale = isOn; });
  library.add("ObjShot_SetDelayAngularVelocity(shot, spin)", "Sets how fast the delay spins.",
              [](Shot& shot, float spin) { shot.editExtras().delayLook.spin = spin; });
}

void addTouching(script::Library& library) {
  library.add("ObjShot_GetIntersectionEnable(shot)", "Whether its own shapes can hit.",
              [](Shot& shot) { return shot.collides(); });
  library.add("ObjShot_SetIntersectionScaleX(shot, scale)",
              "Scales a laser's hit width. A bullet's circles take the mean of both scales.",
              [](Shot& shot, float scale) {
                shot.setHitboxScale({scale, shot.extras().hitboxScale.y});
              });
  library.add("ObjShot_SetIntersectionScaleY(shot, scale)", "Scales a laser's hit length.",
              [](Shot& shot, float scale) {
                shot.setHitboxScale({shot.extras().hitboxScale.x, scale});
              });
  library.add("ObjShot_SetIntersectionScaleXY(shot, scaleX, scaleY)", "Sets both of those.",
              [](Shot& shot, float x, float y) {
                shot.setHitboxScale({x, y});
              });
  library.add("ObjShot_SetIntersectionScaleXY(shot, scale)", "Sets both of those alike.",
              [](Shot& shot, float scale) {
                shot.setHitboxScale({scale, scale});
              });
  library.add("ObjShot_SetGrazeInvalidFrame(shot, frames)",
              "Sets the time from one graze to the next; 0 allows only one.",
              [](Shot& shot, int frames) { shot.grazeInterval = frames; });
  library.add("ObjShot_SetGrazeFrame(shot, frames)", "Sets the time until it can next be grazed.",
              [](Shot& shot, int frames) { shot.setGrazePause(frames); });
  library.add("ObjShot_IsValidGraze(shot)", "Whether it can be grazed now.",
              [](Shot& shot) { return shot.canBeGrazed(); });
  library.add("ObjShot_SetPenetrateShotEnable(shot, on)", "Whether erasing a shot costs it penetration.",
              [](Shot& shot, bool isOn) { shot.editExtras().wearsOnShots = isOn; });
  library.add("ObjShot_SetEnemyIntersectionInvalidFrame(shot, frames)",
              "Sets the time from one hit on an enemy to the next.", [](Shot& shot, int frames) {
                shot.editExtras().cooldownFrames = static_cast<std::uint32_t>(frames);
              });
  library.add("IsIntersected_Obj_Obj_All(a, b)",
              "Whether every shape of each shot touches one of the other's.",
              [](world::Object& a, world::Object& b) {
                const std::vector<Shape> own = shapesOf(a);
                const std::vector<Shape> others = shapesOf(b);
                return a.motion() != nullptr && b.motion() != nullptr && allTouch(own, others) &&
                       allTouch(others, own);
              });
  library.add("ObjCol_GetListOfIntersectedShotID(object, owner)",
              "An OWNER_ side's shots that it touched in the last frame.",
              [](Script& script, world::Object& object, int owner) {
                std::vector<int> ids = script.stage->collisions.touchedBy(object);
                std::erase_if(ids, [&](int id) {
                  const Shot* shot = script.objects.find<Shot>(id);
                  return shot == nullptr || static_cast<int>(shot->side()) != owner;
                });
                return ids;
              });
}

}  // namespace

void addStageShots(script::Library& library) {
  for (const auto add : {addCreation, addProperties, addDelays, addTouching}) add(library);
}

}  // namespace tamaya::api::ph3sx
