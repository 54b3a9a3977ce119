#include "api/v012m/shot_making.hpp"
#include "world/v012m/effect.hpp"
#include "world/visual.hpp"

namespace tamaya::api::v012m {
namespace {

// What an ID stands for, if anything. Scripts pass one for each shot several times a frame, so whatever is
// not a number is taken for no object, and not converted.
struct Found {
  world::Object* object;
};

}  // namespace
}  // namespace tamaya::api::v012m

template <>
struct tamaya::script::Parameter<tamaya::api::v012m::Found> {
  static std::optional<api::v012m::Found> from(api::Script& script, const Value& id) {
    return api::v012m::Found{script.objects.find(truncated(id.real()))};
  }
};

namespace tamaya::api::v012m {
namespace {

using world::CurvedLaser;
using world::Laser;
using world::Motion;
using world::RenderObject;
using world::Shot;
using world::v012m::Beam;
using world::v012m::Effect;

enum ObjectKind { kShotObject = 2, kLaserObject, kSinuateLaserObject, kEffectObject, kSpellObject };

// The enemies and the player have IDs too, but are no objects to a script.
bool isScriptObject(const world::Object& object) {
  return object.as<Shot>() != nullptr || object.as<Effect>() != nullptr ||
         object.as<world::Visual>() != nullptr;
}

[[gnu::always_inline]] inline RenderObject* objectOf(Found found) {
  return found.object != nullptr && isScriptObject(*found.object) ? static_cast<RenderObject*>(found.object)
                                                                  : nullptr;
}

[[gnu::always_inline]] inline Motion* motionOf(Found found) {
  return objectOf(found) != nullptr ? found.object->motion() : nullptr;
}

template <class T>
int createShot(Instance& script) {
  T& shot = makeShot<T>(script, {});
  if (script.role == Role::Player && shot.type() == world::ObjectType::Shot) {
    shot.damage = 1;
    shot.setPenetration(5);
  }
  shot.countsAsSpell = script.kind == BlockKind::Spell;
  shot.meetsShots = true;
  return fire(script, shot, world::Pattern::polar({}, 0));
}

int create(Instance& script, int kind) {
  if (kind == kShotObject) return createShot<Shot>(script);
  if (kind == kLaserObject) return createShot<Beam>(script);
  if (kind == kSinuateLaserObject) return createShot<world::v012m::Snake>(script);
  if (kind != kEffectObject && kind != kSpellObject) return world::kNoObject;
  auto& effect = script.createActive<Effect>();
  effect.setPriority(priorityOfLayer(3));
  script.hasEffects = true;
  return effect.id();
}

void setAlpha(Shot& shot, int alpha) {
  shot.setAlpha(world::channel(alpha));
  // The additive mode of shot data ignores alpha.
  const bool isAdditive = shot.graphic() != nullptr && shot.graphic()->blend == draw::Blend::AddRgb;
  if (isAdditive) shot.blend = draw::Blend::Add;
}

void addAnyObject(Library& library) {
  library.add("Obj_Create(kind)", "Makes a live object of an OBJ_ kind, and gives its ID.",
              [](Instance& script, int kind) { return create(script, kind); });
  library.add("Obj_Delete(object)", "Removes an object at once.", [](Instance& script, Found found) {
    if (RenderObject* object = objectOf(found)) script.objects.remove(*object);
  });
  library.add("Obj_BeDeleted(object)", "Whether an object is gone or fading.", [](Found found) {
    const world::Object* object = found.object;
    if (object == nullptr) return true;
    return object->as<Shot>() != nullptr ? object->as<Shot>()->fadeLeft() >= 0 : !isScriptObject(*object);
  });
  library.add("Obj_SetX(object, x)", "Sets an object's x.", [](Found found, float x) {
    if (RenderObject* object = objectOf(found)) object->setX(x);
  });
  library.add("Obj_SetY(object, y)", "Sets an object's y.", [](Found found, float y) {
    if (RenderObject* object = objectOf(found)) object->setY(y);
  });
  library.add("Obj_SetPosition(object, x, y)", "Places an object.", [](Found found, float x, float y) {
    RenderObject* object = objectOf(found);
    if (object == nullptr) return;
    object->setX(x);
    object->setY(y);
  });
  library.add("Obj_SetSpeed(object, speed)", "Sets an object's speed, which an OBJ_LASER ignores.",
              [](Found found, float speed) {
                if (Motion* motion = motionOf(found)) motion->setSpeed(speed);
              });
  library.add("Obj_SetAngle(object, angle)", "Sets an object's heading.", [](Found found, float angle) {
    if (Motion* motion = motionOf(found)) motion->setAngle(angle);
  });
  library.add("Obj_GetX(object)", "An object's x, or 0 once it is gone.",
              [](Found found) { return motionOf(found) != nullptr ? motionOf(found)->position().x : 0; });
  library.add("Obj_GetY(object)", "An object's y, or 0 once it is gone.",
              [](Found found) { return motionOf(found) != nullptr ? motionOf(found)->position().y : 0; });
  library.add("Obj_GetSpeed(object)", "An object's speed.",
              [](Found found) { return motionOf(found) != nullptr ? motionOf(found)->speed() : 0; });
  library.add("Obj_GetAngle(object)", "An object's heading, as it was set.",
              [](Found found) { return motionOf(found) != nullptr ? motionOf(found)->angle() : 0; });
}

void addLaserObjects(Library& library) {
  const auto setWidth = [](Laser& laser, int width) { world::v012m::setLaserWidth(laser, width); };
  library.add("ObjLaser_SetLength(laser, length)", "Sets its length; a negative one points backwards.",
              [](Beam& beam, double length) { beam.setSpan(length); });
  library.add("ObjLaser_SetWidth(laser, width)", "Sets its width, half of which hurts.", setWidth);
  library.add("ObjLaser_SetSource(laser, on)", "Whether its base glows.",
              [](Beam& beam, bool isOn) { beam.showsSource = isOn; });
  library.add("ObjLaser_GetLength(laser)", "Its length, with the sign.",
              [](const Beam& beam) { return beam.span(); });
  library.add("ObjLaser_GetWidth(laser)", "Its width.", [](const Laser& laser) { return laser.width(); });
  library.add("ObjLaser_GetEndX(laser)", "The x of its far end.",
              [](const Beam& beam) { return beam.farEnd().x; });
  library.add("ObjLaser_GetEndY(laser)", "The y of its far end.",
              [](const Beam& beam) { return beam.farEnd().y; });
  library.add("ObjSinuateLaser_SetLength(laser, nodes)",
              "Sets how many of its head's last positions make its body.",
              [](CurvedLaser& laser, int nodes) { laser.setLength(std::max(nodes, 0)); });
  library.add("ObjSinuateLaser_SetWidth(laser, width)", "Sets its width, half of which hurts.", setWidth);
}

}  // namespace

void addObjects(Library& library) {
  library.setScope(kAllButEvents);
  addAnyObject(library);
  addLaserObjects(library);
  library.add("Obj_SetAlpha(shot, alpha)", "Sets a shot's opacity, from 0 to 255.",
              [](Shot& shot, int alpha) { setAlpha(shot, alpha); });
  library.add("Obj_SetAutoDelete(shot, on)", "Whether it is removed when it leaves the field.",
              [](Shot& shot, bool isOn) { shot.setAutoDelete(isOn); });
  library.add("Obj_SetCollisionToPlayer(shot, on)", "Whether it can hit the player.",
              [](Shot& shot, bool isOn) {
                if (shot.side() == world::Side::Enemy) shot.setCollides(isOn);
              });
  library.add("Obj_SetCollisionToObject(shot, on)", "Whether Collision_Obj_Obj sees it.",
              [](Shot& shot, bool isOn) { shot.meetsShots = isOn; });
  library.add("Obj_IsIntersected(shot)", "Whether it hit or grazed something in the last frame.",
              [](Instance& script, const Shot& shot) { return script.stage->collisions.isTouched(shot); });
  library.add("ObjShot_SetGraphic(shot, graphic)", "Sets its graphic, and with that its hitbox.",
              [](Shot& shot, int graphic) { setGraphic(shot, graphic); });
  library.add("ObjShot_SetDelay(shot, frames)", "Makes it wait, harmless, for a time.",
              [](Shot& shot, int frames) { shot.setDelay(std::max(frames, 0)); });
  library.add("ObjShot_SetBombResist(shot, on)",
              "Whether it outlasts bombs. At first a shot does not, and a laser does.",
              [](Shot& shot, bool isOn) {
                if (shot.side() == world::Side::Enemy) shot.setSpellResistance(isOn);
              });
  library.add("ObjShot_FadeDelete(shot)", "Makes it harmless, and fades it out.",
              [](Shot& shot) { shot.fadeOut(); });

  library.setScope(kPainters);
  library.add("ObjShot_ToItem(shot, on)", "Whether it leaves an item when it is erased.",
              [](Shot& shot, bool isOn) { shot.leavesItems = isOn; });

  library.setScope(kPlayer | kSpell);
  borrowFromPh3(library, {"ObjShot_SetDamage", "ObjShot_SetPenetration"});

  library.setScope(kEnemy | kPlayer | kSpell);
  library.add("Collision_Obj_Obj(first, second)",
              "Whether two shots touch, unless Obj_SetCollisionToObject has turned the first off.",
              [](const Shot& first, const Shot& second) {
                return first.meetsShots && world::v012m::shotsTouch(first, second);
              });
  library.add(
      "Collision_Line_Circle(x1, y1, x2, y2, width, x, y, radius)", "Whether a line touches a circle.",
      [](double x1, double y1, double x2, double y2, double width, double x, double y, double radius) {
        // The line has no caps: the centre must lie between its ends.
        const double along = (x - x1) * (x2 - x1) + (y - y1) * (y2 - y1);
        if (along < 0 || along > (x2 - x1) * (x2 - x1) + (y2 - y1) * (y2 - y1)) return false;
        return touches(world::Shape::line({x1, y1}, {x2, y2}, width / 2),
                       world::Shape::circle({x, y}, radius));
      });
}

}  // namespace tamaya::api::v012m
