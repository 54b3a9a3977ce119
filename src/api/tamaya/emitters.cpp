#include "api/tamaya/emitters.hpp"

#include <fmt/core.h>

#include "api/parameters.hpp"
#include "api/tamaya/lists.hpp"
#include "assets/assets.hpp"
#include "base/error.hpp"
#include "world/visual.hpp"

namespace tamaya::api {
namespace {

using draw::degrees;
using draw::Obstacle;
using world::EmitterVisual;

// Scripts count in frames, and the particle system in seconds.
constexpr float kFrameRate = 60;
constexpr float perSecond(float perFrame) { return perFrame * kFrameRate; }
constexpr float perSecondSquared(float perFrameSquared) { return perSecond(perSecond(perFrameSquared)); }

template <class T>
int append(std::vector<T>& list, const T& item, const char* what) {
  if (list.size() == kLongestList)
    throw Error(fmt::format("an emitter can have at most {} {}", kLongestList, what));
  list.push_back(item);
  return static_cast<int>(list.size()) - 1;
}

template <class T>
void move(std::vector<T>& list, int index, draw::Vec2 position) {
  if (static_cast<std::size_t>(index) < list.size()) list[index].position = position;
}

void addObstacle(EmitterVisual& object, const Obstacle& obstacle) {
  append(object.system.forces().obstacles, obstacle, "obstacles");
}

void addEmission(script::Library& library) {
  library.add("ObjEmitter_Create(capacity)",
              "Makes a particle system that holds this many, and gives its ID.",
              [](Script& script, double capacity) {
                return script.objects.visuals.addEmitter(script.id, capacity, 0).id();
              });
  library.add("ObjEmitter_CreateTrails(capacity, frames)", "The same, but each particle is drawn as a trail.",
              [](Script& script, double capacity, double frames) {
                return script.objects.visuals.addEmitter(script.id, capacity, frames).id();
              });
  library.add("ObjEmitter_SetRate(object, count)", "Sets how many are born each frame. Fractions add up.",
              [](EmitterVisual& object, float count) { object.emitter().rate = perSecond(count); });
  library.add("ObjEmitter_Burst(object, count)", "Gives that many at once.",
              [](EmitterVisual& object, double count) {
                object.burst(count > 0 ? static_cast<std::size_t>(std::min(count, 1e9)) : 0);
              });
  library.add("ObjEmitter_GetCount(object)", "How many are alive.",
              [](EmitterVisual& object) { return object.system.size(); });
  library.add("ObjEmitter_Clear(object)", "Removes them all.",
              [](EmitterVisual& object) { object.system.clear(); });

  library.add("ObjEmitter_SetAreaRect(object, width, height)",
              "They are born in a rectangle round its position.",
              [](EmitterVisual& object, float width, float height) {
                object.emitter().area = draw::Area::rectangle(width, height);
              });
  library.add("ObjEmitter_SetAreaCircle(object, radius, edgeOnly)",
              "They are born in a circle, or on its edge.",
              [](EmitterVisual& object, float radius, bool isEdgeOnly) {
                object.emitter().area = isEdgeOnly ? draw::Area::ring(radius) : draw::Area::disc(radius);
              });
  library.add("ObjEmitter_SetAngle(object, angle, spread)",
              "They leave within a fan of `spread` degrees round an angle.",
              [](EmitterVisual& object, float angle, float spread) {
                object.emitter().direction = degrees(angle);
                object.emitter().spread = degrees(spread);
              });
  library.add("ObjEmitter_SetSpeed(object, min, max)", "Sets the speed at birth.",
              [](EmitterVisual& object, float min, float max) {
                object.emitter().speed = {perSecond(min), perSecond(max)};
              });
  library.add("ObjEmitter_SetLifetime(object, min, max)", "Sets how many frames each lives.",
              [](EmitterVisual& object, float min, float max) {
                object.emitter().lifetime = {min / kFrameRate, max / kFrameRate};
              });
  library.add("ObjEmitter_SetSize(object, min, max)", "Sets the width at birth.",
              [](EmitterVisual& object, float min, float max) {
                object.emitter().size = {min, max};
              });
  library.add("ObjEmitter_SetMass(object, min, max)", "Sets how much each resists drag and attractors.",
              [](EmitterVisual& object, float min, float max) {
                object.emitter().mass = {min, max};
              });
  library.add("ObjEmitter_SetSpin(object, min, max)", "Sets how many degrees a sprite turns each frame.",
              [](EmitterVisual& object, float min, float max) {
                object.emitter().spin = {perSecond(degrees(min)), perSecond(degrees(max))};
              });
  library.add("ObjEmitter_SetOrbitSpeed(object, min, max)",
              "Sets how many degrees each goes round its orbit in a frame.",
              [](EmitterVisual& object, float min, float max) {
                object.emitter().orbitSpeed = {perSecond(degrees(min)), perSecond(degrees(max))};
              });
  library.add("ObjEmitter_SetOrbitScale(object, min, max)", "Sets each one's factor on an orbit's radius.",
              [](EmitterVisual& object, float min, float max) {
                object.emitter().orbitScale = {min, max};
              });
  library.add(
      "ObjEmitter_SetColors(object, colors)", "Each takes a random colour from the blend of these.",
      [](EmitterVisual& object, const Value& colors) { object.emitter().color = gradientOf(colors); });
}

void addForces(script::Library& library) {
  library.add("ObjEmitter_SetGravity(object, x, y)", "Sets what each frame adds to the velocity.",
              [](EmitterVisual& object, float x, float y) {
                object.system.forces().gravity = {perSecondSquared(x), perSecondSquared(y)};
              });
  library.add("ObjEmitter_SetDrag(object, drag)",
              "Sets about what share of its speed through the air each loses in a frame.",
              [](EmitterVisual& object, float drag) { object.system.forces().drag = perSecond(drag); });
  library.add("ObjEmitter_SetWind(object, x, y)", "Sets the air's velocity, which acts through drag.",
              [](EmitterVisual& object, float x, float y) {
                object.system.forces().wind = {perSecond(x), perSecond(y)};
              });
  library.add("ObjEmitter_AddAttractor(object, x, y, strength, radius)",
              "Pulls those within the radius to a point, and gives the attractor's index.",
              [](EmitterVisual& object, float x, float y, float strength, float radius) {
                return append(object.system.forces().attractors, {{x, y}, perSecondSquared(strength), radius},
                              "attractors");
              });
  library.add("ObjEmitter_MoveAttractor(object, index, x, y)", "Moves an attractor.",
              [](EmitterVisual& object, int index, float x, float y) {
                move(object.system.forces().attractors, index, {x, y});
              });
  library.add("ObjEmitter_AddOrbit(object, x, y, radius)",
              "Each circles the nearest orbit. Gives this one's index.",
              [](EmitterVisual& object, float x, float y, float radius) {
                return append(object.system.forces().orbits, {{x, y}, radius}, "orbits");
              });
  library.add("ObjEmitter_MoveOrbit(object, index, x, y)", "Moves an orbit.",
              [](EmitterVisual& object, int index, float x, float y) {
                move(object.system.forces().orbits, index, {x, y});
              });
  library.add("ObjEmitter_AddWall(object, x, y, angle, bounce)",
              "They bounce off an endless wall that faces an angle; a floor faces 270.",
              [](EmitterVisual& object, float x, float y, double angle, float bounce) {
                const Direction facing = direction(angle);
                addObstacle(object, Obstacle::plane(
                                        {x, y}, {static_cast<float>(facing.x), static_cast<float>(facing.y)},
                                        {bounce}));
              });
  library.add("ObjEmitter_AddBox(object, left, top, right, bottom, bounce)", "They bounce off a rectangle.",
              [](EmitterVisual& object, float left, float top, float right, float bottom, float bounce) {
                addObstacle(object, Obstacle::box(boxBetween(left, top, right, bottom), {bounce}));
              });
  library.add("ObjEmitter_AddBall(object, x, y, radius, bounce)", "They bounce off a circle.",
              [](EmitterVisual& object, float x, float y, float radius, float bounce) {
                addObstacle(object, Obstacle::circle({x, y}, radius, {bounce}));
              });
  library.add("ObjEmitter_ClearForces(object)",
              "Removes gravity, drag, wind, attractors, orbits and obstacles.",
              [](EmitterVisual& object) { object.system.forces() = {}; });
}

void addLooks(script::Library& library) {
  library.add("ObjEmitter_SetSizeOverLife(object, factors)",
              "Multiplies each one's size by these, from birth to death.",
              [](EmitterVisual& object, const Value& factors) { object.style.size = curveOf(factors); });
  library.add("ObjEmitter_SetColorOverLife(object, colors)", "Tints each by these, from birth to death.",
              [](EmitterVisual& object, const Value& colors) { object.style.color = gradientOf(colors); });
  library.add("ObjEmitter_SetTexture(object, path)", "Draws each as this image, and not as a disc.",
              [](Script& script, EmitterVisual& object, const std::string& path) {
                object.picture = script.session.assets.pictures.load(path);
              });
  library.add("ObjEmitter_SetSourceRects(object, rects)",
              "Shows these [left, top, right, bottom] parts of the image in turn over a life.",
              [](EmitterVisual& object, const Value& rects) { object.style.frames = boxesOf(rects); });
  library.add("ObjEmitter_SetFaceVelocity(object, on)",
              "Whether each image's right side points the way it moves.",
              [](EmitterVisual& object, bool isOn) { object.style.faceVelocity = isOn; });
}

}  // namespace

void addEmitters(script::Library& library) {
  addEmission(library);
  addForces(library);
  addLooks(library);
}

}  // namespace tamaya::api
