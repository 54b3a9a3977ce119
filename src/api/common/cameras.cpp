#include "api/families.hpp"
#include "api/parameters.hpp"
#include "world/stage.hpp"

namespace tamaya::api {
namespace {

world::SpaceCamera& space(Script& script) { return script.session.cameras.space; }
world::FlatCamera& flat(Script& script) { return script.session.cameras.flat; }

std::optional<draw::Fog>& fogOf(Script& script) {
  return script.session.dialect.drawing.sharesFog ? script.session.cameras.fog : script.objects.fog;
}

std::array<float, 2> onScreen(const Script& script, draw::Vec3 point) {
  const draw::Vec2 at = script.session.cameras.project(point, script.session.screenArea);
  return {at.x, at.y};
}

}  // namespace

void addCameras(script::Library& library) {
  library.add("SetCameraFocusX(x)", "Sets the x of what the 3D camera orbits.",
              [](Script& script, float x) { space(script).focus.x = x; });
  library.add("GetCameraFocusX()", "The x of what the 3D camera orbits.",
              [](Script& script) { return space(script).focus.x; });
  library.add("SetCameraFocusY(y)", "Sets the y of what the 3D camera orbits.",
              [](Script& script, float y) { space(script).focus.y = y; });
  library.add("GetCameraFocusY()", "The y of what the 3D camera orbits.",
              [](Script& script) { return space(script).focus.y; });
  library.add("SetCameraFocusZ(z)", "Sets the z of what the 3D camera orbits.",
              [](Script& script, float z) { space(script).focus.z = z; });
  library.add("GetCameraFocusZ()", "The z of what the 3D camera orbits.",
              [](Script& script) { return space(script).focus.z; });
  library.add("SetCameraRadius(radius)", "Sets the 3D camera's distance from the focus.",
              [](Script& script, float radius) { space(script).radius = radius; });
  library.add("GetCameraRadius()", "The 3D camera's distance from the focus.",
              [](Script& script) { return space(script).radius; });
  library.add("SetCameraAzimuthAngle(angle)", "Sets the 3D camera's angle round the focus.",
              [](Script& script, float angle) { space(script).azimuth = angle; });
  library.add("GetCameraAzimuthAngle()", "The 3D camera's angle round the focus.",
              [](Script& script) { return space(script).azimuth; });
  library.add("SetCameraElevationAngle(angle)", "Sets the 3D camera's angle above the focus.",
              [](Script& script, float angle) { space(script).elevation = angle; });
  library.add("GetCameraElevationAngle()", "The 3D camera's angle above the focus.",
              [](Script& script) { return space(script).elevation; });
  library.add("SetCameraYaw(angle)", "Sets how far the 3D camera looks aside.",
              [](Script& script, float angle) { space(script).yaw = angle; });
  library.add("GetCameraYaw()", "How far the 3D camera looks aside.",
              [](Script& script) { return space(script).yaw; });
  library.add("SetCameraPitch(angle)", "Sets how far the 3D camera looks up or down.",
              [](Script& script, float angle) { space(script).pitch = angle; });
  library.add("GetCameraPitch()", "How far the 3D camera looks up or down.",
              [](Script& script) { return space(script).pitch; });
  library.add("SetCameraRoll(angle)", "Sets how far the 3D camera leans.",
              [](Script& script, float angle) { space(script).roll = angle; });
  library.add("GetCameraRoll()", "How far the 3D camera leans.",
              [](Script& script) { return space(script).roll; });
  library.add("GetCameraX()", "The 3D camera's x.", [](Script& script) { return space(script).eye().x; });
  library.add("GetCameraY()", "The 3D camera's y.", [](Script& script) { return space(script).eye().y; });
  library.add("GetCameraZ()", "The 3D camera's z.", [](Script& script) { return space(script).eye().z; });
  library.add("SetCameraFocusXYZ(x, y, z)", "Sets the point that the 3D camera orbits.",
              [](Script& script, float x, float y, float z) {
                space(script).focus = {x, y, z};
              });
  library.add("SetCameraPerspectiveClip(near, far)", "Sets the depths between which 3D objects show.",
              [](Script& script, float nearest, float farthest) {
                space(script).nearClip = nearest;
                space(script).farClip = farthest;
              });
  library.add("Get2dPosition(x, y, z)", "Where a point in space shows on the screen, as [x, y].",
              [](Script& script, float x, float y, float z) {
                return onScreen(script, {x, y, z});
              });
  library.add("GetObject2dPosition(object)", "Where a 3D object shows on the screen, as [x, y].",
              [](Script& script, const Value& id) {
                const auto* object = objectOrNull<world::RenderObject>(script, id);
                if (object == nullptr)
                  throw Error("no object with a position has the ID " + std::to_string(id.toInt()));
                return onScreen(script, object->transform.position);
              });
  library.add("SetFogParam(start, end, red, green, blue)", "Turns on fog between two depths.",
              [](Script& script, float start, float end, int red, int green, int blue) {
                fogOf(script) = {start, end, world::opaque(red, green, blue)};
              });
  library.add("SetFogEnable(on)", "Turns fog off; or on, black and with no depth.",
              [](Script& script, bool isOn) {
                fogOf(script) = isOn ? std::optional(draw::Fog{0, 0, draw::kBlack}) : std::nullopt;
              });

  library.add("Set2DCameraFocusX(x)", "Sets the x that the 2D camera centres on.",
              [](Script& script, float x) { flat(script).focus.x = x; });
  library.add("Set2DCameraFocusY(y)", "Sets the y that the 2D camera centres on.",
              [](Script& script, float y) { flat(script).focus.y = y; });
  library.add("Set2DCameraAngleZ(angle)", "Turns the 2D camera.",
              [](Script& script, float angle) { flat(script).angle = angle; });
  library.add("Set2DCameraRatio(ratio)", "Zooms the 2D camera.", [](Script& script, float ratio) {
    flat(script).ratio = {ratio, ratio};
  });
  library.add("Set2DCameraRatioX(ratio)", "Zooms the 2D camera along x.",
              [](Script& script, float ratio) { flat(script).ratio.x = ratio; });
  library.add("Set2DCameraRatioY(ratio)", "Zooms the 2D camera along y.",
              [](Script& script, float ratio) { flat(script).ratio.y = ratio; });
  library.add("Reset2DCamera()", "Puts the 2D camera at rest.", [](Script& script) {
    const Session& session = script.session;
    flat(script) = world::FlatCamera::atRest(
        session.director.isStageRunning() ? session.stage->world->frame.area : session.screenArea);
  });
  library.add("Get2DCameraX()", "The x that the 2D camera centres on.",
              [](Script& script) { return flat(script).focus.x; });
  library.add("Get2DCameraY()", "The y that the 2D camera centres on.",
              [](Script& script) { return flat(script).focus.y; });
  library.add("Get2DCameraAngleZ()", "The 2D camera's angle.",
              [](Script& script) { return flat(script).angle; });
  library.add("Get2DCameraRatio()", "The greater of the 2D camera's zooms.",
              [](Script& script) { return std::max(flat(script).ratio.x, flat(script).ratio.y); });
  library.add("Get2DCameraRatioX()", "The 2D camera's zoom along x.",
              [](Script& script) { return flat(script).ratio.x; });
  library.add("Get2DCameraRatioY()", "The 2D camera's zoom along y.",
              [](Script& script) { return flat(script).ratio.y; });
}

}  // namespace tamaya::api
