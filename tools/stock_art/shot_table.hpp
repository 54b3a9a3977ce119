#pragma once

#include <string>

#include "canvas.hpp"

// Views of the tables that hold the stock shots' IDs, names and rectangles.
namespace tamaya::stock_art {

Canvas shotSheet();
std::string shotData();
std::string shotConstants();

// 0.12m's built-in shots, and those of the players that stand in for its built-in ones.
Canvas shotSheet012m();
std::string shotData012m();
std::string playerShotData012m();

}  // namespace tamaya::stock_art
