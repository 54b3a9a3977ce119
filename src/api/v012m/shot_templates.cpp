#include <fmt/core.h>

#include "api/v012m/shot_making.hpp"

namespace tamaya::api::v012m {
namespace {

using world::ObjectType;
using world::Pattern;
using world::Ramp;
using world::Shot;
using world::v012m::Aim;
using world::v012m::PlannedBeam;
using world::v012m::Snake;

// By the call that makes one.
enum class Kind { ShotA, LaserA, LaserB, LaserC };
constexpr std::array kMakers = {"CreateShotA", "CreateLaserA", "CreateLaserB", "CreateLaserC"};

Kind kindOf(const Shot& shot) {
  if (const auto* beam = shot.as<PlannedBeam>()) return beam->isTied() ? Kind::LaserB : Kind::LaserA;
  return shot.type() == ObjectType::CurvedLaser ? Kind::LaserC : Kind::ShotA;
}

// Null if the script has none of that number.
Shot* findTemplate(const Instance& script, int number) {
  const auto found = script.templates.find(number);
  return found != script.templates.end() ? script.objects.find<Shot>(found->second) : nullptr;
}

Shot* findTemplate(const Instance& script, int number, Kind kind) {
  Shot* shot = findTemplate(script, number);
  if (shot == nullptr || kindOf(*shot) == kind) return shot;
  throw Error(fmt::format("this call is for a template of {}, but {} was made by {}",
                          kMakers[static_cast<int>(kind)], number, kMakers[static_cast<int>(kindOf(*shot))]));
}

// Null while that number waits to be fired.
template <class T, class... Arguments>
T* begin(Instance& script, int number, Point at, int delay, Arguments&&... arguments) {
  const auto [entry, isNew] = script.templates.try_emplace(number, world::kNoObject);
  if (!isNew) return nullptr;
  T& shot = makeShot<T>(script, at, std::forward<Arguments>(arguments)...);
  entry->second = shot.id();
  shot.setDelay(std::max(delay, 0));
  shot.motion()->follow(Pattern::polar({}, 0));
  return &shot;
}

void beginBeam(PlannedBeam* beam, double length, int width, int graphic) {
  if (beam == nullptr) return;
  beam->setSpan(length);
  world::v012m::setLaserWidth(*beam, width);
  setGraphic(*beam, graphic);
}

double orKept(double value) { return value >= kNull ? world::kNoChange : single(value); }
double orZero(double value) { return value >= kNull ? 0 : single(value); }
Ramp rampOf(double value, double change, double limit = 0) {
  return {orKept(value), orZero(change), single(limit)};
}

Pattern polar(const Instance& script, Ramp speed, double angle, double turn) {
  Pattern pattern = Pattern::polar(speed, orKept(angle), orZero(turn));
  if (angle >= kNull) return pattern;
  pattern.addsAngle = script.cast.aim == Aim::Sequence;
  if (script.cast.aim == Aim::Player) pattern.target = script.stage->playerId();
  pattern.bearingScale = world::v012m::kBearingScale;
  return pattern;
}

void change(Shot* shot, int frame, Pattern pattern, double graphic = kNull) {
  if (shot == nullptr || frame < 0) return;
  if (graphic < kNull && frame == 0) setGraphic(*shot, truncated(graphic));
  if (graphic < kNull && frame > 0) pattern.graphic = world::v012m::tableIdOf(truncated(graphic));
  shot->motion()->followAfter(frame, pattern);
}

void changeBeam(Shot* shot, int frame, const PlannedBeam::Change& planned) {
  if (shot != nullptr) shot->as<PlannedBeam>()->addChange(frame, planned);
}

void addChild(Instance& script, int frame, int parentNumber, int childNumber, int distance) {
  Shot* parent = findTemplate(script, parentNumber);
  const Shot* child = findTemplate(script, childNumber);
  if (parent == nullptr || child == nullptr || parent == child) return;
  script.templates.erase(childNumber);
  if (parent->as<PlannedBeam>() == nullptr) return parent->addChild(child->id(), frame, 0, 0);
  // A beam's age counts its delay, but the clock of its children does not.
  parent->addChild(child->id(), std::max(frame, parent->delay()) - parent->delay(), distance, 0);
}

void addLasers(Library& library) {
  library.add(
      "CreateLaserA(id, x, y, length, width, graphic, delay)", "Begins the template of a standing laser.",
      [](Instance& script, int id, float x, float y, double length, int width, int graphic, int delay) {
        beginBeam(begin<PlannedBeam>(script, id, {x, y}, delay, nullptr), length, width, graphic);
      });
  library.add("SetLaserDataA(id, frame, angle, turn, growth, speed, heading)",
              "Plans how it points and grows, and how its base moves.",
              [](Instance& script, int id, int frame, double angle, double turn, double growth, double speed,
                 double heading) {
                changeBeam(findTemplate(script, id, Kind::LaserA), frame,
                           {script.cast.aim, orZero(growth), rampOf(angle, turn), rampOf(speed, 0),
                            rampOf(heading, 0)});
              });
  library.add("CreateLaserC(id, x, y, width, nodes, graphic, delay)",
              "Begins the template of a curved laser.",
              [](Instance& script, int id, float x, float y, int width, int nodes, int graphic, int delay) {
                auto* snake = begin<Snake>(script, id, {x, y}, delay);
                if (snake == nullptr) return;
                snake->setLength(std::max(nodes, Snake::kFewestNodes));
                world::v012m::setLaserWidth(*snake, width);
                setGraphic(*snake, graphic);
              });
  library.add("SetLaserDataC(id, frame, speed, angle, turn, acceleration, limit)",
              "Plans how its head moves from a frame on.",
              [](Instance& script, int id, int frame, double speed, double angle, double turn,
                 double acceleration, double limit) {
                change(findTemplate(script, id, Kind::LaserC), frame,
                       polar(script, rampOf(speed, acceleration, limit), angle, turn));
              });

  library.setScope(kEnemy);
  library.add("CreateLaserB(id, length, width, graphic, delay)",
              "Begins the template of a laser that is tied to the enemy.",
              [](Instance& script, int id, double length, int width, int graphic, int delay) {
                beginBeam(begin<PlannedBeam>(script, id, script.foe->position(), delay, script.body), length,
                          width, graphic);
              });
  library.add(
      "SetLaserDataB(id, frame, growth, distance, distanceChange, bearing, bearingChange, angle, turn)",
      "Plans how it grows and points, and where its base lies from the enemy.",
      [](Instance& script, int id, int frame, double growth, double distance, double distanceChange,
         double bearing, double bearingChange, double angle, double turn) {
        changeBeam(findTemplate(script, id, Kind::LaserB), frame,
                   {script.cast.aim, orZero(growth), rampOf(angle, turn), rampOf(distance, distanceChange),
                    rampOf(bearing, bearingChange)});
      });
}

}  // namespace

void addShotTemplates(Library& library) {
  library.setScope(kShooters);
  library.add("CreateShotA(id, x, y, delay)",
              "Begins the template of a shot, under a number of the script's choice.",
              [](Instance& script, int id, float x, float y, int delay) {
                begin<Shot>(script, id, {x, y}, delay);
              });
  library.add("SetShotDataA(id, frame, speed, angle, turn, acceleration, limit, graphic)",
              "Plans how it moves from a frame on. NULL keeps the speed, angle or graphic.",
              [](Instance& script, int id, int frame, double speed, double angle, double turn,
                 double acceleration, double limit, double graphic) {
                change(findTemplate(script, id, Kind::ShotA), frame,
                       polar(script, rampOf(speed, acceleration, limit), angle, turn), graphic);
              });
  library.add(
      "SetShotDataA_XY(id, frame, speedX, speedY, accelerationX, accelerationY, limitX, limitY, graphic)",
      "The same as SetShotDataA, along the axes.",
      [](Instance& script, int id, int frame, double speedX, double speedY, double changeX, double changeY,
         double limitX, double limitY, double graphic) {
        change(findTemplate(script, id, Kind::ShotA), frame,
               Pattern::cartesian(rampOf(speedX, changeX, limitX), rampOf(speedY, changeY, limitY)), graphic);
      });
  library.add("AddShot(frame, parent, child, distance)",
              "Makes one template release another, this far along it if it is a laser.",
              [](Instance& script, int frame, int parent, int child, int distance) {
                addChild(script, frame, parent, child, distance);
              });
  library.add("SetShotKillTime(id, frames)", "Sets how long a template's shot lives.",
              [](Instance& script, int id, int frames) {
                if (Shot* shot = findTemplate(script, id))
                  shot->as<PlannedBeam>() != nullptr ? shot->as<PlannedBeam>()->setKillAge(frames)
                                                     : shot->setLifetime(frames);
              });
  library.add("FireShot(id)", "Fires a template, frees its number, and gives the shot's ID.",
              [](Instance& script, int id) {
                Shot* shot = findTemplate(script, id);
                script.templates.erase(id);
                if (shot == nullptr) return world::kNoObject;
                script.stage->shots.fire(*shot);
                return shot->id();
              });
  addLasers(library);
}

}  // namespace tamaya::api::v012m
