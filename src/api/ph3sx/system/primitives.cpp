#include "api/parameters.hpp"
#include "api/ph3sx/system/conversions.hpp"
#include "api/ph3sx/system/families.hpp"
#include "api/ph3sx/system/object_types.hpp"
#include "api/targets.hpp"

namespace tamaya::api::ph3sx::system {
namespace {

using world::Box;
using world::ParticleList;
using world::Primitive;
using world::Sprite;
using world::SpriteList;

Box boxOf(const Value& sides) {
  const auto parts = sides.elements();
  if (parts.size() != 4) throw Error("a rectangle must be [left, top, right, bottom]");
  return {parts[0].toNumber(), parts[1].toNumber(), parts[2].toNumber(), parts[3].toNumber()};
}

draw::Color vertexColor(Script& script, int id, int index) {
  auto* object = script.objects.find<Primitive>(id);
  const draw::WorldVertex* vertex = object != nullptr ? object->vertex(index) : nullptr;
  return vertex != nullptr ? vertex->color : draw::kWhite;
}

void colorVertex(Primitive& object, int index, draw::Color rgb) {
  if (draw::WorldVertex* vertex = object.vertex(index)) world::setRgb(vertex->color, rgb);
}

// The source ends a texel early.
void setBothRects(Sprite& sprite, const Box& box) {
  if (!sprite.isInSpace()) return;
  sprite.setSource({world::whole(box.left), world::whole(box.top), world::whole(box.right) - 1,
                    world::whole(box.bottom) - 1});
  sprite.setDestination(world::centredBox(box.width(), box.height(), world::Fractions::Kept));
}

void addVertices(script::Library& library) {
  library.add("ObjPrim_GetPrimitiveType(object)", "The PRIMITIVE_ type.",
              [](Primitive& object) { return object.topology; });
  library.add("ObjPrim_GetTexture(object)", "The path of its image, or the name of its render target.",
              [](Script& script, Primitive& object) { return nameOf(script, object.picture); });
  library.add(
      "ObjPrim_SetVertexColor(object, index, hex)", "Colours a vertex with 0xRRGGBB.",
      [](Primitive& object, int index, std::int64_t hex) { colorVertex(object, index, fromHex(hex)); });
  library.add("ObjPrim_SetVertexColorHSV(object, index, hue, saturation, value)",
              "Colours a vertex: hue in degrees, the rest to 255.",
              [](Primitive& object, int index, int hue, int saturation, int value) {
                colorVertex(object, index, fromHsv(hue, saturation, value));
              });
  library.add("ObjPrim_GetVertexColor(object, index)", "A vertex's [red, green, blue].",
              [](Script& script, int id, int index) { return rgbOf(vertexColor(script, id, index)); });
  library.add("ObjPrim_GetVertexColorHex(object, index)", "A vertex's colour, as 0xRRGGBB.",
              [](Script& script, int id, int index) { return hexOf(vertexColor(script, id, index)); });
  library.add("ObjPrim_GetVertexAlpha(object, index)", "A vertex's opacity.",
              [](Script& script, int id, int index) {
                return static_cast<double>(vertexColor(script, id, index).a);
              });
  library.add("ObjPrim_SetVertexIndex(object, indices)",
              "Sets the order in which the vertices are taken. An empty array means their own.",
              [](Primitive& object, const Value& indices) {
                object.indices.clear();
                for (const Value& index : indices.elements())
                  object.indices.push_back(static_cast<std::uint32_t>(index.toInteger()));
              });
}

void addRectangles(script::Library& library) {
  library.add("ObjSprite2D_SetSourceRect(sprite, rectangle)",
              "Chooses the texels to show, as [left, top, right, bottom].",
              [](Script& script, Sprite& sprite, const Value& sides) {
                if (!sprite.isInSpace()) sprite.setSource(sourceOf(script, boxOf(sides)));
              });
  library.add("ObjSprite2D_SetDestRect(sprite, rectangle)",
              "Sets the corners, as [left, top, right, bottom].", [](Sprite& sprite, const Value& sides) {
                if (!sprite.isInSpace()) sprite.setDestination(boxOf(sides));
              });
  library.add("ObjSprite3D_SetSourceRect(sprite, rectangle)",
              "Chooses the texels to show, as [left, top, right, bottom].",
              [](Script& script, Sprite& sprite, const Value& sides) {
                if (sprite.isInSpace()) sprite.setSource(sourceOf(script, boxOf(sides)));
              });
  library.add("ObjSprite3D_SetDestRect(sprite, rectangle)",
              "Sets the corners, as [left, top, right, bottom].", [](Sprite& sprite, const Value& sides) {
                if (sprite.isInSpace()) sprite.setDestination(boxOf(sides));
              });
  library.replace("ObjSprite3D_SetSourceDestRect(sprite, left, top, right, bottom)",
                  "Chooses the texels, and centres them on the position.",
                  [](Sprite& sprite, double left, double top, double right, double bottom) {
                    setBothRects(sprite, {left, top, right, bottom});
                  });
  library.add("ObjSprite3D_SetSourceDestRect(sprite, rectangle)",
              "Chooses the texels as [left, top, right, bottom], and centres them.",
              [](Sprite& sprite, const Value& sides) { setBothRects(sprite, boxOf(sides)); });
  library.add("ObjSpriteList2D_SetSourceRect(list, rectangle)",
              "Chooses the texels of the next quads, as [left, top, right, bottom].",
              [](Script& script, SpriteList& list, const Value& sides) {
                list.source = sourceOf(script, boxOf(sides));
              });
  library.add("ObjSpriteList2D_SetDestRect(list, rectangle)",
              "Sets the corners of the next quads, as [left, top, right, bottom].",
              [](SpriteList& list, const Value& sides) { list.destination = boxOf(sides); });
  library.add("ObjSpriteList2D_SetAutoClearVertexCount(list, on)",
              "Whether the list is emptied at the start of each frame.",
              [](Script& script, SpriteList& list, bool isOn) {
                list.emptiesItself = isOn;
                script.objects.tellOfFrames(list);
              });
}

template <draw::Vec3 world::Particle::*Part, float draw::Vec3::*Axis>
void addSetter(script::Library& library, const char* signature, const char* summary) {
  library.add(signature, summary, [](ParticleList& list, float number) { list.next.*Part.*Axis = number; });
}

}  // namespace

void addPrimitives(script::Library& library) {
  addVertices(library);
  addRectangles(library);
}

void addParticleLists(script::Library& library) {
  using draw::Vec3;
  using world::Particle;

  library.add("ObjParticleList_Create(type)",
              "Makes an OBJ_PARTICLE_LIST_2D or _3D, and gives its ID. It needs vertex indices to show.",
              [](Script& script, int number) {
                const ObjectType type = typeOutsideStage(script, number);
                if (type != ObjectType::ParticleList2d && type != ObjectType::ParticleList3d)
                  return world::kNoObject;
                auto& list = script.createActive<ParticleList>(type, type == ObjectType::ParticleList3d);
                script.objects.tellOfFrames(list);
                return list.id();
              });
  library.add("ObjParticleList_AddInstance(list)",
              "Draws one particle in this frame, as the list is now set.",
              [](ParticleList& list) { list.add(); });
  library.add("ObjParticleList_ClearInstance(list)", "Takes back this frame's particles.",
              [](ParticleList& list) { list.clear(); });
  library.add("ObjParticleList_SetPosition(list, x, y, z)", "Places the next particles.",
              [](ParticleList& list, float x, float y, float z) {
                list.next.position = {x, y, z};
              });
  library.add("ObjParticleList_SetScale(list, x, y, z)", "Scales the next particles.",
              [](ParticleList& list, float x, float y, float z) {
                list.next.scale = {x, y, z};
              });
  library.add("ObjParticleList_SetScale(list, scale)", "Scales the next particles evenly.",
              [](ParticleList& list, float scale) {
                list.next.scale = {scale, scale, scale};
              });
  addSetter<&Particle::scale, &Vec3::x>(library, "ObjParticleList_SetScaleX(list, scale)",
                                        "Scales the next particles along x.");
  addSetter<&Particle::scale, &Vec3::y>(library, "ObjParticleList_SetScaleY(list, scale)",
                                        "Scales the next particles along y.");
  addSetter<&Particle::scale, &Vec3::z>(library, "ObjParticleList_SetScaleZ(list, scale)",
                                        "Scales the next particles along z.");
  library.add("ObjParticleList_SetAngle(list, x, y, z)", "Turns the next particles, in degrees.",
              [](ParticleList& list, float x, float y, float z) {
                list.next.angles = {x, y, z};
              });
  addSetter<&Particle::angles, &Vec3::x>(library, "ObjParticleList_SetAngleX(list, angle)",
                                         "Turns the next particles about x.");
  addSetter<&Particle::angles, &Vec3::y>(library, "ObjParticleList_SetAngleY(list, angle)",
                                         "Turns the next particles about y.");
  addSetter<&Particle::angles, &Vec3::z>(library, "ObjParticleList_SetAngleZ(list, angle)",
                                         "Turns the next particles about z.");
  library.add("ObjParticleList_SetColor(list, red, green, blue)", "Tints the next particles.",
              [](ParticleList& list, int red, int green, int blue) {
                world::setRgb(list.next.color, world::opaque(red, green, blue));
              });
  library.add("ObjParticleList_SetColor(list, hex)", "Tints the next particles with 0xRRGGBB.",
              [](ParticleList& list, std::int64_t hex) { world::setRgb(list.next.color, fromHex(hex)); });
  library.add("ObjParticleList_SetAlpha(list, alpha)", "Sets the opacity of the next particles.",
              [](ParticleList& list, int alpha) { list.next.color.a = world::channel(alpha); });
  library.add("ObjParticleList_SetExtraData(list, x, y, z)",
              "Gives the next particles three numbers, for a vertex shader.",
              [](ParticleList& list, float x, float y, float z) {
                list.next.extra = {x, y, z};
              });
}

}  // namespace tamaya::api::ph3sx::system
