#include "scene/object_painter.hpp"

#include <cmath>

#include "scene/mesh_placing.hpp"
#include "world/sketch.hpp"
#include "world/text_object.hpp"
#include "world/trajectory.hpp"
#include "world/visual.hpp"

namespace tamaya::scene {
namespace {

using draw::Mat4;
using draw::Topology;
using draw::Vec2;
using draw::Vertex;

struct CachedText : world::Attachment {
  std::u16string text;
  assets::TextStyle style;
  TextLayout layout;
  std::optional<std::vector<GlyphRun>> runs;
};

CachedText& cacheOf(const world::TextObject& text, assets::FontLibrary& fonts) {
  auto* cached = static_cast<CachedText*>(text.layout.get());
  if (cached != nullptr && cached->text == text.text && cached->style == text.style) return *cached;
  auto fresh = std::make_unique<CachedText>();
  fresh->text = text.text;
  fresh->style = text.style;
  fresh->layout = layOutText(text.text, text.style, fonts);
  text.layout = std::move(fresh);
  return static_cast<CachedText&>(*text.layout);
}

// The renderers draw a sprite much faster than the two triangles that it stands for.
std::optional<draw::Sprite> asSprite(const Vertex& topLeft, const Vertex& topRight, const Vertex& bottomLeft,
                                     const Vertex& bottomRight) {
  const Vec2 across = topRight.position - topLeft.position;
  const Vec2 miss = bottomRight.position - bottomLeft.position - across;
  const bool isOneColor = topLeft.color == topRight.color && topLeft.color == bottomLeft.color &&
                          topLeft.color == bottomRight.color;
  const bool isUvRect = topRight.uv == Vec2{bottomRight.uv.x, topLeft.uv.y} &&
                        bottomLeft.uv == Vec2{topLeft.uv.x, bottomRight.uv.y};
  if (!isOneColor || !isUvRect || !(dot(miss, miss) < 1e-6F)) return std::nullopt;
  return draw::Sprite{topLeft.position,
                      across,
                      bottomLeft.position - topLeft.position,
                      {topLeft.uv.x, topLeft.uv.y, bottomRight.uv.x, bottomRight.uv.y},
                      topLeft.color};
}

void drawQuads(std::span<const Vertex> vertices, const draw::RenderState& state, draw::DrawList& list) {
  constexpr std::size_t kPerQuad = 6;
  const auto isSame = [](const Vertex& a, const Vertex& b) {
    return a.position == b.position && a.color == b.color && a.uv == b.uv;
  };
  const std::span<draw::Sprite> sprites = list.appendSprites(vertices.size() / kPerQuad, state);
  std::size_t count = 0;
  for (; count < sprites.size(); ++count) {
    const Vertex* quad = &vertices[count * kPerQuad];
    const std::optional<draw::Sprite> sprite = asSprite(quad[0], quad[2], quad[1], quad[5]);
    if (!sprite || !isSame(quad[2], quad[3]) || !isSame(quad[1], quad[4])) break;
    sprites[count] = *sprite;
  }
  list.dropLast(sprites.size() - count);
  list.draw(Topology::TriangleList, vertices.subspan(count * kPerQuad), state);
}

draw::RenderState depthState(const world::RenderObject& object, const assets::Picture* picture,
                             const Layer& layer) {
  draw::RenderState state = layer.state(picture, object.blend);
  state.depthTest = object.testsDepth;
  state.depthWrite = object.writesDepth;
  return state;
}

draw::WorldState worldState(const world::RenderObject& object, const Layer& layer) {
  draw::WorldState space = layer.space;
  space.world = object.transform.matrix();
  if (!object.takesFog) space.fog.reset();
  return space;
}

void paintInSpace(const world::Primitive& primitive, const Layer& layer, draw::DrawList& list) {
  draw::WorldState space = worldState(primitive, layer);
  const Mat4 bone = primitive.boneLink ? primitive.boneLink->matrix() : Mat4{};
  if (const auto* sprite = primitive.as<world::Sprite>(); sprite != nullptr && sprite->isBillboard) {
    Mat4 viewTurn = space.view;
    viewTurn.rows[3] = {0, 0, 0, 1};
    const draw::Vec4 position = space.world.rows[3];
    space.world = space.world * viewTurn.transposed();
    space.world.rows[3] = position;
    space.world = space.world * Mat4::translation({bone.rows[3].x, bone.rows[3].y, bone.rows[3].z});
  } else if (primitive.as<world::Trajectory>() != nullptr) {
    space.world = {};
  } else if (primitive.boneLink) {
    space.world = space.world * bone;
  }
  list.draw(primitive.topology, primitive.vertices(), space,
            depthState(primitive, primitive.picture.get(), layer));
}

}  // namespace

const TextLayout& layoutOf(const world::TextObject& text, assets::FontLibrary& fonts) {
  return cacheOf(text, fonts).layout;
}

void ObjectPainter::paint(const world::Object& object, const Layer& layer, draw::DrawList& list) {
  const auto* drawn = object.as<world::RenderObject>();
  if (drawn == nullptr || !drawn->shader) return paintByKind(object, layer, list);
  Layer shaded = layer;
  shaded.shader = drawn->shader->snapshot();
  paintByKind(object, shaded, list);
}

void ObjectPainter::paintByKind(const world::Object& object, const Layer& layer, draw::DrawList& list) {
  if (const auto* primitive = object.as<world::Primitive>()) {
    return primitive->isInSpace() ? paintInSpace(*primitive, layer, list)
                                  : paintFlat(*primitive, layer, list);
  }
  if (const auto* text = object.as<world::TextObject>()) return paintText(*text, layer, list);
  if (const auto* mesh = object.as<world::MeshObject>()) return paintMesh(*mesh, layer, list);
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

void ObjectPainter::paintFlat(const world::Primitive& primitive, const Layer& layer, draw::DrawList& list) {
  const auto* quads = primitive.as<world::SpriteList>();
  Mat4 matrix = quads != nullptr && !quads->isClosed() ? Mat4{} : primitive.transform.matrix();
  if (primitive.followsCamera) matrix = matrix * layer.camera;
  flatVertices_.resize(primitive.vertices().size());
  std::transform(primitive.vertices().begin(), primitive.vertices().end(), flatVertices_.begin(),
                 [&](const draw::WorldVertex& vertex) {
                   const draw::Vec4 at = vertex.position * matrix;
                   return Vertex{{at.x, at.y}, vertex.color, vertex.uv};
                 });

  const draw::RenderState state = layer.state(primitive.picture.get(), primitive.blend);
  const std::span<const Vertex> vertices = flatVertices_;
  if (quads != nullptr && primitive.topology == Topology::TriangleList)
    return drawQuads(vertices, state, list);
  if (primitive.topology == Topology::TriangleStrip && vertices.size() == 4) {
    if (const auto sprite = asSprite(vertices[0], vertices[1], vertices[2], vertices[3]))
      return list.draw(*sprite, state);
  }
  list.draw(primitive.topology, vertices, state);
}

void ObjectPainter::paintMesh(const world::MeshObject& object, const Layer& layer, draw::DrawList& list) {
  if (!object.mesh) return;
  draw::WorldState space = worldState(object, layer);
  if (object.isFlat) placeFlat(space, layer);
  if (object.mesh->skeleton) {
    const auto bones = boneMatricesOf(object);
    if (!bones) return;
    for (const assets::MeshPart& part : object.mesh->parts) {
      skin(part, *bones, object, meshVertices_);
      list.draw(Topology::TriangleList, meshVertices_, space, depthState(object, part.picture.get(), layer));
    }
    return;
  }
  for (const assets::MeshPart& part : object.mesh->parts) {
    space.lighting = part.lighting(object.color);
    // Flattening ruins the normals on the original, so only ambient light is left.
    if (object.isFlat) space.lighting->color = {};
    std::span<const draw::WorldVertex> vertices = part.vertices;
    if (object.color.a != 255) {
      meshVertices_ = part.vertices;
      for (draw::WorldVertex& vertex : meshVertices_)
        vertex.color = withAlphaScaled(vertex.color, object.color.a / 255.0);
      vertices = meshVertices_;
    }
    list.draw(Topology::TriangleList, vertices, space, depthState(object, part.picture.get(), layer));
  }
}

void ObjectPainter::paintText(const world::TextObject& text, const Layer& layer, draw::DrawList& list) {
  CachedText& cached = cacheOf(text, fonts_);
  if (!cached.runs) cached.runs = glyphs_.runsOf(cached.layout);

  const Vec2 pivot = text.pivotsOnCentre ? cached.layout.center : text.pivot;
  const Vec2 position = {std::trunc(text.transform.position.x), std::trunc(text.transform.position.y)};
  FlatMap map = FlatMap::of(world::Transform{{}, text.transform.angles, text.transform.scale}.matrix());
  map.origin = map.origin + position + pivot - map.turn(pivot);
  if (text.followsCamera) map = map.then(FlatMap::of(layer.camera));

  draw::RenderState state = layer.state(nullptr, text.blend);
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
