#pragma once

#include <tamaya/draw/draw_list.hpp>
#include <vector>

#include "assets/font_library.hpp"
#include "scene/layer.hpp"
#include "scene/primitive_painter.hpp"
#include "scene/text_atlas.hpp"
#include "scene/text_layout.hpp"
#include "scene/visual_painter.hpp"

namespace tamaya::world {
class MeshObject;
class Sketch;
class TextObject;
}  // namespace tamaya::world

namespace tamaya::scene {

// The layout of a text object, which is made anew only when its text or style has changed.
const TextLayout& layoutOf(const world::TextObject& text, assets::FontLibrary& fonts);

// Draws primitives, meshes, texts and visuals.
class ObjectPainter {
 public:
  explicit ObjectPainter(assets::FontLibrary& fonts) : fonts_(fonts) {}

  void paint(const world::Object& object, const Layer& layer, draw::DrawList& list);

 private:
  void paintByKind(const world::Object& object, int pass, const Layer& layer, draw::DrawList& list);
  void paintMesh(const world::MeshObject& object, int pass, const Layer& layer, draw::DrawList& list);
  void paintSketch(const world::Sketch& sketch, const Layer& layer, draw::DrawList& list);
  void paintText(const world::TextObject& text, const Layer& layer, draw::DrawList& list);

  assets::FontLibrary& fonts_;
  GlyphAtlas glyphs_;
  VisualPainter visuals_;
  PrimitivePainter primitives_;
  // Kept for its memory.
  std::vector<draw::WorldVertex> meshVertices_;
};

}  // namespace tamaya::scene
