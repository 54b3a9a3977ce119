#pragma once

#include "canvas.hpp"
#include "characters.hpp"

// Pictures that fill the 640 x 480 screen.
namespace tamaya::stock_art {

Canvas titleScreen();
Canvas scriptSelectScreen();

// What surrounds the playing field, with room for the score on the right.
Canvas stageFrame();

Canvas playerPortrait(PlayerPainter painter);

}  // namespace tamaya::stock_art
