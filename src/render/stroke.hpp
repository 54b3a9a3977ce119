#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdlib>

#include "render/screen_shapes.hpp"

namespace tamaya::render {

/// A line or a point as it is drawn: one pixel for each step along its longer axis. A pixel is lit
/// when the line leaves the diamond inside it, so the first is in and the last is out.
struct Stroke {
  /// The corners, of the polygon that it was made from, nearer to the first and the last step.
  const ScreenVertex* from = nullptr;
  const ScreenVertex* to = nullptr;
  /// The longer axis is y.
  bool steep = false;
  /// The steps, which always run towards greater coordinates. There may be none.
  int first = 0;
  int length = 0;
  /// The other coordinate, in subpixels, half a step before the first and after the last.
  int minorFrom = 0;
  int minorTo = 0;

  /// `ends` has two corners for a line, one for a point, or none.
  explicit Stroke(const Polygon& ends) {
    if (ends.size == 1) makePoint(ends.corners[0]);
    if (ends.size == 2) makeLine(ends.corners[0], ends.corners[1]);
  }

  /// The parallelogram that covers the same pixels.
  void outline(Polygon& result) const {
    const auto corner = [&](ScreenVertex vertex, int step, int minor, float side) {
      (steep ? vertex.y : vertex.x) = static_cast<float>(step) - 0.5F;
      (steep ? vertex.x : vertex.y) = static_cast<float>(minor) / kSubpixels + side;
      return vertex;
    };
    result.size = length > 0 ? 4 : 0;
    if (length == 0) return;
    result.corners[0] = corner(*from, first, minorFrom, -0.5F);
    result.corners[1] = corner(*to, first + length, minorTo, -0.5F);
    result.corners[2] = corner(*to, first + length, minorTo, 0.5F);
    result.corners[3] = corner(*from, first, minorFrom, 0.5F);
  }

 private:
  static constexpr int kHalf = kSubpixels / 2;

  static int toSubpixels(float snapped) { return static_cast<int>(snapped * kSubpixels); }

  /// Ties go to the left or upper pixel.
  static int nearestPixel(int subpixels) {
    return (subpixels + kHalf - 1) >> std::countr_zero(unsigned{kSubpixels});
  }

  /// Splits the steps at a point of a line: the first step on the side of greater coordinates.
  /// A diamond that holds the point is still ahead of the line.
  static int stepAfter(int major, int minor, bool forward) {
    const int pixel = nearestPixel(major);
    const int along = major - pixel * kSubpixels;
    const int aside = minor - nearestPixel(minor) * kSubpixels;
    const bool isPast = (forward ? along : -along) > 0;
    const bool hasLeft = isPast & (std::abs(along) + std::abs(aside) >= kHalf);
    return pixel + (hasLeft == forward);
  }

  void makePoint(const ScreenVertex& point) {
    from = to = &point;
    first = nearestPixel(toSubpixels(point.x));
    length = 1;
    minorFrom = minorTo = nearestPixel(toSubpixels(point.y)) * kSubpixels;
  }

  // Indexing stands in for branches, as a line's direction cannot be predicted.
  void makeLine(const ScreenVertex& start, const ScreenVertex& end) {
    const std::array<const ScreenVertex*, 2> ends{&start, &end};
    const std::array<std::array<int, 2>, 2> axes{
        {{toSubpixels(start.x), toSubpixels(end.x)}, {toSubpixels(start.y), toSubpixels(end.y)}}};
    steep = std::abs(axes[1][1] - axes[1][0]) > std::abs(axes[0][1] - axes[0][0]);
    const auto& major = axes[steep];
    const auto& minor = axes[!steep];
    const bool forward = major[1] > major[0];
    const std::size_t low = !forward;
    const std::size_t high = forward;
    from = ends[low];
    to = ends[high];
    first = stepAfter(major[low], minor[low], forward);
    length = std::max(stepAfter(major[high], minor[high], forward) - first, 0);
    if (length == 0) return;

    const float slope = static_cast<float>(minor[1] - minor[0]) / static_cast<float>(major[1] - major[0]);
    const auto minorBefore = [&](int step, std::size_t near) {
      return minor[near] + static_cast<int>(std::lrint(
                               static_cast<float>(step * kSubpixels - kHalf - major[near]) * slope));
    };
    minorFrom = minorBefore(first, low);
    minorTo = minorBefore(first + length, high);
  }
};

}  // namespace tamaya::render
