#include "api/ph3sx/stage/families.hpp"
#include "api/stage_terms.hpp"
#include "world/ph3sx/pilot.hpp"

namespace tamaya::api::ph3sx {
namespace {

using world::kNoChange;
using world::Motion;
using world::Object;
using world::Point;
using world::ph3sx::Change;
using world::ph3sx::Pilot;
using world::ph3sx::Trip;
using Kind = world::Pattern::Kind;

// With no frames it takes over at once.
void order(Script& script, Object& object, int frames, const world::ph3sx::Order& what) {
  if (object.motion() == nullptr) return;
  Pilot pilot(*object.motion());
  if (frames == 0) {
    pilot.obey(what, script.objects);
    if (auto* shot = object.as<world::Shot>()) shot->takePatternGraphic();
  } else if (object.motion()->moves() + frames >= 0 || !script.stage->dialect.dropsEarlyPatterns) {
    pilot.file(frames, what);
  }
}

Change polar(const Script& script, double speed, double angle, double acceleration, double topSpeed,
             double turn) {
  if (!script.stage->dialect.topSpeedComesFirst) std::swap(topSpeed, turn);
  return Change::polar({speed, acceleration, topSpeed}, angle, {turn, kNoChange, kNoChange});
}

Easing easingOf(int number) { return static_cast<Easing>(static_cast<std::uint8_t>(number)); }
double orZero(double number) { return number == kNoChange ? 0 : number; }

// The values are those of the MOVE_ constants.
int movementTypeOf(Kind kind) {
  switch (kind) {
    case Kind::Steered: return -1;
    case Kind::None: return 0;
    case Kind::Polar: return 1;
    case Kind::Cartesian: return 2;
    case Kind::Turned: return 3;
    default: return 4;
  }
}

void addSetters(script::Library& library) {
  library.add("ObjMove_SetAngularAcceleration(object, acceleration)", "Sets the change of the turn a frame.",
              [](Motion& motion, double acceleration) { Pilot(motion).setTurnAcceleration(acceleration); });
  library.add("ObjMove_SetAngularMaxVelocity(object, turn)", "Sets the turn at which that change ends.",
              [](Motion& motion, double turn) { Pilot(motion).setTopTurn(turn); });
  library.add("ObjMove_SetSpeedX(object, speed)", "Sets the speed along x.",
              [](Motion& motion, double speed) { Pilot(motion).setVelocityAlong(&Point::x, speed); });
  library.add("ObjMove_SetSpeedY(object, speed)", "Sets the speed along y.",
              [](Motion& motion, double speed) { Pilot(motion).setVelocityAlong(&Point::y, speed); });
  library.add("ObjMove_SetSpeedXY(object, speedX, speedY)", "Sets the speeds along x and y.",
              [](Motion& motion, double x, double y) {
                Pilot(motion).setVelocity({x, y});
              });
  library.add("ObjMove_GetSpeedX(object)", "The speed along x.",
              [](Motion& motion) { return Pilot::velocityOf(motion).x; });
  library.add("ObjMove_GetSpeedY(object)", "The speed along y.",
              [](Motion& motion) { return Pilot::velocityOf(motion).y; });
  library.add("ObjMove_SetDestAtFrame(object, x, y, frames, easing)", "The same, with a LERP_ easing.",
              [](Motion& motion, double x, double y, int frames, int easing) {
                Pilot(motion).begin(Trip::inMoves({x, y}, frames, easingOf(easing)));
              });
  library.add("ObjMove_SetProcessMovement(object, on)",
              "Whether it moves. A shot that does not is frozen in time.",
              [](Motion& motion, bool isOn) { motion.setPaused(!isOn); });
  library.add("ObjMove_GetProcessMovement(object)", "Whether it moves.", [](Script& script, const Value& id) {
    const Motion* motion = objectOrNull<Motion>(script, id);
    return motion == nullptr || !motion->isPaused();
  });
  library.add("ObjMove_GetMoveFrame(object)", "In how many frames it has moved.",
              [](Motion& motion) { return static_cast<int>(motion.moves()); });
  library.add("ObjMove_GetMovementType(object)", "The MOVE_ kind of its pattern.",
              [](Motion& motion) { return movementTypeOf(motion.kind()); });
  library.add("ObjMove_CancelMovement(object)", "Drops its pattern, but not those that wait.",
              [](Motion& motion) { Pilot(motion).stop(); });
}

void addPolarPatterns(script::Library& library) {
  library.replace("ObjMove_AddPatternA1(object, frames, speed, angle)",
                  "Changes speed and heading after a time. Any number of a pattern may be NO_CHANGE.",
                  [](Script& script, Object& object, int frames, double speed, double angle) {
                    order(script, object, frames, Change::polar({speed}, angle, {}));
                  });
  library.replace(
      "ObjMove_AddPatternA2(object, frames, speed, angle, acceleration, topSpeed, turn)",
      "The same, with acceleration and a turn. The top speed may be UNCAPPED_MAX.",
      [](Script& script, Object& object, int frames, double speed, double angle, double change, double top,
         double turn) { order(script, object, frames, polar(script, speed, angle, change, top, turn)); });
  library.replace("ObjMove_AddPatternA3(object, frames, speed, angle, acceleration, topSpeed, turn, graphic)",
                  "The same, with a new graphic.",
                  [](Script& script, Object& object, int frames, double speed, double angle, double change,
                     double top, double turn, int graphic) {
                    order(script, object, frames,
                          polar(script, speed, angle, change, top, turn).withGraphic(graphic));
                  });
  library.replace(
      "ObjMove_AddPatternA4(object, frames, speed, angle, acceleration, topSpeed, turn, graphic, target)",
      "The same, with the angle counted from the bearing of a target.",
      [](Script& script, Object& object, int frames, double speed, double angle, double change, double top,
         double turn, int graphic, int target) {
        if (!script.stage->dialect.topSpeedComesFirst) std::swap(graphic, target);
        order(script, object, frames,
              polar(script, speed, angle, change, top, turn).withGraphic(graphic).aimedAt(target));
      });
  library.add(
      "ObjMove_AddPatternA5(object, frames, speed, angle, acceleration, topSpeed, turn, turnAcceleration, "
      "topTurn, graphic, target)",
      "The same, with a turn that changes.",
      [](Script& script, Object& object, int frames, double speed, double angle, double change, double top,
         double turn, double turnChange, double topTurn, int graphic, int target) {
        order(script, object, frames,
              Change::polar({speed, change, top}, angle, {turn, turnChange, topTurn})
                  .withGraphic(graphic)
                  .aimedAt(target));
      });
}

void addAxisPatterns(script::Library& library) {
  library.replace("ObjMove_AddPatternB1(object, frames, speedX, speedY)",
                  "Changes the speeds along x and y after a time.",
                  [](Script& script, Object& object, int frames, double x, double y) {
                    order(script, object, frames, Change::cartesian({x}, {y}));
                  });
  library.replace(
      "ObjMove_AddPatternB2(object, frames, speedX, speedY, accelerationX, accelerationY, topX, topY)",
      "The same, with acceleration.",
      [](Script& script, Object& object, int frames, double x, double y, double dx, double dy, double topX,
         double topY) {
        order(script, object, frames, Change::cartesian({x, dx, topX}, {y, dy, topY}));
      });
  library.replace(
      "ObjMove_AddPatternB3(object, frames, speedX, speedY, accelerationX, accelerationY, topX, topY, "
      "graphic)",
      "The same, with a new graphic.",
      [](Script& script, Object& object, int frames, double x, double y, double dx, double dy, double topX,
         double topY, int graphic) {
        order(script, object, frames, Change::cartesian({x, dx, topX}, {y, dy, topY}).withGraphic(graphic));
      });
  library.add("ObjMove_AddPatternC1(object, frames, speedX, speedY, angle)",
              "Changes to speeds along x and y that are turned by an angle.",
              [](Script& script, Object& object, int frames, double x, double y, double angle) {
                order(script, object, frames, Change::turned(x, y, angle));
              });
  library.add(
      "ObjMove_AddPatternC2(object, frames, speedX, speedY, accelerationX, accelerationY, topX, topY, "
      "angle, turn)",
      "The same, with acceleration and a turn.",
      [](Script& script, Object& object, int frames, double x, double y, double dx, double dy, double topX,
         double topY, double angle, double turn) {
        order(script, object, frames,
              Change::turned({x, dx, topX}, {y, dy, topY}, angle, {turn, kNoChange, kNoChange}));
      });
  library.add(
      "ObjMove_AddPatternC3(object, frames, speedX, speedY, accelerationX, accelerationY, topX, topY, "
      "angle, turn, graphic)",
      "The same, with a new graphic.",
      [](Script& script, Object& object, int frames, double x, double y, double dx, double dy, double topX,
         double topY, double angle, double turn, int graphic) {
        order(script, object, frames,
              Change::turned({x, dx, topX}, {y, dy, topY}, angle, {turn, kNoChange, kNoChange})
                  .withGraphic(graphic));
      });
  library.add(
      "ObjMove_AddPatternC4(object, frames, speedX, speedY, accelerationX, accelerationY, topX, topY, "
      "angle, turn, turnAcceleration, topTurn, graphic)",
      "The same, with a turn that changes.",
      [](Script& script, Object& object, int frames, double x, double y, double dx, double dy, double topX,
         double topY, double angle, double turn, double turnChange, double topTurn, int graphic) {
        order(script, object, frames,
              Change::turned({x, dx, topX}, {y, dy, topY}, angle, {turn, turnChange, topTurn})
                  .withGraphic(graphic));
      });
}

void addTrips(script::Library& library) {
  library.add("ObjMove_AddPatternD1(object, frames, x, y, speed)",
              "After a time, goes straight to a point at a speed.",
              [](Script& script, Object& object, int frames, double x, double y, double speed) {
                order(script, object, frames, Trip::atSpeed({orZero(x), orZero(y)}, speed));
              });
  library.add(
      "ObjMove_AddPatternD2(object, frames, x, y, duration)",
      "After a time, goes straight to a point in another.",
      [](Script& script, Object& object, int frames, double x, double y, int duration) {
        order(script, object, frames, Trip::inMoves({orZero(x), orZero(y)}, duration, Easing::Linear));
      });
  library.add(
      "ObjMove_AddPatternD2(object, frames, x, y, duration, easing)", "The same, with a LERP_ easing.",
      [](Script& script, Object& object, int frames, double x, double y, int duration, int easing) {
        order(script, object, frames, Trip::inMoves({orZero(x), orZero(y)}, duration, easingOf(easing)));
      });
  library.add(
      "ObjMove_AddPatternD3(object, frames, x, y, weight, topSpeed)", "After a time, glides to a point.",
      [](Script& script, Object& object, int frames, double x, double y, double weight, double topSpeed) {
        order(script, object, frames, Trip::weighted({orZero(x), orZero(y)}, weight, topSpeed));
      });
}

}  // namespace

void addStageMovement(script::Library& library) {
  for (const auto add : {addSetters, addPolarPatterns, addAxisPatterns, addTrips}) add(library);
}

}  // namespace tamaya::api::ph3sx
