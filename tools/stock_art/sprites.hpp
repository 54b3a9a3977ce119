#pragma once

#include "canvas.hpp"

// The small sheets. Games sample them by rectangle, so each cell lies where the stock file has it.
namespace tamaya::stock_art {

// A ring of sparks in 64 x 64, for additive drawing.
Canvas burst(Colour colour);

Canvas effectSheet();
Canvas itemSheet();
Canvas bossBarSheet();

// A band of ornaments that repeats across, to be bent into a ring.
Canvas magicCircleBand();

Canvas playerShotSheet();

// Rippling light that repeats both ways.
Canvas playerSpellTile();

// Danmakufu has no such sheet. Tamaya_Drawing.txt names its cells.
Canvas festivalSheet();

}  // namespace tamaya::stock_art
