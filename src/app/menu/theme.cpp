#include "app/menu/theme.hpp"

#include <tamaya/draw/image_file.hpp>

namespace tamaya::app {

// A game's own files of these names are not used: text may not be readable on them.
Theme::Theme(const std::filesystem::path& stockFolder)
    : backdrop_(draw::loadTexture(stockFolder / "resource/img/System_ScriptSelect_Background.png")),
      defaultPicture_(draw::loadTexture(stockFolder / "resource/img/System_Title_Background.png")) {}

void Theme::paintPage(Canvas& canvas, std::u16string_view heading, draw::Color color,
                      std::u16string_view aside, std::u16string_view hints) const {
  constexpr int kHalf = kBody.width / 2;
  canvas.picture(backdrop_, Canvas::kBounds);
  canvas.fill(Canvas::kBounds, {6, 6, 20, 90});
  canvas.label(heading, {kMargin, 16, kHalf, 40}, {.size = 32, .color = color, .bold = true});
  canvas.label(aside, {kMargin + kHalf, 29, kHalf, 24}, {.size = 16, .color = kInk, .alignsRight = true});
  canvas.label(hints, {kMargin, 448, kBody.width, 22}, {.color = kFaintInk});
}

}  // namespace tamaya::app
