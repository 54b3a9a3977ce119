#include "api/families.hpp"
#include "api/parameters.hpp"
#include "api/steps.hpp"
#include "assets/assets.hpp"
#include "world/trajectory.hpp"

namespace tamaya::api {
namespace {

using world::ObjectType;
using world::Primitive;
using world::Sprite;
using world::SpriteList;

world::Fractions fractionsOf(const Script& script) { return script.session.dialect.fractions; }

int createPrimitive(Script& script, ObjectType type) {
  switch (type) {
    case ObjectType::Primitive2d:
    case ObjectType::Primitive3d:
      return script.createActive<Primitive>(type, type == ObjectType::Primitive3d).id();
    case ObjectType::Sprite2d:
    case ObjectType::Sprite3d: return script.createActive<Sprite>(type, type == ObjectType::Sprite3d).id();
    case ObjectType::SpriteList2d: {
      auto& list = script.createActive<SpriteList>();
      list.dimsWhenClosed = script.session.dialect.dimsClosedLists;
      return list.id();
    }
    case ObjectType::Trajectory3d: return script.createActive<world::Trajectory>().id();
    default: return world::kNoObject;
  }
}

}  // namespace

void addPrimitives(script::Library& library) {
  library.add("ObjPrim_Create(type)", "Makes a primitive, sprite or sprite list, and gives its ID.",
              [](Script& script, int type) {
                return createPrimitive(script, ObjectType{type + 1 - script.session.dialect.firstTypeNumber});
              });
  library.add("ObjPrim_SetPrimitiveType(object, type)", "Sets the PRIMITIVE_ type: how vertices join up.",
              [](Primitive& object, int type) {
                const bool isKnown = type >= static_cast<int>(draw::Topology::PointList) &&
                                     type <= static_cast<int>(draw::Topology::TriangleFan);
                if (isKnown) object.topology = static_cast<draw::Topology>(type);
              });
  library.add("ObjPrim_SetTexture(object, path)", "Sets the image or render target.",
              [](Script& script, Primitive& object, const std::string& path) {
                object.picture = script.session.assets.pictures.load(path);
              });
  library.add("ObjPrim_SetVertexCount(object, count)", "Sets the count of vertices, and resets them all.",
              [](Script& script, Primitive& object, double count) {
                object.setVertexCount(truncated(std::min<double>(count, Primitive::kMostVertices)));
                script.work.spend(steps::kNewVertex * std::ssize(object.vertices()));
              });
  library.add("ObjPrim_GetVertexCount(object)", "The count of vertices.",
              [](Primitive& object) { return object.vertices().size(); });
  library.add("ObjPrim_SetVertexPosition(object, index, x, y, z)", "Places a vertex.",
              [](Script& script, Primitive& object, int index, float x, float y, float z) {
                const float shift = object.isInSpace() && script.session.dialect.shiftsVerticesInSpace
                                        ? world::kHalfPixel
                                        : 0;
                object.setVertexPosition(index, {x - shift, y - shift, z});
              });
  library.add("ObjPrim_GetVertexPosition(object, index)", "A vertex's [x, y, z].",
              [](Script& script, int id, int index) {
                auto* object = script.objects.find<Primitive>(id);
                const draw::Vec3 position = object != nullptr ? object->vertexPosition(index) : draw::Vec3{};
                return std::array{position.x, position.y, position.z};
              });
  library.add("ObjPrim_SetVertexUV(object, index, u, v)", "Sets a vertex's spot in the texture, from 0 to 1.",
              [](Primitive& object, int index, float u, float v) {
                object.setVertexUv(index, {u, v});
              });
  library.add("ObjPrim_SetVertexUVT(object, index, x, y)", "Sets a vertex's spot in the texture, in texels.",
              [](Primitive& object, int index, double x, double y) {
                object.setVertexTexel(index, {x, y});
              });
  library.add("ObjPrim_SetVertexColor(object, index, red, green, blue)", "Colours a vertex.",
              [](Primitive& object, int index, int red, int green, int blue) {
                if (draw::WorldVertex* vertex = object.vertex(index))
                  world::setRgb(vertex->color, world::opaque(red, green, blue));
              });
  library.add("ObjPrim_SetVertexAlpha(object, index, alpha)", "Sets a vertex's opacity.",
              [](Primitive& object, int index, int alpha) {
                if (draw::WorldVertex* vertex = object.vertex(index)) vertex->color.a = world::channel(alpha);
              });

  library.add("ObjSprite2D_SetSourceRect(sprite, left, top, right, bottom)",
              "Chooses the texels to show. Set the texture first.",
              [](Script& script, Sprite& sprite, double left, double top, double right, double bottom) {
                if (!sprite.isInSpace()) sprite.setSource(sourceOf(script, {left, top, right, bottom}));
              });
  library.add("ObjSprite2D_SetDestRect(sprite, left, top, right, bottom)",
              "Sets the corners, from the position.",
              [](Sprite& sprite, double left, double top, double right, double bottom) {
                if (!sprite.isInSpace()) sprite.setDestination({left, top, right, bottom});
              });
  library.add("ObjSprite2D_SetDestCenter(sprite)",
              "Centres the sprite on its position, at the size of its source.",
              [](Script& script, Sprite& sprite) {
                if (!sprite.isInSpace()) sprite.centreDestination(fractionsOf(script));
              });

  library.add("ObjSprite3D_SetSourceRect(sprite, left, top, right, bottom)",
              "Chooses the texels to show. Set the texture first.",
              [](Script& script, Sprite& sprite, double left, double top, double right, double bottom) {
                if (sprite.isInSpace()) sprite.setSource(sourceOf(script, {left, top, right, bottom}));
              });
  library.add("ObjSprite3D_SetDestRect(sprite, left, top, right, bottom)",
              "Sets the corners, from the position.",
              [](Sprite& sprite, double left, double top, double right, double bottom) {
                if (sprite.isInSpace()) sprite.setDestination({left, top, right, bottom});
              });
  library.add("ObjSprite3D_SetSourceDestRect(sprite, left, top, right, bottom)",
              "Chooses the texels, and centres them on the position.",
              [](Sprite& sprite, double left, double top, double right, double bottom) {
                if (!sprite.isInSpace()) return;
                sprite.setSource({left, top, right, bottom});
                sprite.setDestination(world::centredBox(right - left, bottom - top));
              });
  library.add("ObjSprite3D_SetBillboard(sprite, on)", "Whether the sprite always faces the camera.",
              [](Sprite& sprite, bool isOn) { sprite.isBillboard = isOn; });

  library.add("ObjSpriteList2D_SetSourceRect(list, left, top, right, bottom)",
              "Chooses the texels of the next quads.",
              [](Script& script, SpriteList& list, double left, double top, double right, double bottom) {
                list.source = sourceOf(script, {left, top, right, bottom});
              });
  library.add("ObjSpriteList2D_SetDestRect(list, left, top, right, bottom)",
              "Sets the corners of the next quads.",
              [](SpriteList& list, double left, double top, double right, double bottom) {
                list.destination = {left, top, right, bottom};
              });
  library.add("ObjSpriteList2D_SetDestCenter(list)", "Centres the next quads, at the size of their source.",
              [](Script& script, SpriteList& list) { list.centreDestination(fractionsOf(script)); });
  library.add("ObjSpriteList2D_AddVertex(list)",
              "Adds a quad with the list's present rectangles, colour and transform.",
              [](Script& script, SpriteList& list) { list.addQuad(fractionsOf(script)); });
  library.add("ObjSpriteList2D_CloseVertex(list)", "Ends the list, whose transform then moves all its quads.",
              [](SpriteList& list) { list.close(); });
  library.add("ObjSpriteList2D_ClearVertexCount(list)", "Empties and reopens the list.",
              [](SpriteList& list) { list.clear(); });
}

}  // namespace tamaya::api
