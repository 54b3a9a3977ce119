#include "api/parameters.hpp"
#include "api/ph3sx/system/conversions.hpp"
#include "api/ph3sx/system/families.hpp"
#include "world/text_object.hpp"

namespace tamaya::api::ph3sx::system {
namespace {

using world::TextObject;

// The values are those of the ALIGNMENT_ constants.
enum Alignment { kRight = 1, kCenter, kBottom = 4 };

// The original adds it to whole numbers, and rounds each sum down.
int pitchOf(double stated) { return truncated(std::floor(stated)); }

}  // namespace

void addTextObjects(script::Library& library) {
  library.replace("ObjText_Create()", "Makes a text object, and gives its ID.", [](Script& script) {
    auto& text = script.createActive<TextObject>();
    text.style.maxWidth = text.style.maxHeight = 0;
    text.style.paint.isFine = text.style.hasRichTags = text.style.ignoresEmptyLimits = true;
    return text.id();
  });
  library.add("ObjText_GetText(object)", "The text, with its tags.",
              [](TextObject& object) { return object.text; });
  library.add("ObjText_SetFontWeight(object, weight)", "Sets the weight, from 0 to 1000. Above 550 is bold.",
              [](TextObject& object, int weight) {
                object.style.bold = weight >= assets::TextStyle::kLeastBoldWeight;
              });
  library.add("ObjText_SetFontCharacterSet(object, set)",
              "Has no effect: any font that has a character supplies it.",
              [](TextObject& /*object*/, int /*set*/) {});
  library.add("ObjText_SetFontColorTop(object, hex)", "Sets the colour at the top of each glyph to 0xRRGGBB.",
              [](TextObject& object, std::int64_t hex) { object.style.paint.top = opaqueFromHex(hex); });
  library.add("ObjText_SetFontColorBottom(object, hex)",
              "Sets the colour at the bottom of each glyph to 0xRRGGBB.",
              [](TextObject& object, std::int64_t hex) { object.style.paint.bottom = opaqueFromHex(hex); });
  library.add(
      "ObjText_SetFontBorderColor(object, hex)", "Sets the border's colour to 0xRRGGBB.",
      [](TextObject& object, std::int64_t hex) { object.style.paint.borderColor = opaqueFromHex(hex); });
  library.add("ObjText_SetVertexColor(object, hex)", "Tints the whole text with 0xAARRGGBB.",
              [](TextObject& object, std::int64_t hex) { object.color = fromHex(hex); });
  library.replace("ObjText_SetSidePitch(object, gap)", "Sets the gap between characters.",
                  [](TextObject& object, double gap) { object.style.sidePitch = pitchOf(gap); });
  library.add("ObjText_SetFixedWidth(object, width)",
              "Makes every character advance by this much. 0 undoes that.",
              [](TextObject& object, double width) { object.style.fixedWidth = truncated(width); });
  library.replace("ObjText_SetHorizontalAlignment(object, alignment)",
                  "Sets ALIGNMENT_LEFT, _RIGHT or _CENTER, within the greatest width.",
                  [](TextObject& object, int alignment) {
                    object.style.alignment = alignment == kRight    ? assets::Alignment::Right
                                             : alignment == kCenter ? assets::Alignment::Center
                                                                    : assets::Alignment::Left;
                  });
  library.add("ObjText_SetVerticalAlignment(object, alignment)",
              "Sets ALIGNMENT_TOP, _BOTTOM or _CENTER, within the greatest height.",
              [](TextObject& object, int alignment) {
                using assets::VerticalAlignment;
                object.style.verticalAlignment = alignment == kBottom   ? VerticalAlignment::Bottom
                                                 : alignment == kCenter ? VerticalAlignment::Center
                                                                        : VerticalAlignment::Top;
              });
  library.convertResults(Value::Kind::Real, {"ObjText_GetTotalWidth", "ObjText_GetTotalHeight"});
}

}  // namespace tamaya::api::ph3sx::system
