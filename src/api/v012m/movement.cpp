#include "api/v012m/families.hpp"

namespace tamaya::api::v012m {
namespace {

using world::v012m::Anchor;

// From the script's coordinates to the screen's.
Point placeOf(const Instance& script, double x, double y) {
  return world::narrowed(script.foe ? script.foe->anchorPoint() + Point{x, y} : Point{x, y});
}

}  // namespace

void addMovement(Library& library) {
  library.setScope(kEnemy | kShot | kPlayer);
  library.add("SetX(x)", "Sets its own x.",
              [](Instance& script, double x) { script.motion().setX(placeOf(script, x, 0).x); });
  library.add("SetY(y)", "Sets its own y.",
              [](Instance& script, double y) { script.motion().setY(placeOf(script, 0, y).y); });

  library.setScope(kEnemy | kShot);
  library.add("GetX()", "Its own x.", [](Instance& script) { return script.motion().position().x; });
  library.add("GetY()", "Its own y.", [](Instance& script) { return script.motion().position().y; });
  library.add("SetSpeed(speed)", "Sets its own speed.",
              [](Instance& script, float speed) { script.motion().setSpeed(speed); });
  library.add("GetSpeed()", "Its own speed.", [](Instance& script) { return script.motion().speed(); });
  library.add("SetAngle(angle)", "Sets its own heading.",
              [](Instance& script, float angle) { script.motion().setAngle(angle); });
  library.add("GetAngle()", "Its own heading.", [](Instance& script) { return script.motion().angle(); });
  library.add("GetAngleToPlayer()", "The bearing of the player, from 0 to 360.", [](Instance& script) {
    return world::v012m::aimAlong(script.stage->playerPosition() - script.motion().position());
  });
  library.add("SetMovePosition01(x, y, speed)", "Moves to a point at a speed.",
              [](Instance& script, double x, double y, double speed) {
                script.course().goAtSpeed(script.motion(), placeOf(script, x, y), speed);
              });
  library.add("SetMovePosition02(x, y, frames)", "Moves to a point in a time.",
              [](Instance& script, double x, double y, int frames) {
                script.course().goInMoves(script.motion(), placeOf(script, x, y), frames);
              });
  library.add("SetMovePosition03(x, y, weight, topSpeed)", "Moves to a point, slowing down as it nears.",
              [](Instance& script, double x, double y, double weight, double topSpeed) {
                script.course().goWeighted(script.motion(), placeOf(script, x, y), weight, topSpeed);
              });
  library.add("SetMovePositionHermite(x, y, startSize, startAngle, endSize, endAngle, frames)",
              "Moves to a point along a curve with these tangents.",
              [](Instance& script, double x, double y, double startSize, double startAngle, double endSize,
                 double endAngle, int frames) {
                script.course().goCurved(script.motion(), placeOf(script, x, y),
                                         world::v012m::stepFrom({}, startAngle, startSize),
                                         world::v012m::stepFrom({}, endAngle, endSize), frames);
              });
  library.add(
      "SetMovePositionRandom01(dx, dy, speed, left, top, right, bottom)",
      "Moves by these distances in random directions, within a box.",
      [](Instance& script, double dx, double dy, double speed, double left, double top, double right,
         double bottom) {
        script.course().hop(script.motion(), *script.random, {dx, dy}, speed, {left, top, right, bottom});
      });

  library.setScope(kEnemy);
  library.add("GetSpeedX()", "Its own speed along x.",
              [](Instance& script) { return script.course().reportedVelocity(script.motion()).x; });
  library.add("GetSpeedY()", "Its own speed along y.",
              [](Instance& script) { return script.course().reportedVelocity(script.motion()).y; });
  library.add("SetCoordinateType(type)", "Chooses the COODINATE_TYPE_ by which it is placed.",
              [](Instance& script, int type) {
                script.foe->setAnchor(static_cast<Anchor>(std::clamp(type, 0, 2)), script.foe->origin());
              });
  library.add("SetOrigin(x, y)", "Sets the point from which relative coordinates count.",
              [](Instance& script, float x, float y) {
                script.foe->setAnchor(script.foe->anchor(), {x, y});
              });
}

}  // namespace tamaya::api::v012m
