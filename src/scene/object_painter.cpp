#include "scene/object_painter.hpp"

#include <cmath>

#include "scene/mesh_placing.hpp"
#include "world/sketch.hpp"
#include "world/text_object.hpp"

#include "world/visual.hpp"

namespace tamaya::scene {
namespace {

using draw::Topology;
using draw::Vec2;

struct CachedText : world::Attachment {
  std::u16string text;
  assets::TextStyle style;
  TextLayout layout;
  std::optional<std::vector<GlyphRun>> runs;
};

CachedText& cacheOf(const world::TextObject& text, assets::FontLibrary& fonts) {
  auto* cached = static_cast<CachedText*>(text.layout.get());
  if (cached != nullptr && cached->text == text.text && cached->style == text.style) return *cached;
  auto fresh = std::make_shared<CachedText>();
  fresh->text = text.text;
  fresh->style = text.style;
  fresh->layout = layOutText(text.text, text.style, fonts);
  text.layout = std::move(fresh);
  return static_cast<CachedText&>(*text.layout);
}

// The middle of the box that holds the text's position and all its ink.
Vec2 centreOfInk(const std::vector<GlyphRun>& runs) {
  Vec2 low;
  Vec2 high;
  for (const GlyphRun& run : runs) {
    for (const draw::Sprite& glyph : run.sprites) {
      const Vec2 end = glyph.origin + glyph.across + glyph.down;
      low = {std::min(low.x, glyph.origin.x), std::min(low.y, glyph.origin.y)};
      high = {std::max(high.x, end.x), std::max(high.y, end.y)};
    }
  }
  return {std::trunc((low.x + high.x) / 2), std::trunc((low.y + high.y) / 2)};
}

}  // namespace

const TextLayout& layoutOf(const world::TextObject& text, assets::FontLibrary& fonts) {
  return cacheOf(text, fonts).layout;
}

void ObjectPainter::paint(const world::Object& object, const Layer& layer, draw::DrawList& list) {
  const auto* drawn = object.as<world::RenderObject>();
  if (drawn == nullptr) return paintByKind(object, 0, layer, list);
  draw::DrawList& own = layer.listFor(*drawn, list);
  if (!drawn->shader) return paintByKind(object, 0, layer, own);
  Layer shaded = layer;
  for (int pass = 0; pass < drawn->shader->passCount(); ++pass) {
    shaded.shader = drawn->shader->snapshot(pass);
    paintByKind(object, pass, shaded, own);
  }
}

void ObjectPainter::paintByKind(const world::Object& object, int pass, const Layer& layer,
                                draw::DrawList& list) {
  if (const auto* primitive = object.as<world::Primitive>())
    return primitives_.paint(*primitive, pass, layer, list);
  if (const auto* text = object.as<world::TextObject>()) return paintText(*text, layer, list);
  if (const auto* mesh = object.as<world::MeshObject>()) return paintMesh(*mesh, pass, layer, list);
  if (const auto* visual = object.as<world::Visual>()) return visuals_.paint(*visual, layer, list);
  if (const auto* sketch = object.as<world::Sketch>()) return paintSketch(*sketch, layer, list);
}

void ObjectPainter::paintSketch(const world::Sketch& sketch, const Layer& layer, draw::DrawList& list) {
  for (const auto& [picture, blend, shape] : sketch.strokes()) {
    draw::RenderState state = layer.state(picture.get(), blend);
    if (const auto* sprite = std::get_if<draw::Sprite>(&shape)) {
      list.draw(*sprite, state);
    } else if (const auto* text = std::get_if<const world::TextObject*>(&shape)) {
      paintText(**text, layer, list);
    } else {
      const world::Sketch::Panel& panel = *std::get<const world::Sketch::Panel*>(shape);
      state.depthTest = panel.testsDepth;
      state.depthWrite = panel.writesDepth;
      list.draw(Topology::TriangleStrip, panel.corners, panel.space, state);
    }
  }
}

void ObjectPainter::paintMesh(const world::MeshObject& object, int pass, const Layer& layer,
                              draw::DrawList& list) {
  if (!object.mesh) return;
  draw::WorldState space = spaceOf(object, layer);
  if (object.isFlat) placeFlat(space, layer);
  if (object.mesh->skeleton) {
    const auto bones = boneMatricesOf(object);
    if (!bones) return;
    for (const assets::MeshPart& part : object.mesh->parts) {
      skin(part, *bones, object, meshVertices_);
      list.draw(Topology::TriangleList, meshVertices_, space,
                stateInSpace(object, part.picture.get(), layer));
    }
    return;
  }
  for (const assets::MeshPart& part : object.mesh->parts) {
    space.lighting = part.lighting(object.color);
    const world::Light& light = object.look().light;
    relight(*space.lighting, light);
    // Flattening ruins the normals on the original, so only ambient light is left.
    if (object.isFlat) space.lighting->color = {};
    std::span<const draw::WorldVertex> vertices = part.vertices;
    if (!light.isOn.value_or(true)) {
      // Only light brings in the material and the tint.
      space.lighting.reset();
      meshVertices_ = part.vertices;
      for (draw::WorldVertex& vertex : meshVertices_) vertex.color = draw::kWhite;
      vertices = meshVertices_;
    } else if (object.color.a != 255) {
      meshVertices_ = part.vertices;
      for (draw::WorldVertex& vertex : meshVertices_)
        vertex.color = withAlphaScaled(vertex.color, object.color.a / 255.0);
      vertices = meshVertices_;
    }
    drawInSpace(object, pass, {Topology::TriangleList, vertices}, space,
                stateInSpace(object, part.picture.get(), layer), layer, list);
  }
}

void ObjectPainter::paintText(const world::TextObject& text, const Layer& layer, draw::DrawList& list) {
  CachedText& cached = cacheOf(text, fonts_);
  if (!cached.runs) {
    cached.runs = glyphs_.runsOf(cached.layout);
    if (text.style.paint.isFine) cached.layout.center = centreOfInk(*cached.runs);
  }

  const Vec2 pivot = text.pivotsOnCentre ? cached.layout.center : text.pivot;
  const Vec2 position = {std::trunc(text.transform.position.x), std::trunc(text.transform.position.y)};
  FlatMap map = FlatMap::of(world::Transform{{}, text.transform.angles, text.transform.scale}.matrix());
  map.origin = map.origin + position + pivot - map.turn(pivot);
  if (text.followsCamera) map = map.then(FlatMap::of(layer.camera));

  draw::RenderState state = stateOf(text, nullptr, layer);
  for (const GlyphRun& run : *cached.runs) {
    state.texture = run.texture;
    std::transform(run.sprites.begin(), run.sprites.end(),
                   list.appendSprites(run.sprites.size(), state).begin(), [&](const draw::Sprite& glyph) {
                     return draw::Sprite{map(glyph.origin), map.turn(glyph.across), map.turn(glyph.down),
                                         glyph.uv, text.color};
                   });
  }
}

}  // namespace tamaya::scene
