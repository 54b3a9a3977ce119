#pragma once

#include "canvas.hpp"

namespace tamaya::stock_art {

// The player, seen from above and centred on the origin. `sway` runs from -1 to 1.
void drawGoldfish(Canvas& canvas, double sway);

// Rows for swimming straight, right and left, each with four frames, and the burst of being hit.
Canvas playerSheet();

// The examples' boss, a fox who makes fireworks: eight frames of 128 x 128 in two rows.
Canvas foxSheet();
Canvas foxPortrait();

}  // namespace tamaya::stock_art
