#include "api/v012m/shot_making.hpp"

namespace tamaya::api::v012m {
namespace {

using world::Shot;
using world::v012m::Snake;

Shot& shotOf(const Instance& script) { return *script.body->as<Shot>(); }

// A laser takes the place of the script's plain shot.
Snake& asLaser(Instance& script) {
  Shot& plain = shotOf(script);
  if (plain.type() == world::ObjectType::CurvedLaser) return static_cast<Snake&>(plain);
  auto& snake = script.objects.create<Snake>(plain.script(), *script.stage);
  snake.motion()->setPosition(plain.position());
  snake.setDelay(plain.delay());
  snake.setCollides(false);
  snake.isVisible = false;
  fire(script, snake, world::Pattern::polar({plain.motion()->speed()}, plain.motion()->angle()));
  script.objects.remove(plain);
  script.body = script.objects.share(snake);
  return snake;
}

}  // namespace

void addShotScripts(Library& library) {
  library.setScope(kShooters);
  library.add("CreateShotFromScript(name, x, y, speed, angle, delay, argument)",
              "Starts a script_shot of this file.",
              [](Instance& script, const std::string& name, float x, float y, float speed, float angle,
                 int delay, const Value& argument) {
                script.cast.spawnShot(script, name, {{x, y}, speed, angle, argument}, delay);
              });

  library.setScope(kShot);
  library.add("SetDefault(graphic)", "Gives it the graphic that the Default calls use.",
              [](Instance& script, int graphic) { setGraphic(shotOf(script), graphic); });
  library.add("SetLaser(width, nodes, graphic)", "Makes it a curved laser.",
              [](Instance& script, int width, int nodes, int graphic) {
                Snake& snake = asLaser(script);
                snake.setLength(std::max(nodes, Snake::kFewestNodes));
                world::v012m::setLaserWidth(snake, width);
                setGraphic(snake, graphic);
              });
  const auto collide = [](Instance& script) { shotOf(script).setCollides(true); };
  library.add("SetCollisionBDefault()", "Gives it the hitbox of its graphic in this frame.", collide);
  library.add("SetCollisionLaser()", "Gives it the hitbox of its laser in this frame.", collide);
  const auto show = [](Instance& script) { shotOf(script).isVisible = shotOf(script).fadeLeft() != 1; };
  library.add("DrawGraphicDefault()", "Draws its graphic.", show);
  library.add("DrawLaser()", "Draws its laser.", show);
  library.add("SetCollisionB(x, y, radius)", "Adds a circle in which it hurts the player in this frame.",
              [](Instance& script, double x, double y, double radius) {
                Shot& shot = shotOf(script);
                if (shot.delay() > 0 || shot.fadeLeft() >= 0) return;
                script.stage->collisions.addShotShape(world::Side::Enemy, &shot,
                                                      world::Shape::circle({x, y}, radius));
              });
  library.add("SetBombResist()", "Makes it outlast bombs.",
              [](Instance& script) { shotOf(script).setSpellResistance(true); });
  library.add("OnDelay()", "Whether its delay is running.",
              [](Instance& script) { return shotOf(script).delay() > 0; });
  library.add("GetDelayTime()", "The frames that are left of its delay.",
              [](Instance& script) { return shotOf(script).delay(); });
}

}  // namespace tamaya::api::v012m
