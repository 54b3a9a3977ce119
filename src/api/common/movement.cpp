#include "api/families.hpp"
#include "api/parameters.hpp"

namespace tamaya::api {
namespace {

using world::Motion;
using world::Pattern;
using world::RenderObject;

Pattern withGraphic(Pattern pattern, int graphic) {
  if (graphic != world::kNoChange) pattern.graphic = graphic;
  return pattern;
}

world::Point positionOf(const Script& script, int id) {
  const world::Object* object = script.objects.find(id);
  return object != nullptr && object->motion() != nullptr ? object->motion()->position()
                                                          : script.session.invalidPosition;
}

void placeX(RenderObject& object, double x) {
  if (object.motion() == nullptr) return;
  object.motion()->setX(x);
  object.setX(x);
}

void placeY(RenderObject& object, double y) {
  if (object.motion() == nullptr) return;
  object.motion()->setY(y);
  object.setY(y);
}

}  // namespace

void addMovement(script::Library& library) {
  library.setScope(kStageScopes);
  library.add("ObjMove_SetX(object, x)", "Sets the x.",
              [](RenderObject& object, double x) { placeX(object, x); });
  library.add("ObjMove_SetY(object, y)", "Sets the y.",
              [](RenderObject& object, double y) { placeY(object, y); });
  library.add("ObjMove_SetPosition(object, x, y)", "Sets the position.",
              [](RenderObject& object, double x, double y) {
                placeX(object, x);
                placeY(object, y);
              });
  library.add("ObjMove_SetSpeed(object, speed)", "Sets the speed, in pixels a frame.",
              [](Motion& motion, double speed) { motion.setSpeed(speed); });
  library.add("ObjMove_SetAngle(object, angle)", "Sets the heading: 0 is right and 90 is down.",
              [](Motion& motion, double angle) { motion.setAngle(angle); });
  library.add("ObjMove_SetAcceleration(object, acceleration)",
              "Sets the change of speed a frame. Set the top speed too.",
              [](Motion& motion, double acceleration) { motion.setAcceleration(acceleration); });
  library.add("ObjMove_SetMaxSpeed(object, speed)", "Sets the speed at which acceleration ends.",
              [](Motion& motion, double speed) { motion.setTopSpeed(speed); });
  library.add("ObjMove_SetAngularVelocity(object, turn)", "Sets the change of heading a frame.",
              [](Motion& motion, double turn) { motion.setTurn(turn); });
  library.add("ObjMove_GetX(object)", "The x.",
              [](Script& script, int id) { return positionOf(script, id).x; });
  library.add("ObjMove_GetY(object)", "The y.",
              [](Script& script, int id) { return positionOf(script, id).y; });
  library.add("ObjMove_GetSpeed(object)", "The speed.", [](Motion& motion) { return motion.speed(); });
  library.add("ObjMove_GetAngle(object)", "The heading.", [](Motion& motion) { return motion.angle(); });

  library.add("ObjMove_SetDestAtSpeed(object, x, y, speed)", "Goes straight to a point at a speed.",
              [](Motion& motion, double x, double y, double speed) {
                motion.goAtSpeed({x, y}, speed);
              });
  library.add("ObjMove_SetDestAtFrame(object, x, y, frames)", "Goes straight to a point in a time.",
              [](Motion& motion, double x, double y, int frames) {
                motion.goInMoves({x, y}, frames);
              });
  library.add("ObjMove_SetDestAtWeight(object, x, y, weight, topSpeed)",
              "Glides to a point, covering 1/weight of the rest each frame.",
              [](Motion& motion, double x, double y, double weight, double topSpeed) {
                motion.goWeighted({x, y}, weight, topSpeed);
              });

  library.add("ObjMove_AddPatternA1(object, frames, speed, angle)",
              "Changes speed and heading after a time. Either may be NO_CHANGE.",
              [](Motion& motion, int moves, double speed, double angle) {
                motion.followAfter(moves, Pattern::polar({speed}, angle));
              });
  library.add("ObjMove_AddPatternA2(object, frames, speed, angle, acceleration, turn, topSpeed)",
              "The same, with acceleration and a turn.",
              [](Motion& motion, int moves, double speed, double angle, double acceleration, double turn,
                 double topSpeed) {
                motion.followAfter(moves, Pattern::polar({speed, acceleration, topSpeed}, angle, turn));
              });
  library.add("ObjMove_AddPatternA3(object, frames, speed, angle, acceleration, turn, topSpeed, graphic)",
              "The same, with a new graphic.",
              [](Motion& motion, int moves, double speed, double angle, double acceleration, double turn,
                 double topSpeed, int graphic) {
                motion.followAfter(
                    moves,
                    withGraphic(Pattern::polar({speed, acceleration, topSpeed}, angle, turn), graphic));
              });
  library.add(
      "ObjMove_AddPatternA4(object, frames, speed, angle, acceleration, turn, topSpeed, target, graphic)",
      "The same, with the angle counted from the bearing of a target.",
      [](Motion& motion, int moves, double speed, double angle, double acceleration, double turn,
         double topSpeed, int target, int graphic) {
        Pattern pattern = withGraphic(Pattern::polar({speed, acceleration, topSpeed}, angle, turn), graphic);
        pattern.target = target;
        motion.followAfter(moves, pattern);
      });
  library.add("ObjMove_AddPatternB1(object, frames, speedX, speedY)",
              "Changes the speeds along x and y after a time.",
              [](Motion& motion, int moves, double speedX, double speedY) {
                motion.followAfter(moves, Pattern::cartesian({speedX}, {speedY}));
              });
  library.add(
      "ObjMove_AddPatternB2(object, frames, speedX, speedY, accelerationX, accelerationY, topX, topY)",
      "The same, with acceleration.",
      [](Motion& motion, int moves, double speedX, double speedY, double accelerationX, double accelerationY,
         double topX, double topY) {
        motion.followAfter(moves,
                           Pattern::cartesian({speedX, accelerationX, topX}, {speedY, accelerationY, topY}));
      });
  library.add(
      "ObjMove_AddPatternB3(object, frames, speedX, speedY, accelerationX, accelerationY, topX, topY, "
      "graphic)",
      "The same, with a new graphic.",
      [](Motion& motion, int moves, double speedX, double speedY, double accelerationX, double accelerationY,
         double topX, double topY, int graphic) {
        motion.followAfter(moves, withGraphic(Pattern::cartesian({speedX, accelerationX, topX},
                                                                 {speedY, accelerationY, topY}),
                                              graphic));
      });
}

}  // namespace tamaya::api
