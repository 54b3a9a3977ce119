#pragma once

#include <tamaya/draw/image.hpp>

#include <string>
#include <string_view>

namespace tamaya::assets {

/// PNG, JPEG, BMP or TGA, told by content. Throws DamagedAsset, also for more than 8192 x 8192 pixels.
draw::Image decodeImage(std::string_view bytes);

/// Uncompressed, with 24 bits: alpha is dropped.
std::string encodeBmp(const draw::Image& image);
/// Alpha is dropped.
std::string encodePng(const draw::Image& image);

}  // namespace tamaya::assets
