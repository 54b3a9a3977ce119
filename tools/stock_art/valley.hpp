#pragma once

#include <string>

#include "canvas.hpp"

// The stock background: a river between wooded hills.
namespace tamaya::stock_art {

// Metasequoia text for a tile of 1000 x 1000 that joins itself along z.
std::string valleyMesh();

Canvas waterTile();

// Stars and far hills in the top left 384 x 192, fading out downwards to meet the fog.
Canvas valleySky();

// The two layers behind a spell card. The second is added to the first.
Canvas spellGroundTile();
Canvas spellLightTile();

}  // namespace tamaya::stock_art
