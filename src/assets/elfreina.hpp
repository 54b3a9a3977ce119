#pragma once

#include <string_view>

#include "assets/mesh.hpp"

namespace tamaya::assets {

/// Reads Elfreina's text format, with its bones and their animations. Throws DamagedAsset.
Mesh parseElem(std::string_view bytes, const MeshPictureLoader& loadPicture);

}  // namespace tamaya::assets
