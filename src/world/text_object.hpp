#pragma once

#include <memory>
#include <optional>
#include <string>

#include "assets/text_style.hpp"
#include "world/render_object.hpp"

namespace tamaya::world {

class TextObject : public RenderObject {
 public:
  static constexpr auto kClass = kTextClass;

  TextObject() : RenderObject(ObjectType::Text) { addClass(kClass); }

  std::u16string text;
  assets::TextStyle style;
  // What scaling and turning pivot on, unless it is the text's own centre.
  draw::Vec2 pivot;
  bool pivotsOnCentre = true;
  // Kept here by whoever lays the text out.
  mutable std::shared_ptr<Attachment> layout;
};

}  // namespace tamaya::world
