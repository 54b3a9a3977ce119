#include "api/families.hpp"
#include "api/parameters.hpp"
#include "api/tamaya/emitters.hpp"
#include "api/tamaya/lists.hpp"
#include "assets/assets.hpp"
#include "world/visual.hpp"

namespace tamaya::api {
namespace {

using world::CircleVisual;
using world::RibbonVisual;
using world::Visual;

void addShared(script::Library& library) {
  library.addConstant("OBJ_CIRCLE", world::ObjectType::Circle);
  library.addConstant("OBJ_RIBBON", world::ObjectType::Ribbon);
  library.addConstant("OBJ_EMITTER", world::ObjectType::Emitter);

  library.add("ObjVisual_Follow(object, leader)",
              "Keeps it at another object's position, and finishes it when that is deleted.",
              [](Script& script, Visual& visual, int leaderId) {
                auto* leader = script.objects.find<world::RenderObject>(leaderId);
                visual.follow(leader != nullptr ? script.objects.share(*leader) : nullptr);
              });
  library.add("ObjVisual_Finish(object)",
              "Deletes it once its ribbon has run out or its particles have died.",
              [](Visual& visual) { visual.finish(); });
  library.add("ObjVisual_SetSmooth(object, on)", "Whether its edges are anti-aliased, as they are at first.",
              [](Visual& visual, bool isOn) { visual.edge = isOn ? draw::Edge::Smooth : draw::Edge::Crisp; });
}

void addCircles(script::Library& library) {
  library.add(
      "ObjCircle_Create(radius)", "Makes a white disc, and gives its ID.",
      [](Script& script, float radius) { return script.objects.visuals.addCircle(script.id, radius).id(); });
  library.add("ObjCircle_SetRadius(object, radius)", "Sets the radius. 0 gives a dot.",
              [](CircleVisual& circle, float radius) { circle.radius = radius; });
  library.add("ObjCircle_GetRadius(object)", "The radius.",
              [](CircleVisual& circle) { return circle.radius; });
  library.add("ObjCircle_SetWidth(object, width)", "Makes it an outline of this width, or with 0 a disc.",
              [](CircleVisual& circle, float width) { circle.width = width; });
  library.add("ObjCircle_SetArc(object, from, to)", "Shows only the part between two angles.",
              [](CircleVisual& circle, float from, float to) {
                circle.from = draw::degrees(from);
                circle.to = draw::degrees(to);
              });
}

void addRibbons(script::Library& library) {
  library.add(
      "ObjRibbon_Create(frames)", "Makes a trail of its own last positions, and gives its ID.",
      [](Script& script, double frames) { return script.objects.visuals.addRibbon(script.id, frames).id(); });
  library.add("ObjRibbon_SetWidths(object, widths)", "Sets the widths from head to tail.",
              [](RibbonVisual& ribbon, const Value& widths) { ribbon.style.width = curveOf(widths); });
  library.add("ObjRibbon_SetColors(object, colors)",
              "Sets the [red, green, blue, alpha] colours from head to tail.",
              [](RibbonVisual& ribbon, const Value& colors) { ribbon.style.color = gradientOf(colors); });
  library.add("ObjRibbon_SetTexture(object, path, length)",
              "Lays an image along it, repeated every `length` pixels, or with 0 once.",
              [](Script& script, RibbonVisual& ribbon, const std::string& path, float length) {
                ribbon.picture = script.session.assets.pictures.load(path);
                ribbon.style.textureLength = length;
              });
  library.add("ObjRibbon_Clear(object)", "Forgets its path, so that a jump leaves no streak.",
              [](RibbonVisual& ribbon) { ribbon.trail.clear(); });
}

}  // namespace

void addExtensions(script::Library& library) {
  library.setExtending(true);
  addShared(library);
  addCircles(library);
  addRibbons(library);
  addEmitters(library);
  library.setExtending(false);
}

}  // namespace tamaya::api
