#pragma once

#include <string>

#include "canvas.hpp"

// Three views of one table, which holds the stock shots' IDs, names and rectangles.
namespace tamaya::stock_art {

Canvas shotSheet();
std::string shotData();
std::string shotConstants();

}  // namespace tamaya::stock_art
