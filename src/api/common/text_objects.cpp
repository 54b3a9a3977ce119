#include <numeric>

#include "api/families.hpp"
#include "api/parameters.hpp"
#include "assets/assets.hpp"
#include "world/text_object.hpp"

namespace tamaya::api {
namespace {

using world::TextObject;

}  // namespace

void addTextObjects(script::Library& library) {
  library.add(
      "InstallFont(path)", "Makes a font file's faces available by name, and tells whether that worked.",
      [](Script& script, const std::string& path) { return script.session.assets.fonts.install(path); });
  library.add("ObjText_Create()", "Makes a text object, and gives its ID.",
              [](Script& script) { return script.createActive<TextObject>().id(); });
  library.add("ObjText_SetText(object, text)", "Sets the text.",
              [](TextObject& object, std::u16string text) { object.text = std::move(text); });
  library.add("ObjText_SetFontType(object, name)", "Chooses the font by name.",
              [](TextObject& object, std::u16string name) { object.style.font = std::move(name); });
  library.add("ObjText_SetFontSize(object, size)", "Sets the height of a line's cell.",
              [](TextObject& object, int size) { object.style.size = size; });
  library.add("ObjText_SetFontBold(object, on)", "Whether the text is bold.",
              [](TextObject& object, bool isOn) { object.style.bold = isOn; });
  library.add("ObjText_SetFontColorTop(object, red, green, blue)",
              "Sets the colour at the top of each glyph.",
              [](TextObject& object, int red, int green, int blue) {
                object.style.paint.top = world::opaque(red, green, blue);
              });
  library.add("ObjText_SetFontColorBottom(object, red, green, blue)",
              "Sets the colour at the bottom of each glyph.",
              [](TextObject& object, int red, int green, int blue) {
                object.style.paint.bottom = world::opaque(red, green, blue);
              });
  library.add(
      "ObjText_SetFontBorderType(object, type)", "Sets the BORDER_ type.", [](TextObject& object, int type) {
        const bool isKnown = type >= 0 && type <= static_cast<int>(assets::Border::Shadow);
        object.style.paint.border = isKnown ? static_cast<assets::Border>(type) : assets::Border::None;
      });
  library.add("ObjText_SetFontBorderWidth(object, width)", "Sets the border's width.",
              [](TextObject& object, int width) { object.style.paint.borderWidth = width; });
  library.add("ObjText_SetFontBorderColor(object, red, green, blue)", "Sets the border's colour.",
              [](TextObject& object, int red, int green, int blue) {
                object.style.paint.borderColor = world::opaque(red, green, blue);
              });
  library.add("ObjText_SetMaxWidth(object, width)", "Sets where lines wrap, and what they are aligned in.",
              [](TextObject& object, int width) { object.style.maxWidth = width; });
  library.add("ObjText_SetMaxHeight(object, height)", "Sets the height past which lines are dropped.",
              [](TextObject& object, int height) { object.style.maxHeight = height; });
  library.add("ObjText_SetLinePitch(object, gap)", "Sets the gap between lines.",
              [](TextObject& object, int gap) { object.style.linePitch = gap; });
  library.add("ObjText_SetSidePitch(object, gap)", "Sets the gap between characters.",
              [](TextObject& object, int gap) { object.style.sidePitch = gap; });
  library.add("ObjText_SetHorizontalAlignment(object, alignment)", "Sets the ALIGNMENT_.",
              [](TextObject& object, int alignment) {
                object.style.alignment = static_cast<assets::Alignment>(world::channel(alignment));
              });
  library.add("ObjText_SetSyntacticAnalysis(object, on)", "Whether tags such as [r] are obeyed.",
              [](TextObject& object, bool isOn) { object.style.readsTags = isOn; });
  library.add("ObjText_SetVertexColor(object, alpha, red, green, blue)", "Tints the whole text.",
              [](TextObject& object, int alpha, int red, int green, int blue) {
                object.color = world::opaque(red, green, blue);
                object.color.a = world::channel(alpha);
              });
  library.add("ObjText_SetTransCenter(object, x, y)",
              "Sets the pivot of scaling and turning, for when it is not automatic.",
              [](TextObject& object, float x, float y) {
                object.pivot = {x, y};
              });
  library.add("ObjText_SetAutoTransCenter(object, on)", "Whether the text's centre is its pivot.",
              [](TextObject& object, bool isOn) { object.pivotsOnCentre = isOn; });

  library.add("ObjText_GetTextLength(object)", "The length in half-width characters.",
              [](Script& script, TextObject& object) {
                return script.session.screen.measure(object).halfWidthLength;
              });
  library.add("ObjText_GetTextLengthCU(object)", "The count of characters that are shown.",
              [](Script& script, TextObject& object) {
                const std::vector<int> lengths = script.session.screen.measure(object).lineLengths;
                return std::accumulate(lengths.begin(), lengths.end(), 0);
              });
  library.add(
      "ObjText_GetTextLengthCUL(object)", "The count of characters in each line.",
      [](Script& script, TextObject& object) { return script.session.screen.measure(object).lineLengths; });
  library.add("ObjText_GetTotalWidth(object)", "The text's width in pixels.",
              [](Script& script, TextObject& object) { return script.session.screen.measure(object).width; });
  library.add(
      "ObjText_GetTotalHeight(object)", "The text's height in pixels.",
      [](Script& script, TextObject& object) { return script.session.screen.measure(object).height; });
}

}  // namespace tamaya::api
