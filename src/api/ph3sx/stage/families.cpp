#include "api/ph3sx/stage/families.hpp"

#include "api/ph3/library.hpp"
#include "api/ph3sx/library.hpp"
#include "api/stage_terms.hpp"
#include "world/ph3sx/lasers.hpp"
#include "world/ph3sx/shot_pattern.hpp"

namespace tamaya::api::ph3sx {
namespace {

using world::ph3sx::CurvedLaser;
using world::ph3sx::ShotPattern;

// From a FILTER_ constant. Shots and items are never made much smaller, so one filter serves both ways.
draw::Filter filterOf(int magnifying) {
  return magnifying <= 1 ? draw::Filter::Nearest : draw::Filter::Bilinear;
}

void addStageItself(script::Library& library) {
  library.add(
      "SetStgFrame(left, top, right, bottom, firstPriority, lastPriority, firstWithoutCamera)",
      "The same, and sets where the 2D camera stops acting.",
      [](Script& script, int left, int top, int right, int bottom, int first, int last, int beyondCamera) {
        placeFrame(script, wholeBox(left, top, right, bottom), first, last);
        script.stage->frame.lastCameraPriority = truncated(beyondCamera - 1.0);
      });
  library.add("SetIntersectionVisualization(on)", "Whether all hit shapes are drawn.",
              [](Script& script, bool isOn) { script.stage->collisions.isShownByScript = isOn; });
  library.add("SetIntersectionVisualizationRenderPriority(priority)",
              "Sets the priority at which they are drawn.",
              [](Script& script, int priority) { script.stage->collisions.shownPriority = priority; });
  library.add("SetShotTextureFilter(minifying, magnifying)", "Sets the FILTER_ with which shots are drawn.",
              [](Script& script, int /*minifying*/, int magnifying) {
                script.stage->shots.filter = filterOf(magnifying);
              });
  library.add("SetItemTextureFilter(minifying, magnifying)", "Sets the FILTER_ with which items are drawn.",
              [](Script& script, int /*minifying*/, int magnifying) {
                script.stage->items.filter = filterOf(magnifying);
              });
  library.convertResults(Value::Kind::Real, {"GetReplayFps", "GetShotCount", "ObjShot_GetDelay",
                                             "ObjLaser_GetLength", "ObjLaser_GetRenderWidth",
                                             "ObjLaser_GetIntersectionWidth", "ObjCol_GetIntersectedCount"});
}

}  // namespace

void addStageFamilies(script::Library& library) {
  for (const auto add : {addStageItself, addStageMovement, addStageShots, addStageLasers, addShotPatterns,
                         addStageCharacters, addStageItems}) {
    library.setScope(kStageScopes);
    add(library);
  }
}

void addOlderStageNames(script::Library& library) {
  library.setScope(kStageScopes);
  for (const char* name : {"ObjItem_SetAutoCollectEnable", "ObjShot_SetSourceBlendType", "StartShotScript"})
    library.borrow(ph3Library(), name);
  library.add("ObjPatternShot_CopySettings(pattern, source)", "Makes a pattern like another.",
              [](ShotPattern& pattern, ShotPattern& source) { pattern.volley = source.volley; });
  library.add("ObjCrLaser_GetNodeRenderWidth(laser, node)", "A node's drawn width.",
              [](CurvedLaser& laser, std::int64_t handle) {
                const auto node = laser.find(handle);
                return node ? laser.looks()[*node].widthScale * static_cast<float>(laser.width()) : 0;
              });
  library.add("ObjCrLaser_SetNodeRenderWidth(laser, node, width)", "Sets a node's drawn width.",
              [](CurvedLaser& laser, std::int64_t handle, float width) {
                if (const auto node = laser.find(handle))
                  laser.lookAt(*node).widthScale = width / static_cast<float>(std::max(laser.width(), 1));
              });
  library.moveToScope(scopeOf(Role::Item) | scopeOf(Role::Shot),
                      {"EV_DELETE_SHOT_IMMEDIATE", "EV_DELETE_SHOT_TO_ITEM", "EV_DELETE_SHOT_FADE"});
}

}  // namespace tamaya::api::ph3sx
