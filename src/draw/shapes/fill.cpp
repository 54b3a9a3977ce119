#include <algorithm>
#include <cmath>

#include "draw/shapes/mitre.hpp"
#include "draw/shapes/tessellator.hpp"
#include "draw/shapes/triangulate.hpp"

namespace tamaya::draw {
namespace {

/// Positive if the polygon is clockwise.
float signedArea(std::span<const Vec2> corners) {
  float twice = 0;
  for (std::size_t i = 2; i < corners.size(); ++i) {
    twice += cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
  }
  return twice / 2;
}

float longestExtent(std::span<const Vec2> corners) {
  Vec2 least = corners[0];
  Vec2 most = corners[0];
  for (const Vec2 corner : corners) {
    least = {std::min(least.x, corner.x), std::min(least.y, corner.y)};
    most = {std::max(most.x, corner.x), std::max(most.y, corner.y)};
  }
  return std::max(most.x - least.x, most.y - least.y);
}

}  // namespace

void Tessellator::fill(std::span<const Vec2> corners, Color color) {
  keepDistinct(corners, true, toScreen_, kLeastStepInPixels);
  const float area = signedArea(points_);
  if (!(std::abs(area) > 0)) {
    return;
  }
  if (area < 0) {
    std::reverse(points_.begin(), points_.end());
  }
  const std::size_t first = out_.vertices.size();
  const std::size_t count = points_.size();
  if (!smooth_) {
    for (const Vec2 corner : points_) {
      out_.vertices.push_back({corner, color});
    }
    fillInside(first);
    return;
  }

  // A shape thinner than a pixel has no room for half the fringe, and is made fainter instead.
  const float thickness = std::min(1.0F, std::abs(area) / longestExtent(points_));
  const Color inside = fade(color, 2 * thickness / (1 + thickness));
  out_.vertices.resize(first + 2 * count);
  Vec2 before = unitOf(points_.front() - points_.back());
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t next = i + 1 < count ? i + 1 : 0;
    const Vec2 after = unitOf(points_[next] - points_[i]);
    const Vec2 outward = cappedMitre(before, after);
    out_.vertices[first + i] = {points_[i] - outward * (thickness / 2), inside};
    out_.vertices[first + count + i] = {points_[i] + outward / 2, fade(color, 0)};
    addQuad(first + i, first + count + i, first + count + next, first + next);
    before = after;
  }
  fillInside(first);
}

void Tessellator::fillInside(std::size_t firstVertex) {
  const auto base = static_cast<std::uint32_t>(firstVertex);
  if (isConvex(points_)) {
    for (std::uint32_t i = 2; i < points_.size(); ++i) {
      out_.indices.insert(out_.indices.end(), {base, base + i - 1, base + i});
    }
    return;
  }
  // Moving the corners in to make room for the fringe could turn thin triangles over, so the moved ones are
  // triangulated, unless the move has tangled them.
  std::vector<Vec2> moved(points_.size());
  for (std::size_t i = 0; i < moved.size(); ++i) {
    moved[i] = out_.vertices[firstVertex + i].position;
  }
  const std::size_t indexCount = out_.indices.size();
  if (!std::all_of(moved.begin(), moved.end(), isFinite) || !triangulate(moved, base, out_.indices)) {
    out_.indices.resize(indexCount);
    triangulate(points_, base, out_.indices);
  }
}

}  // namespace tamaya::draw
