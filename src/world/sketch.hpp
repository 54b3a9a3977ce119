#pragma once

#include <array>
#include <deque>
#include <tamaya/draw/instances.hpp>
#include <tamaya/draw/vertex.hpp>
#include <tamaya/draw/world_state.hpp>
#include <variant>
#include <vector>

#include "assets/picture.hpp"
#include "world/text_object.hpp"

namespace tamaya::world {

// What scripts have drawn call by call in one frame, kept until it is painted.
class Sketch : public Object {
 public:
  static constexpr auto kClass = kSketchClass;
  static constexpr std::size_t kMostStrokes = 1'000'000;
  static constexpr std::size_t kMostTexts = 10'000;

  // A strip of four vertices in space.
  struct Panel {
    std::array<draw::WorldVertex, 4> corners;
    draw::WorldState space;
    bool testsDepth = false;
    bool writesDepth = false;
  };

  struct Stroke {
    assets::PicturePtr picture;
    draw::Blend blend = draw::Blend::Alpha;
    std::variant<draw::Sprite, const Panel*, const TextObject*> shape;
  };

  Sketch() : Object(ObjectType::Untyped) { addClass(kClass); }

  const std::vector<Stroke>& strokes() const { return strokes_; }
  void clear();

  // Each throws Error past its limit.
  void add(Stroke stroke);
  void addPanel(assets::PicturePtr picture, draw::Blend blend, const Panel& panel);
  // It may be one of an earlier frame, whose layout then lasts if it is given the same text.
  TextObject& addText();

 private:
  std::vector<Stroke> strokes_;
  std::deque<Panel> panels_;
  std::deque<TextObject> texts_;
  std::size_t textCount_ = 0;
};

}  // namespace tamaya::world
