#include "api/parameters.hpp"
#include "api/ph3sx/system/conversions.hpp"
#include "api/ph3sx/system/families.hpp"

namespace tamaya::api::ph3sx::system {
namespace {

using world::SpaceCamera;

world::Cameras& camerasOf(Script& script) { return script.session.cameras; }

draw::Mat4 shownOnScreen(Script& script) {
  return camerasOf(script).shownView * camerasOf(script).space.projection(script.session.screenArea);
}

// The original leaves out the last steps, to the screen.
std::array<float, 2> projected(Script& script, draw::Vec3 point) {
  const draw::Vec4 clip = point * shownOnScreen(script);
  return {clip.x, clip.y};
}

template <float SpaceCamera::*Angle>
void replaceGetter(script::Library& library, const char* signature, const char* summary) {
  library.replace(signature, summary,
                  [](Script& script) { return throughRadians(camerasOf(script).space.*Angle); });
}

}  // namespace

void addCameras(script::Library& library) {
  library.add(
      "SetCameraMode(mode)",
      "With CAMERA_LOOKAT the 3D camera stands at its focus and looks at a point. Otherwise it orbits.",
      [](Script& script, int mode) { camerasOf(script).space.looksAtTarget = mode == 1; });
  library.add("SetCameraPosEye(x, y, z)", "Sets the focus, where the 3D camera stands with CAMERA_LOOKAT.",
              [](Script& script, float x, float y, float z) {
                camerasOf(script).space.focus = {x, y, z};
              });
  library.add("SetCameraPosLookAt(x, y, z)", "Sets what the 3D camera looks at with CAMERA_LOOKAT.",
              [](Script& script, float x, float y, float z) {
                camerasOf(script).space.target = {x, y, z};
              });
  library.replace("SetCameraPerspectiveClip(near, far)",
                  "Sets the depths, from 1 up, between which 3D objects show.",
                  [](Script& script, float nearest, float farthest) {
                    camerasOf(script).space.nearClip = std::max(nearest, 1.0F);
                    camerasOf(script).space.farClip = std::max(farthest, 1.0F);
                  });
  library.add("SetFogParam(start, end, hex)", "Turns on fog of the colour 0xRRGGBB between two depths.",
              [](Script& script, float start, float end, std::int64_t hex) {
                camerasOf(script).fog = {start, end, opaqueFromHex(hex)};
              });

  library.replace("GetCameraX()", "The 3D camera's x, when a frame was last shown.",
                  [](Script& script) { return camerasOf(script).shownEye.x; });
  library.replace("GetCameraY()", "The 3D camera's y, when a frame was last shown.",
                  [](Script& script) { return camerasOf(script).shownEye.y; });
  library.replace("GetCameraZ()", "The 3D camera's z, when a frame was last shown.",
                  [](Script& script) { return camerasOf(script).shownEye.z; });
  replaceGetter<&SpaceCamera::azimuth>(library, "GetCameraAzimuthAngle()",
                                       "The 3D camera's angle round the focus.");
  replaceGetter<&SpaceCamera::elevation>(library, "GetCameraElevationAngle()",
                                         "The 3D camera's angle above the focus.");
  replaceGetter<&SpaceCamera::yaw>(library, "GetCameraYaw()", "How far the 3D camera looks aside.");
  replaceGetter<&SpaceCamera::pitch>(library, "GetCameraPitch()", "How far the 3D camera looks up or down.");
  replaceGetter<&SpaceCamera::roll>(library, "GetCameraRoll()", "How far the 3D camera leans.");
  library.add("GetCameraViewMatrix()", "The view matrix of the last frame.",
              [](Script& script) { return numbersOf(camerasOf(script).shownView); });
  library.add("GetCameraProjectionMatrix()", "The projection matrix of the last frame's playing field.",
              [](Script& script) { return numbersOf(camerasOf(script).shownProjection); });
  library.add("GetCameraViewProjectionMatrix()", "The last frame's view, projected on the whole screen.",
              [](Script& script) { return numbersOf(shownOnScreen(script)); });
  library.replace("Get2dPosition(x, y, z)",
                  "A point's [x, y] after projection, not yet divided by its depth.",
                  [](Script& script, float x, float y, float z) {
                    return projected(script, {x, y, z});
                  });
  library.replace("GetObject2dPosition(object)", "Get2dPosition of an object's position.",
                  [](Script& script, const Value& id) {
                    const auto* object = objectOrNull<world::RenderObject>(script, id);
                    const world::Point invalid = script.session.invalidPosition;
                    return object != nullptr
                               ? projected(script, object->transform.position)
                               : std::array{static_cast<float>(invalid.x), static_cast<float>(invalid.y)};
                  });
}

}  // namespace tamaya::api::ph3sx::system
