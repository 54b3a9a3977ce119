#pragma once

#include <bit>
#include <string_view>

#include "assets/picture.hpp"

namespace tamaya::assets {

struct ImageOptions {
  bool hasMipmaps = false;
  /// It is not stretched to power-of-two sides.
  bool keepsSize = false;
};

/// In which images pure black turns clear.
struct Keying {
  /// The original goes by the name as the script spells it, whatever the file holds.
  bool appliesTo(std::string_view path) const {
    return inAll || (inBmp && path.find(".bmp") != std::string_view::npos);
  }

  bool inAll = false;
  bool inBmp = true;
};

inline int powerOfTwoFrom(int size) { return static_cast<int>(std::bit_ceil(static_cast<unsigned>(size))); }

/// The slow part of making a picture.
class DecodedImage {
 public:
  /// Throws DamagedAsset.
  DecodedImage(std::string_view bytes, bool keysOutBlack);

  /// Does now what most pictures will need.
  void stretch();
  std::size_t memorySize() const { return source_.pixels().size_bytes() + stretched_.pixels().size_bytes(); }

  PicturePtr toPicture(std::string_view name, ImageOptions options) &&;

 private:
  draw::Image source_;
  /// Empty until it is needed, and if the sides are powers of two.
  draw::Image stretched_;
};

}  // namespace tamaya::assets
