#include "api/families.hpp"
#include "api/parameters.hpp"
#include "api/steps.hpp"
#include "world/primitive.hpp"

namespace tamaya::api {
namespace {

using world::RenderObject;

// A primitive keeps its colour in every vertex, and a sprite list does not.
RenderObject& forTinting(Script& script, RenderObject& object) {
  const auto* primitive = object.as<world::Primitive>();
  if (primitive != nullptr && object.as<world::SpriteList>() == nullptr)
    script.work.charge(steps::kVertex * std::ssize(primitive->vertices()));
  return object;
}

}  // namespace

void addRenderObjects(script::Library& library) {
  library.add("ObjRender_SetX(object, x)", "Sets the position's x.",
              [](RenderObject& object, double x) { object.setX(x); });
  library.add("ObjRender_GetX(object)", "The position's x.",
              [](RenderObject& object) { return object.transform.position.x; });
  library.add("ObjRender_SetY(object, y)", "Sets the position's y.",
              [](RenderObject& object, double y) { object.setY(y); });
  library.add("ObjRender_GetY(object)", "The position's y.",
              [](RenderObject& object) { return object.transform.position.y; });
  library.add("ObjRender_SetZ(object, z)", "Sets the position's z.",
              [](RenderObject& object, float z) { object.transform.position.z = z; });
  library.add("ObjRender_GetZ(object)", "The position's z.",
              [](RenderObject& object) { return object.transform.position.z; });
  library.add("ObjRender_SetPosition(object, x, y, z)", "Sets the position.",
              [](RenderObject& object, double x, double y, float z) {
                object.setX(x);
                object.setY(y);
                object.transform.position.z = z;
              });

  library.add("ObjRender_SetAngleX(object, angle)", "Sets the turn in degrees about x.",
              [](RenderObject& object, float angle) { object.transform.angles.x = angle; });
  library.add("ObjRender_GetAngleX(object)", "The turn in degrees about x.",
              [](RenderObject& object) { return object.transform.angles.x; });
  library.add("ObjRender_SetAngleY(object, angle)", "Sets the turn in degrees about y.",
              [](RenderObject& object, float angle) { object.transform.angles.y = angle; });
  library.add("ObjRender_GetAngleY(object)", "The turn in degrees about y.",
              [](RenderObject& object) { return object.transform.angles.y; });
  library.add("ObjRender_SetAngleZ(object, angle)", "Sets the turn in degrees about z.",
              [](RenderObject& object, float angle) { object.transform.angles.z = angle; });
  library.add("ObjRender_GetAngleZ(object)", "The turn in degrees about z.",
              [](RenderObject& object) { return object.transform.angles.z; });
  library.add("ObjRender_SetAngleXYZ(object, x, y, z)", "Sets all three angles.",
              [](RenderObject& object, float x, float y, float z) {
                object.transform.angles = {x, y, z};
              });

  library.add("ObjRender_SetScaleX(object, scale)", "Sets the scale along x.",
              [](RenderObject& object, float scale) { object.transform.scale.x = scale; });
  library.add("ObjRender_GetScaleX(object)", "The scale along x.",
              [](RenderObject& object) { return object.transform.scale.x; });
  library.add("ObjRender_SetScaleY(object, scale)", "Sets the scale along y.",
              [](RenderObject& object, float scale) { object.transform.scale.y = scale; });
  library.add("ObjRender_GetScaleY(object)", "The scale along y.",
              [](RenderObject& object) { return object.transform.scale.y; });
  library.add("ObjRender_SetScaleZ(object, scale)", "Sets the scale along z.",
              [](RenderObject& object, float scale) { object.transform.scale.z = scale; });
  library.add("ObjRender_GetScaleZ(object)", "The scale along z.",
              [](RenderObject& object) { return object.transform.scale.z; });
  library.add("ObjRender_SetScaleXYZ(object, x, y, z)", "Sets all three scales.",
              [](RenderObject& object, float x, float y, float z) {
                object.transform.scale = {x, y, z};
              });

  library.add("ObjRender_SetColor(object, red, green, blue)", "Tints an object, from 0 to 255.",
              [](Script& script, RenderObject& object, int red, int green, int blue) {
                forTinting(script, object).setColor(world::opaque(red, green, blue));
              });
  library.add("ObjRender_SetColorHSV(object, hue, saturation, value)",
              "Tints an object: hue in degrees, the rest to 255.",
              [](Script& script, RenderObject& object, int hue, int saturation, int value) {
                forTinting(script, object).setColor(world::fromHsv(hue, saturation, value));
              });
  library.add("ObjRender_SetAlpha(object, alpha)", "Sets the opacity, from 0 to 255.",
              [](Script& script, RenderObject& object, int alpha) {
                forTinting(script, object).setAlpha(world::channel(alpha));
              });
  library.add("ObjRender_SetBlendType(object, blend)", "Sets the BLEND_ mode.",
              [](RenderObject& object, draw::Blend blend) { object.blend = blend; });
  library.add("ObjRender_GetBlendType(object)", "The BLEND_ mode.",
              [](RenderObject& object) { return object.blend; });
  library.add("ObjRender_SetZTest(object, on)", "Whether a 3D object hides behind nearer ones.",
              [](RenderObject& object, bool isOn) { object.testsDepth = isOn; });
  library.add("ObjRender_SetZWrite(object, on)", "Whether a 3D object hides farther ones.",
              [](RenderObject& object, bool isOn) { object.writesDepth = isOn; });
  library.add("ObjRender_SetFogEnable(object, on)", "Whether fog covers a 3D object.",
              [](RenderObject& object, bool isOn) { object.takesFog = isOn; });
  library.add("ObjRender_SetCullingMode(object, mode)", "Has no effect: ph3 takes every mode for CULL_NONE.",
              [](RenderObject& /*object*/, int /*mode*/) {});
  library.add("ObjRender_SetPermitCamera(object, on)",
              "Whether a 2D object follows the field's origin and the 2D camera.",
              [](RenderObject& object, bool isOn) { object.followsCamera = isOn; });
  library.add("GetObjectDistance(a, b)",
              "The distance between two objects, from whole offsets; -1 if one is gone.",
              [](Script& script, const Value& a, const Value& b) {
                const auto* first = objectOrNull<RenderObject>(script, a);
                const auto* second = objectOrNull<RenderObject>(script, b);
                if (first == nullptr || second == nullptr) return -1.0;
                const draw::Vec3 gap = first->transform.position - second->transform.position;
                const world::Point flat = world::whole({gap.x, gap.y});
                return std::sqrt(dot(flat, flat) + world::whole(gap.z) * world::whole(gap.z));
              });
}

}  // namespace tamaya::api
