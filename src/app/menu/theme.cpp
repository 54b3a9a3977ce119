#include "app/menu/theme.hpp"

#include <tamaya/draw/image_file.hpp>

namespace tamaya::app {

void paintCursor(Canvas& canvas, draw::Rect row) {
  canvas.fill(row, {150, 84, 150, 150}, {96, 56, 140, 150});
  canvas.fill({row.x, row.y, 3, row.height}, kGold);
}

void paintScrollBar(Canvas& canvas, draw::Rect track, int firstRow, int rowsInView, int rows) {
  constexpr int kLeastLength = 12;
  if (rows <= rowsInView) return;
  const int length = std::max(track.height * rowsInView / rows, kLeastLength);
  canvas.fill(
      {track.x, track.y + (track.height - length) * firstRow / (rows - rowsInView), track.width, length},
      kFaintInk);
}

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
