#pragma once

#include <tamaya/draw/geometry.hpp>

#include <algorithm>
#include <cmath>

namespace tamaya::window {

/// The largest rectangle of the picture's shape that fits the window, in its middle.
/// With `inWholeSteps` it is a whole multiple of the picture, unless the window is too small for that.
inline draw::Rect letterbox(int pictureWidth, int pictureHeight, int windowWidth, int windowHeight,
                            bool inWholeSteps = false) {
  if (pictureWidth <= 0 || pictureHeight <= 0) {
    return {};
  }
  double scale = std::min(static_cast<double>(windowWidth) / pictureWidth,
                          static_cast<double>(windowHeight) / pictureHeight);
  if (inWholeSteps && scale > 1) {
    scale = std::floor(scale);
  }
  const auto width = static_cast<int>(std::lround(pictureWidth * scale));
  const auto height = static_cast<int>(std::lround(pictureHeight * scale));
  return {(windowWidth - width) / 2, (windowHeight - height) / 2, width, height};
}

}  // namespace tamaya::window
