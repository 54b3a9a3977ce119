#include "api/v012m/families.hpp"
#include "world/v012m/effect.hpp"

namespace tamaya::api::v012m {
namespace {

using world::v012m::Effect;

enum PrimitiveType { kTriangleStrip = 5, kTriangleFan };

// The colour is stored multiplied by its alpha, which is what makes an additive effect fade.
draw::Color storedColor(int alpha, draw::Color color) {
  const std::uint8_t opacity = world::channel(alpha);
  const auto dimmed = [&](std::uint8_t value) { return world::channel(value * opacity / 255); };
  return {dimmed(color.r), dimmed(color.g), dimmed(color.b), opacity};
}

}  // namespace

void addEffects(Library& library) {
  library.setScope(kAllButEvents);
  library.add("ObjEffect_SetTexture(effect, path)", "Gives it a loaded image, without which it is not drawn.",
              [](Instance& script, Effect& effect, const Value& path) {
                effect.show(script.cast.easel.find(script, path));
              });
  library.add("ObjEffect_SetPrimitiveType(effect, type)", "Chooses the PRIMITIVE_ that its vertices make.",
              [](Effect& effect, int type) {
                effect.topology = type == kTriangleStrip ? draw::Topology::TriangleStrip
                                  : type == kTriangleFan ? draw::Topology::TriangleFan
                                                         : draw::Topology::TriangleList;
              });
  library.add("ObjEffect_SetRenderState(effect, blend)", "Chooses ALPHA, ADD, MULTIPLY or SUBTRACT.",
              [](Effect& effect, int blend) { effect.blend = blendOf(blend); });
  library.add("ObjEffect_SetLayer(effect, layer)",
              "Sets its layer, from 0 (on the background) to 8 (on the frame).",
              [](Effect& effect, int layer) { effect.setPriority(priorityOfLayer(layer)); });
  library.add("ObjEffect_SetAngle(effect, x, y, z)", "Turns it about the three axes.",
              [](Effect& effect, float x, float y, float z) {
                effect.transform.angles = {x, y, z};
              });
  library.add("ObjEffect_SetScale(effect, x, y)", "Sets its scale.", [](Effect& effect, float x, float y) {
    effect.transform.scale = {x, y, 1};
  });
  library.add("ObjEffect_CreateVertex(effect, count)", "Gives it that many new vertices.",
              [](Effect& effect, int count) { effect.setVertexCount(count); });
  library.add("ObjEffect_ResizeVertexCount(effect, count)",
              "Changes the number of its vertices, and keeps those that it has.",
              [](Effect& effect, int count) { effect.resize(count); });
  library.add("ObjEffect_SetVertexXY(effect, index, x, y)", "Places a vertex, from the object's position.",
              [](Effect& effect, int index, float x, float y) {
                effect.setVertexPosition(index, {x, y, 0});
              });
  library.add("ObjEffect_SetVertexUV(effect, index, u, v)",
              "Sets the texel of a vertex. The image must be set first.",
              [](Effect& effect, int index, double u, double v) {
                effect.setVertexTexel(index, world::whole({u, v}));
              });
  library.add("ObjEffect_SetVertexColor(effect, index, alpha, red, green, blue)",
              "Sets the colour of a vertex.",
              [](Effect& effect, int index, int alpha, int red, int green, int blue) {
                if (draw::WorldVertex* vertex = effect.vertex(index))
                  vertex->color = storedColor(alpha, world::opaque(red, green, blue));
              });
}

}  // namespace tamaya::api::v012m
