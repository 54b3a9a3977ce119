#pragma once

#include "canvas.hpp"

// Letters as strokes, so that no picture depends on an installed font.
namespace tamaya::stock_art {

Canvas digitSheet();

// 玉屋 (Tamaya) in brush strokes, running downwards from the origin: 100 wide and 210 high.
void drawKanji(Canvas& canvas, const Paint& paint);

// TAMAYA in capitals, centred on the origin: 130 wide and 14 high.
void drawWordmark(Canvas& canvas, const Paint& paint);

}  // namespace tamaya::stock_art
