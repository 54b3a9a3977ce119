#include "scene/text_glyph.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <vector>

namespace tamaya::scene {
namespace {

using assets::Border;
using draw::Color;

constexpr int kOpaque = 255;
constexpr int kFar = 1 << 20;

struct Grid {
  int width;
  int height;
  int outside;
  std::vector<int> cells = std::vector<int>(static_cast<std::size_t>(width) * height, outside);

  int& at(int x, int y) { return cells[y * width + x]; }
  int get(int x, int y) const {
    return x >= 0 && y >= 0 && x < width && y < height ? cells[y * width + x] : outside;
  }
};

Grid inkOf(const assets::GlyphBitmap& glyph, int margin, int levels) {
  Grid ink{glyph.width + 2 * margin, glyph.height + 2 * margin, 0};
  for (int y = 0; y < glyph.height; ++y) {
    for (int x = 0; x < glyph.width; ++x) {
      const int level = glyph.coverage[y * glyph.width + x] * levels / (kOpaque + 1);
      ink.at(x + margin, y + margin) = kOpaque * level / (levels - 1);
    }
  }
  return ink;
}

// The Manhattan distance to the nearest ink. A shadow looks only one pixel to the right and down.
Grid distancesToInk(const Grid& ink, Border border) {
  Grid fromAbove{ink.width, ink.height, kFar};
  for (int y = 0; y < ink.height; ++y) {
    for (int x = 0; x < ink.width; ++x) {
      fromAbove.at(x, y) =
          ink.get(x, y) > 0 ? 0 : 1 + std::min(fromAbove.get(x - 1, y), fromAbove.get(x, y - 1));
    }
  }
  Grid distances = fromAbove;
  const Grid& beyond = border == Border::Full ? distances : fromAbove;
  for (int y = ink.height - 1; y >= 0; --y) {
    for (int x = ink.width - 1; x >= 0; --x) {
      distances.at(x, y) = std::min({fromAbove.get(x, y), 1 + beyond.get(x + 1, y), 1 + beyond.get(x, y + 1),
                                     2 + beyond.get(x + 1, y + 1)});
    }
  }
  return distances;
}

// The border's outermost pixels are as opaque as the ink at that distance is plentiful.
int rimAlpha(const Grid& ink, int x, int y, const assets::GlyphPaint& paint) {
  const int reach = paint.borderWidth;
  const bool isShadow = paint.border != Border::Full;
  const auto share = [&](int dx, int dy) {
    if (isShadow && std::max(dx, dy) > 1) return 0;
    return ink.get(x + dx, y + dy) / reach * (isShadow && std::max(dx, dy) >= 0 ? 1 : 2);
  };
  int sum = 0;
  for (int dx = -reach; dx <= reach; ++dx) {
    const int dy = reach - std::abs(dx);
    sum += share(dx, dy) + (dy != 0 ? share(dx, -dy) : 0);
  }
  return std::min(sum, kOpaque);
}

// `amount` out of `whole` of the way from one colour to the other; opaque.
Color mix(Color from, Color to, int amount, int whole) {
  const auto channel = [&](int a, int b) {
    return static_cast<std::uint8_t>((a * (whole - amount) + b * amount) / whole);
  };
  return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b)};
}

Color withAlpha(Color color, int alpha) {
  return {color.r, color.g, color.b, static_cast<std::uint8_t>(alpha)};
}

}  // namespace

draw::Image paintGlyph(const assets::GlyphBitmap& glyph, const assets::GlyphPaint& paint) {
  const int margin = paint.borderWidth + 1;
  const bool hasBorder = paint.border != Border::None;
  const Grid ink = inkOf(glyph, margin, paint.isFine ? 65 : 5);
  const Grid distances = hasBorder ? distancesToInk(ink, paint.border) : Grid{0, 0, kFar};

  const auto borderAlpha = [&](int x, int y) {
    const int distance = distances.get(x, y);
    if (distance == paint.borderWidth) return rimAlpha(ink, x, y, paint);
    return distance < paint.borderWidth ? kOpaque : 0;
  };
  draw::Image image(ink.width, ink.height);
  for (int y = 0; y < ink.height; ++y) {
    const Color fill =
        mix(paint.top, paint.bottom, std::clamp(y - margin, 0, glyph.height), std::max(glyph.height, 1));
    for (int x = 0; x < ink.width; ++x) {
      const int coverage = ink.get(x, y);
      if (!hasBorder) {
        image(x, y) = withAlpha(fill, coverage);
      } else if (coverage > 0) {
        image(x, y) = mix(paint.borderColor, fill, coverage, kOpaque);
      } else {
        image(x, y) = withAlpha(paint.borderColor, borderAlpha(x, y));
      }
    }
  }
  return image;
}

}  // namespace tamaya::scene
