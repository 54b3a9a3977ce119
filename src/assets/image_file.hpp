#pragma once

#include <tamaya/draw/image.hpp>

#include <string>
#include <string_view>

namespace tamaya::assets {

/// As draw::decodeImage, but throws DamagedAsset.
draw::Image decodeImage(std::string_view bytes);

/// As its header states. 0 for a DDS, and for what is no image.
std::size_t statedPixelCount(std::string_view bytes);

/// Uncompressed, with 24 bits: alpha is dropped.
std::string encodeBmp(const draw::Image& image);

}  // namespace tamaya::assets
