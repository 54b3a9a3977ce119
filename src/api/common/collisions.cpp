#include "api/families.hpp"
#include "api/stage_terms.hpp"
#include "world/enemy.hpp"

namespace tamaya::api {
namespace {

using world::Object;
using world::Shape;
using world::Shot;
using world::Spell;

Shape circle(const Script& script, world::Point centre, double radius) {
  return Shape::circle(script.stage->snapped(centre), script.stage->snapped(radius));
}

Shape line(const Script& script, world::Point from, world::Point to, double width) {
  const world::Stage& stage = *script.stage;
  return stage.dialect.hasExactShapes
             ? Shape::bar(stage.snapped(from), stage.snapped(to), stage.snapped(width) / 2)
             : Shape::line(whole(from), whole(to), world::whole(width));
}

void giveShape(Script& script, Shot& shot, const Shape& shape) {
  if (shot.delay() > 0) return;
  shot.useScriptShapes();
  script.stage->collisions.addShotShape(shot.side(), &shot, shape);
}

bool areTouching(const Shot& a, const Shot& b) {
  std::vector<Shape> ours;
  std::vector<Shape> theirs;
  a.addShapes(world::kEverywhere, ours);
  b.addShapes(world::kEverywhere, theirs);
  return std::find_first_of(ours.begin(), ours.end(), theirs.begin(), theirs.end(), world::touches) !=
         ours.end();
}

}  // namespace

void addCollisions(script::Library& library) {
  library.setScope(kStageScopes);
  library.add("ObjShot_SetIntersectionEnable(shot, on)", "Whether its own shapes can hit.",
              [](Shot& shot, bool isOn) { shot.setCollides(isOn); });
  library.add("ObjShot_SetIntersectionCircleA1(shot, radius)",
              "Gives it a circle for this frame, in place of its own shapes for good.",
              [](Script& script, Shot& shot, double radius) {
                giveShape(script, shot, circle(script, shot.position(), radius));
              });
  library.add("ObjShot_SetIntersectionCircleA2(shot, x, y, radius)", "The same, anywhere.",
              [](Script& script, Shot& shot, double x, double y, double radius) {
                giveShape(script, shot, circle(script, {x, y}, radius));
              });
  library.add("ObjShot_SetIntersectionLine(shot, x1, y1, x2, y2, halfWidth)", "The same, with a line.",
              [](Script& script, Shot& shot, double x1, double y1, double x2, double y2, double width) {
                giveShape(script, shot, line(script, {x1, y1}, {x2, y2}, width));
              });
  library.add(
      "SetShotIntersectionCircle(x, y, radius)", "Adds a circle of no object for this frame.",
      [](Script& script, double x, double y, double radius) {
        script.stage->collisions.addShotShape(sideOf(script), nullptr, circle(script, {x, y}, radius));
      });
  library.add("SetShotIntersectionLine(x1, y1, x2, y2, halfWidth)",
              "Adds a line of no object for this frame.",
              [](Script& script, double x1, double y1, double x2, double y2, double width) {
                script.stage->collisions.addShotShape(sideOf(script), nullptr,
                                                      line(script, {x1, y1}, {x2, y2}, width));
              });

  library.add(
      "IsIntersected_Line_Circle(x1, y1, x2, y2, halfWidth, x, y, radius)",
      "Whether a line touches a circle.",
      [](double x1, double y1, double x2, double y2, double halfWidth, double x, double y, double radius) {
        return touches(Shape::line({x1, y1}, {x2, y2}, halfWidth), Shape::circle({x, y}, radius));
      });
  library.add("IsIntersected_Obj_Obj(a, b)", "Whether two shots or lasers touch.",
              [](Shot& a, Shot& b) { return areTouching(a, b); });
  library.add("ObjCol_IsIntersected(object)", "Whether it touched anything in the last frame.",
              [](Script& script, Object& object) { return script.stage->collisions.isTouched(object); });
  library.add("ObjCol_GetIntersectedCount(object)", "How many shapes it touched in the last frame.",
              [](Script& script, Object& object) { return script.stage->collisions.touchCountOf(object); });
  library.add("ObjCol_GetListOfIntersectedEnemyID(object)",
              "The living enemies that it touched in the last frame.", [](Script& script, Object& object) {
                std::vector<int> ids = script.stage->collisions.touchedBy(object);
                std::erase_if(ids, [&](int id) { return script.objects.find<world::Enemy>(id) == nullptr; });
                return ids;
              });

  library.setScope(scopeOf(Role::Player));
  library.add(
      "ObjSpell_SetIntersectionCircle(spell, x, y, radius)",
      "Gives a part of a bomb a circle for this frame.",
      [](Script& script, Spell& spell, double x, double y, double radius) {
        script.stage->collisions.addShotShape(world::Side::Player, &spell, circle(script, {x, y}, radius));
      });
  library.add("ObjSpell_SetIntersectionLine(spell, x1, y1, x2, y2, halfWidth)",
              "Gives a part of a bomb a line for this frame.",
              [](Script& script, Spell& spell, double x1, double y1, double x2, double y2, double width) {
                script.stage->collisions.addShotShape(world::Side::Player, &spell,
                                                      line(script, {x1, y1}, {x2, y2}, width));
              });
}

}  // namespace tamaya::api
