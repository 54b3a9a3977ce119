#pragma once

#include <tamaya/draw/image.hpp>

#include <string>
#include <string_view>

namespace tamaya::assets {

/// As draw::decodeImage, but throws DamagedAsset.
draw::Image decodeImage(std::string_view bytes);

/// Uncompressed, with 24 bits: alpha is dropped.
std::string encodeBmp(const draw::Image& image);

}  // namespace tamaya::assets
