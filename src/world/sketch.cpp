#include "world/sketch.hpp"

#include <fmt/core.h>

#include "base/error.hpp"

namespace tamaya::world {

void Sketch::clear() {
  strokes_.clear();
  panels_.clear();
  textCount_ = 0;
}

void Sketch::add(Stroke stroke) {
  if (strokes_.size() >= kMostStrokes)
    throw Error(fmt::format("more than {} pictures were drawn in one frame", kMostStrokes));
  strokes_.push_back(std::move(stroke));
}

void Sketch::addPanel(assets::PicturePtr picture, draw::Blend blend, const Panel& panel) {
  add({std::move(picture), blend, &panels_.emplace_back(panel)});
}

TextObject& Sketch::addText() {
  if (textCount_ == kMostTexts)
    throw Error(fmt::format("more than {} texts were drawn in one frame", kMostTexts));
  if (textCount_ == texts_.size()) texts_.emplace_back();
  TextObject& text = texts_[textCount_++];
  add({nullptr, draw::Blend::Alpha, &text});
  return text;
}

}  // namespace tamaya::world
