#include "world/ph3sx/lasers.hpp"

#include "api/ph3sx/stage/families.hpp"
#include "api/stage_terms.hpp"
#include "world/ph3sx/pilot.hpp"

namespace tamaya::api::ph3sx {
namespace {

using world::ph3sx::CurvedLaser;
using world::ph3sx::StraightLaser;
using NodeLook = CurvedLaser::NodeLook;
using Handle = std::int64_t;

draw::Vec2 headingAt(double angle) {
  const Direction unit = world::ph3sx::unitAt(single(toRadians(angle)));
  return {static_cast<float>(unit.x), static_cast<float>(unit.y)};
}

// Null if the laser or the node is gone.
NodeLook* lookOf(const Script& script, int id, Handle handle) {
  auto* laser = script.objects.find<CurvedLaser>(id);
  const auto node = laser != nullptr ? laser->find(handle) : std::nullopt;
  return node ? &laser->lookAt(*node) : nullptr;
}

draw::Color colorOfNode(const Script& script, int id, Handle handle) {
  const NodeLook* look = lookOf(script, id, handle);
  return look != nullptr ? look->color : draw::kWhite;
}

void setNode(CurvedLaser& laser, Handle handle, world::Point at, const NodeLook& look) {
  const auto node = laser.find(handle);
  if (!node) return;
  laser.moveNode(*node, at);
  laser.lookAt(*node) = look;
}

void addBeams(script::Library& library) {
  library.replace("ObjLaser_SetItemDistance(laser, distance)",
                  "Sets the gap between the items that it leaves, 0.1 at least.",
                  [](world::Laser& laser, float distance) { laser.itemSpacing = std::max(distance, 0.1F); });
  library.add("ObjStLaser_SetEnd(laser, on)", "Whether a glow shows at its far end.",
              [](StraightLaser& laser, bool isOn) { laser.ends.showsFarEnd = isOn; });
  library.add("ObjStLaser_SetEndGraphic(laser, graphic)", "Sets what that glow looks like.",
              [](StraightLaser& laser, int graphic) { laser.ends.farGraphic = graphic; });
  library.add("ObjStLaser_SetDelayScale(laser, base, end)", "Scales the glows at its ends.",
              [](StraightLaser& laser, float base, float end) {
                laser.ends.baseScale = base;
                laser.ends.farScale = end;
              });
  library.add("ObjStLaser_SetPermitExpand(laser, on)",
              "Whether it widens after its delay. If not, it thins again.",
              [](StraightLaser& laser, bool isOn) { laser.setMayExpand(isOn); });
  library.add("ObjStLaser_GetPermitExpand(laser)", "Whether it widens.",
              [](StraightLaser& laser) { return laser.mayExpand(); });
  library.replace("ObjCrLaser_SetTipDecrement(laser, fade)",
                  "Sets how far a curved laser's ends fade; 1 is wholly.",
                  [](CurvedLaser& laser, float fade) { laser.tipFade = fade; });
  library.add("ObjCrLaser_SetTipCapping(laser, on)", "Whether its ends keep the proportions of its picture.",
              [](CurvedLaser& laser, bool isOn) { laser.hasCaps = isOn; });
}

void addNodeGetters(script::Library& library) {
  library.add("ObjCrLaser_GetNodePointer(laser, index)", "A node, counted from the head; 0 if there is none.",
              [](CurvedLaser& laser, int index) { return laser.handleOf(index); });
  library.add("ObjCrLaser_GetNodePointerList(laser)", "All its nodes, from the head on.",
              [](Script& script, CurvedLaser& laser) {
                script.work.spend(static_cast<int>(laser.nodes().size()));
                std::vector<Handle> handles;
                while (handles.size() < laser.nodes().size())
                  handles.push_back(laser.handleOf(static_cast<int>(handles.size())));
                return handles;
              });
  library.add("ObjCrLaser_GetNodePosition(laser, node)", "A node's [x, y].",
              [](Script& script, int id, Handle handle) {
                const auto* laser = script.objects.find<CurvedLaser>(id);
                const auto node = laser != nullptr ? laser->find(handle) : std::nullopt;
                return coordinates(node ? laser->nodes()[*node] : narrowed(script.session.invalidPosition));
              });
  library.add("ObjCrLaser_GetNodeAngle(laser, node)", "A node's heading, with half a turn added.",
              [](Script& script, int id, Handle handle) {
                const NodeLook* look = lookOf(script, id, handle);
                return look != nullptr
                           ? toDegrees(single(world::ph3sx::radiansOf({-look->heading.y, look->heading.x}))) +
                                 90
                           : 0;
              });
  library.add("ObjCrLaser_GetNodeWidthScale(laser, node)", "A node's share of the drawn width.",
              [](Script& script, int id, Handle handle) {
                const NodeLook* look = lookOf(script, id, handle);
                return look != nullptr ? look->widthScale : 0;
              });
  library.add("ObjCrLaser_GetNodeColor(laser, node)", "A node's [alpha, red, green].",
              [](Script& script, int id, Handle handle) {
                const draw::Color color = colorOfNode(script, id, handle);
                return std::array<int, 3>{color.a, color.r, color.g};
              });
  library.add("ObjCrLaser_GetNodeColorHex(laser, node)", "A node's colour as 0xAARRGGBB.",
              [](Script& script, int id, Handle handle) {
                const draw::Color color = colorOfNode(script, id, handle);
                return std::int64_t{color.a} << 24 | color.r << 16 | color.g << 8 | color.b;
              });
}

void addNodeSetters(script::Library& library) {
  library.add("ObjCrLaser_SetNode(laser, node, x, y, angle, argb)",
              "Sets a node's position, heading and colour.",
              [](CurvedLaser& laser, Handle handle, double x, double y, double angle, std::int64_t argb) {
                setNode(laser, handle, {x, y}, {headingAt(angle), colorOf(argb)});
              });
  library.add("ObjCrLaser_SetNode(laser, node, x, y, angle, argb, widthScale)",
              "The same, and its share of the width.",
              [](CurvedLaser& laser, Handle handle, double x, double y, double angle, std::int64_t argb,
                 float scale) {
                setNode(laser, handle, {x, y}, {headingAt(angle), colorOf(argb), scale});
              });
  library.add("ObjCrLaser_SetNodePosition(laser, node, x, y)", "Moves a node.",
              [](CurvedLaser& laser, Handle handle, double x, double y) {
                if (const auto node = laser.find(handle)) laser.moveNode(*node, {x, y});
              });
  library.add("ObjCrLaser_SetNodeAngle(laser, node, angle)", "Sets a node's heading.",
              [](Script& script, int id, Handle handle, double angle) {
                if (NodeLook* look = lookOf(script, id, handle)) look->heading = headingAt(angle);
              });
  library.add("ObjCrLaser_SetNodeWidthScale(laser, node, scale)", "Sets a node's share of the drawn width.",
              [](Script& script, int id, Handle handle, float scale) {
                if (NodeLook* look = lookOf(script, id, handle)) look->widthScale = scale;
              });
  library.add("ObjCrLaser_SetNodeColor(laser, node, argb)", "Sets a node's colour.",
              [](Script& script, int id, Handle handle, std::int64_t argb) {
                if (NodeLook* look = lookOf(script, id, handle)) look->color = colorOf(argb);
              });
  library.add("ObjCrLaser_AddNode(laser, x, y, angle, argb)", "Adds a node at the head.",
              [](CurvedLaser& laser, double x, double y, double angle, std::int64_t argb) {
                laser.addNode({x, y}, {headingAt(angle), colorOf(argb)});
              });
  library.add("ObjCrLaser_AddNode(laser, x, y, angle, argb, widthScale)",
              "The same, with its share of the width.",
              [](CurvedLaser& laser, double x, double y, double angle, std::int64_t argb, float scale) {
                laser.addNode({x, y}, {headingAt(angle), colorOf(argb), scale});
              });
}

}  // namespace

void addStageLasers(script::Library& library) {
  for (const auto add : {addBeams, addNodeGetters, addNodeSetters}) add(library);
}

}  // namespace tamaya::api::ph3sx
