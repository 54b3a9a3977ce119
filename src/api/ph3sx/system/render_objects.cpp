#include "api/parameters.hpp"
#include "api/ph3sx/system/conversions.hpp"
#include "api/ph3sx/system/families.hpp"
#include "api/targets.hpp"
#include "assets/assets.hpp"
#include "world/mesh_object.hpp"

namespace tamaya::api::ph3sx::system {
namespace {

using draw::Vec3;
using world::Light;
using world::RenderObject;

draw::Color colorOf(Script& script, const Value& id) {
  const auto* object = objectOrNull<RenderObject>(script, id);
  return object != nullptr ? object->color : draw::kWhite;
}

// A particle list keeps its own angles as they were given, and then reads them as radians.
double readBack(const RenderObject& object, float degrees) {
  return object.as<world::ParticleList>() != nullptr ? toDegrees(degrees) : throughRadians(degrees);
}

draw::Filter filterOf(int number) { return number < 2 ? draw::Filter::Nearest : draw::Filter::Bilinear; }

bool isInSpace(const RenderObject& object) {
  const auto* primitive = object.as<world::Primitive>();
  return primitive != nullptr ? primitive->isInSpace() : object.as<world::MeshObject>() != nullptr;
}

// Between two flat objects, z does not count.
float squaredDistance(Script& script, const Value& a, const Value& b) {
  const auto* first = objectOrNull<RenderObject>(script, a);
  const auto* second = objectOrNull<RenderObject>(script, b);
  if (first == nullptr || second == nullptr) return -1;
  Vec3 gap = first->transform.position - second->transform.position;
  if (!isInSpace(*first) && !isInSpace(*second)) gap.z = 0;
  return dot(gap, gap);
}

double deltaAngle(const RenderObject& a, const RenderObject& b) {
  const Vec3 from = a.transform.position;
  const Vec3 to = b.transform.position;
  if (isInSpace(a) && isInSpace(b) && std::abs(from.z - to.z) < 0.01F) {
    return acosDegrees(dot(from, to) / (double{std::sqrt(dot(from, from))} * std::sqrt(dot(to, to))));
  }
  return throughRadians(static_cast<float>(atan2Degrees(to.y - from.y, to.x - from.x)));
}

void addPlacing(script::Library& library) {
  library.replace("ObjRender_GetX(object)", "The position's x.", [](Script& script, const Value& id) {
    const auto* object = objectOrNull<RenderObject>(script, id);
    return object != nullptr ? object->transform.position.x
                             : static_cast<float>(script.session.invalidPosition.x);
  });
  library.replace("ObjRender_GetY(object)", "The position's y.", [](Script& script, const Value& id) {
    const auto* object = objectOrNull<RenderObject>(script, id);
    return object != nullptr ? object->transform.position.y
                             : static_cast<float>(script.session.invalidPosition.y);
  });
  library.replace("ObjRender_GetAngleX(object)", "The turn in degrees about x.",
                  [](RenderObject& object) { return readBack(object, object.transform.angles.x); });
  library.replace("ObjRender_GetAngleY(object)", "The turn in degrees about y.",
                  [](RenderObject& object) { return readBack(object, object.transform.angles.y); });
  library.replace("ObjRender_GetAngleZ(object)", "The turn in degrees about z.",
                  [](RenderObject& object) { return readBack(object, object.transform.angles.z); });
  library.add("ObjRender_SetScaleXYZ(object, scale)", "Sets all three scales alike.",
              [](RenderObject& object, float scale) {
                object.transform.scale = {scale, scale, scale};
              });
  library.add("ObjRender_SetEnableDefaultTransformMatrix(object, on)",
              "Whether a primitive's position, angles and scales move its vertices.",
              [](RenderObject& object, bool isOn) { object.ownLook().usesTransform = isOn; });
  library.add("ObjRender_SetRelativeObject(object, mesh)",
              "Makes a 3D primitive follow a mesh's bones, of which ph3sx's meshes have none.",
              [](Script& script, world::Primitive& object, world::MeshObject& mesh) {
                object.boneLink = std::make_shared<world::BoneLink>(script.objects.share(mesh), "");
              });

  library.replace("GetObjectDistance(a, b)", "The distance between two objects; -1 if one is gone.",
                  [](Script& script, const Value& a, const Value& b) {
                    const float square = squaredDistance(script, a, b);
                    return square < 0 ? square : std::sqrt(square);
                  });
  library.add("GetObjectDistanceSq(a, b)",
              "The square of the distance between two objects; -1 if one is gone.",
              [](Script& script, const Value& a, const Value& b) { return squaredDistance(script, a, b); });
  library.add("GetObjectDeltaAngle(from, to)", "The bearing from one object to another.",
              [](RenderObject& from, RenderObject& to) { return deltaAngle(from, to); });
}

void addColoring(script::Library& library) {
  library.add("ObjRender_SetColor(object, hex)", "Tints an object with 0xRRGGBB.",
              [](RenderObject& object, std::int64_t hex) { object.setColor(opaqueFromHex(hex)); });
  library.replace("ObjRender_SetColorHSV(object, hue, saturation, value)",
                  "Tints an object: hue in degrees, the rest to 255.",
                  [](RenderObject& object, int hue, int saturation, int value) {
                    object.setColor(fromHsv(hue, saturation, value));
                  });
  library.add("ObjRender_GetColor(object)", "The tint, as [red, green, blue].",
              [](Script& script, const Value& id) { return rgbOf(colorOf(script, id)); });
  library.add("ObjRender_GetColorHex(object)", "The tint, as 0xRRGGBB.",
              [](Script& script, const Value& id) { return hexOf(colorOf(script, id)); });
  library.add("ObjRender_GetAlpha(object)", "The opacity, from 0 to 255.",
              [](RenderObject& object) { return static_cast<double>(object.color.a); });
  library.add("ObjMesh_SetColor(mesh, hex)", "Tints a mesh with 0xRRGGBB.",
              [](world::MeshObject& object, std::int64_t hex) { object.setColor(opaqueFromHex(hex)); });
}

void addDrawing(script::Library& library) {
  library.replace("ObjRender_SetCullingMode(object, mode)",
                  "Leaves out the triangles that wind as CULL_CW or CULL_CCW says.",
                  [](RenderObject& object, int mode) {
                    object.ownLook().cull = mode == 2   ? draw::Cull::Clockwise
                                            : mode == 3 ? draw::Cull::CounterClockwise
                                                        : draw::Cull::None;
                  });
  library.add("ObjRender_SetTextureFilterMin(object, filter)",
              "Sets the FILTER_ for when the object is scaled down.",
              [](RenderObject& object, int filter) { object.ownLook().shrinkFilter = filterOf(filter); });
  library.add("ObjRender_SetTextureFilterMag(object, filter)", "Sets the FILTER_ for when it is not.",
              [](RenderObject& object, int filter) { object.ownLook().enlargeFilter = filterOf(filter); });
  library.add("ObjRender_SetTextureFilterMip(object, filter)",
              "Whether a scaled-down object uses its image's mipmaps: all but FILTER_NONE do.",
              [](RenderObject& object, int filter) { object.ownLook().usesMipmaps = filter > 0; });
  library.add("ObjRender_SetTextureFilter(object, min, mag, mip)", "Sets all three filters.",
              [](RenderObject& object, int shrinking, int enlarging, int mip) {
                world::Look& look = object.ownLook();
                look.shrinkFilter = filterOf(shrinking);
                look.enlargeFilter = filterOf(enlarging);
                look.usesMipmaps = mip > 0;
              });
  library.add("ObjRender_SetVertexShaderRenderingMode(object, on)",
              "Whether its shader's vertex stage places its vertices.",
              [](RenderObject& object, bool isOn) { object.ownLook().usesVertexShader = isOn; });
  library.add("ObjRender_SetRenderTarget(object, name)",
              "Draws an object into a render target in place of the screen. Any other name undoes that.",
              [](Script& script, RenderObject& object, const std::string& name) {
                if (object.type() == world::ObjectType::Text || object.type() == world::ObjectType::Mesh)
                  return;
                const assets::PicturePtr picture = script.session.assets.pictures.find(name);
                object.ownLook().target = picture && picture->target ? picture : nullptr;
              });
  library.add("ObjRender_Render(object)", "Draws an object into its own render target at once.",
              [](Script& script, RenderObject& object) {
                if (const auto target = object.look().target.lock())
                  script.session.screen.drawObject(target->target, object, false,
                                                   Screen::OwnTargets::Ignored);
              });
}

template <Vec3 Light::*Part>
void addLightColor(script::Library& library, const std::string& name, const std::string& what) {
  library.add(name + "(object, red, green, blue)", "Sets the colour of " + what + ".",
              [](RenderObject& object, float red, float green, float blue) {
                object.ownLook().light.*Part = Vec3{red, green, blue} * (1.0F / 255);
              });
  library.add(
      name + "(object, hex)", "Sets the colour of " + what + " to 0xRRGGBB.",
      [](RenderObject& object, std::int64_t hex) {
        const draw::Color color = fromHex(hex);
        object.ownLook().light.*Part = Vec3{1.0F * color.r, 1.0F * color.g, 1.0F * color.b} * (1.0F / 255);
      });
}

void addLighting(script::Library& library) {
  library.add("ObjRender_SetLightingEnable(object, on, highlights)",
              "Whether a 3D object is lit, and whether it shines.",
              [](RenderObject& object, bool isOn, bool shines) {
                object.ownLook().light.isOn = isOn;
                object.ownLook().light.hasHighlights = shines;
              });
  addLightColor<&Light::diffuse>(library, "ObjRender_SetLightingDiffuseColor",
                                 "the light that falls on an object");
  addLightColor<&Light::specular>(library, "ObjRender_SetLightingSpecularColor", "an object's highlights");
  addLightColor<&Light::ambient>(library, "ObjRender_SetLightingAmbientColor",
                                 "the light all round an object");
  library.add("ObjRender_SetLightingDirection(object, x, y, z)",
              "Sets the way that an object's light travels.",
              [](RenderObject& object, float x, float y, float z) {
                object.ownLook().light.direction = {x, y, z};
              });
}

}  // namespace

void addRenderObjects(script::Library& library) {
  addPlacing(library);
  addColoring(library);
  addDrawing(library);
  addLighting(library);
}

}  // namespace tamaya::api::ph3sx::system
