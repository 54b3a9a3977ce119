#include "api/ph3sx/stage/families.hpp"
#include "api/stage_terms.hpp"
#include "world/ph3sx/pilot.hpp"
#include "world/ph3sx/shot_pattern.hpp"

namespace tamaya::api::ph3sx {
namespace {

using world::ph3sx::ShotPattern;
using world::ph3sx::Transform;

Transform transformOf(const Script& script, int act, double first, const script::Rest& rest) {
  Transform transform{static_cast<Transform::Act>(static_cast<std::uint8_t>(act)), {first}};
  for (std::size_t next = 0; next < std::min(rest.values.size(), transform.numbers.size() - 1); ++next)
    transform.numbers[next + 1] = rest.values[next].toNumber();
  if (transform.act == Transform::Act::PatternA2 && !script.stage->dialect.topSpeedComesFirst)
    std::swap(transform.numbers[4], transform.numbers[5]);
  return transform;
}

}  // namespace

void addShotPatterns(script::Library& library) {
  library.add("ObjPatternShot_Create()", "Makes a pattern, which fires many shots at once, and gives its ID.",
              [](Script& script) { return script.createActive<ShotPattern>(sideOf(script)).id(); });
  library.add("ObjPatternShot_Fire(pattern)", "Fires it.",
              [](Script& script, ShotPattern& pattern) { pattern.fire(*script.stage, script.id, nullptr); });
  library.add("ObjPatternShot_FireReturn(pattern)", "Fires it, and gives the shots' IDs.",
              [](Script& script, ShotPattern& pattern) {
                std::vector<int> ids;
                pattern.fire(*script.stage, script.id, &ids);
                return ids;
              });
  library.add("ObjPatternShot_SetParentObject(pattern, object)", "Lets it fire from a moving object.",
              [](Script& script, ShotPattern& pattern, world::Object& parent) {
                if (parent.motion() != nullptr) pattern.volley.parent = script.objects.share(parent);
              });
  library.add("ObjPatternShot_SetPatternType(pattern, type)", "Sets its PATTERN_ figure.",
              [](ShotPattern& pattern, int figure) { pattern.volley.figure = figure; });
  library.add("ObjPatternShot_SetShotType(pattern, type)",
              "Sets the OBJ_ type of shot or laser that it fires.",
              [](Script& script, ShotPattern& pattern, int type) {
                pattern.volley.shotType = stageTypeOf(script, type);
              });
  library.add(
      "ObjPatternShot_SetInitialBlendMode(pattern, blend)", "Sets its shots' BLEND_ mode.",
      [](ShotPattern& pattern, int blend) { pattern.volley.blend = world::ShotField::blendNumbered(blend); });
  library.add("ObjPatternShot_SetShotCount(pattern, ways, stacks)",
              "Sets how many ways it fires, and how many shots in each.",
              [](ShotPattern& pattern, int ways, int stacks) {
                pattern.volley.ways = ways;
                pattern.volley.stacks = stacks;
              });
  library.add("ObjPatternShot_SetSpeed(pattern, first, last)",
              "Sets the speeds of the first and the last stack.",
              [](ShotPattern& pattern, float first, float last) {
                pattern.volley.speed = first;
                pattern.volley.otherSpeed = last;
              });
  library.add("ObjPatternShot_SetAngle(pattern, angle, step)",
              "Sets its heading, and the angle between its ways or stacks.",
              [](ShotPattern& pattern, double angle, double step) {
                pattern.volley.angle = static_cast<float>(toRadians(angle));
                pattern.volley.otherAngle = static_cast<float>(toRadians(step));
              });
  library.add("ObjPatternShot_SetBasePoint(pattern, x, y)",
              "Sets where it fires from; PATTERN_BASEPOINT_RESET stands for its parent.",
              [](ShotPattern& pattern, float x, float y) {
                pattern.volley.base = {x, y};
              });
  library.add("ObjPatternShot_SetBasePointOffset(pattern, x, y)", "Shifts that point.",
              [](ShotPattern& pattern, float x, float y) {
                pattern.volley.offset = {x, y};
              });
  library.add(
      "ObjPatternShot_SetBasePointOffsetCircle(pattern, angle, distance)",
      "The same, by an angle and a distance.", [](ShotPattern& pattern, double angle, float distance) {
        const Direction unit = world::ph3sx::unitAt(single(toRadians(angle)));
        pattern.volley.offset = draw::Vec2{static_cast<float>(unit.x), static_cast<float>(unit.y)} * distance;
      });
  library.add("ObjPatternShot_SetShootRadius(pattern, radius)",
              "Sets how far from that point its shots appear.",
              [](ShotPattern& pattern, float radius) { pattern.volley.radius = radius; });
  library.add("ObjPatternShot_SetDelay(pattern, frames)", "Sets its shots' delay.",
              [](ShotPattern& pattern, int frames) { pattern.volley.delay = frames; });
  library.add("ObjPatternShot_SetGraphic(pattern, graphic)", "Sets its shots' graphic.",
              [](ShotPattern& pattern, int graphic) { pattern.volley.graphic = graphic; });
  library.add("ObjPatternShot_SetLaserParameter(pattern, width, length)", "Sets the size of its lasers.",
              [](ShotPattern& pattern, int width, int length) {
                pattern.volley.laserWidth = width;
                pattern.volley.laserLength = length;
              });
  library.add("ObjPatternShot_AddTransform(pattern, act, number, ...)",
              "Adds a TRANSFORM_ step to what its shots do.",
              [](Script& script, ShotPattern& pattern, int act, double first, const script::Rest& rest) {
                pattern.volley.setTransform(pattern.volley.transformCount(),
                                            transformOf(script, act, first, rest));
              });
  library.add(
      "ObjPatternShot_SetTransform(pattern, slot, act, number, ...)", "Sets one of those steps.",
      [](Script& script, ShotPattern& pattern, int slot, int act, double first, const script::Rest& rest) {
        pattern.volley.setTransform(static_cast<std::size_t>(slot), transformOf(script, act, first, rest));
      });
}

}  // namespace tamaya::api::ph3sx
