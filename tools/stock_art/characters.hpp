#pragma once

#include "canvas.hpp"

namespace tamaya::stock_art {

// Draws a player, seen from above and centred on the origin. `sway` runs from -1 to 1.
using PlayerPainter = void (*)(Canvas& canvas, double sway);

void drawGoldfish(Canvas& canvas, double sway);
void drawPaperCrane(Canvas& canvas, double sway);
void drawFirefly(Canvas& canvas, double sway);

// Rows for going straight, right and left, each with four frames, and the burst of being hit.
Canvas playerSheet(PlayerPainter painter);
Canvas playerCutIn(PlayerPainter painter);

// The examples' boss, a fox who makes fireworks: eight frames of 128 x 128 in two rows.
Canvas foxSheet();
Canvas foxPortrait();

// The fox in four cells of 64 x 64: twice at rest, then going left and going right.
Canvas smallFoxSheet();

}  // namespace tamaya::stock_art
