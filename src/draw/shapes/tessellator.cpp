#include "draw/shapes/tessellator.hpp"

#include <algorithm>
#include <cmath>

#include "draw/shapes/mitre.hpp"

namespace tamaya::draw {
namespace {

constexpr float kRibsPerRibbon = 16;
constexpr float kFinestGapInPixels = 12;

}  // namespace

Tessellator::Tessellator(Mesh& out, std::vector<Vec2>& scratch, const Transform& toScreen, bool smooth,
                         float tolerance)
    : out_(out),
      points_(scratch),
      toScreen_(toScreen),
      smooth_(smooth),
      pixel_(1 / toScreen.scale()),
      tolerance_(tolerance) {}

void Tessellator::keepDistinct(std::span<const Vec2> points, bool closed, const Transform& transform,
                               float leastStep) {
  const auto apart = [&](Vec2 a, Vec2 b) { return dot(a - b, a - b) > leastStep * leastStep; };
  points_.clear();
  for (const Vec2 given : points) {
    const Vec2 point = transform.point(given);
    if (isFinite(point) && (points_.empty() || apart(point, points_.back()))) {
      points_.push_back(point);
    }
  }
  while (closed && points_.size() > 1 && !apart(points_.front(), points_.back())) {
    points_.pop_back();
  }
}

float Tessellator::pixelAlong(Vec2 normal) const {
  if (toScreen_.keepsShape() || normal == Vec2{}) {
    return pixel_;
  }
  return length(toScreen_.vector(perpendicular(unitOf(normal)))) /
         std::abs(cross(toScreen_.xAxis, toScreen_.yAxis));
}

void Tessellator::addRib(const Rib& rib) {
  const auto add = [&](Vec2 side, float distance, Color color, float v) {
    out_.vertices.push_back({toScreen_.point(rib.center + side * distance), color, {rib.u, v}});
  };
  if (!smooth_) {
    add(rib.left, rib.halfWidth, rib.color, 0);
    add(rib.right, rib.halfWidth, rib.color, 1);
    return;
  }
  // A line thinner than a pixel is drawn a pixel wide, and fainter.
  const float fringe = pixelAlong(rib.left) / 2;
  const float half = std::max(rib.halfWidth, fringe);
  const Color core = rib.halfWidth < fringe ? fade(rib.color, rib.halfWidth / fringe) : rib.color;
  const Color clear{core.r, core.g, core.b, 0};
  const float inset = fringe / (2 * half);
  add(rib.left, half + fringe, clear, 0);
  add(rib.left, half - fringe, core, inset);
  add(rib.right, half - fringe, core, 1 - inset);
  add(rib.right, half + fringe, clear, 1);
}

void Tessellator::connectRibs(std::size_t firstVertex, bool closed) {
  const std::size_t perRib = smooth_ ? 4 : 2;
  const auto connect = [&](std::size_t from, std::size_t to) {
    for (std::size_t i = 0; i + 1 < perRib; ++i) {
      addQuad(from + i, to + i, to + i + 1, from + i + 1);
    }
  };
  const std::size_t end = out_.vertices.size();
  for (std::size_t rib = firstVertex + perRib; rib < end; rib += perRib) {
    connect(rib - perRib, rib);
  }
  if (closed && end > firstVertex) {
    connect(end - perRib, firstVertex);
  }
}

void Tessellator::addQuad(std::size_t a, std::size_t b, std::size_t c, std::size_t d) {
  for (const std::size_t corner : {a, b, c, a, c, d}) {
    out_.indices.push_back(static_cast<std::uint32_t>(corner));
  }
}

void Tessellator::ribbon(std::span<const Vec2> points, const RibbonShape& shape) {
  keepDistinct(points, false, {}, kLeastStepInPixels * pixel_);
  if (points_.size() < 2) {
    return;
  }
  float total = 0;
  for (std::size_t i = 1; i < points_.size(); ++i) {
    total += length(points_[i] - points_[i - 1]);
  }
  const float period = shape.textureLength > 0 ? shape.textureLength : total;
  const std::size_t first = out_.vertices.size();
  const auto addRibAt = [&](Vec2 center, Vec2 left, float distance) {
    const float along = distance / total;
    addRib({center, left, -left, std::max(0.0F, shape.width(along) * shape.widthFactor / 2),
            shape.color(along) * shape.tint, distance / period});
  };
  // The curves are read only at ribs, so a long side gets some between its ends.
  const float longestGap = std::max(total / kRibsPerRibbon, kFinestGapInPixels * pixel_);

  float travelled = 0;
  Vec2 direction = unitOf(points_[1] - points_[0]);
  Vec2 left = leftOf(direction);
  addRibAt(points_[0], left, 0);
  for (std::size_t i = 1; i < points_.size(); ++i) {
    const Vec2 nextDirection = i + 1 < points_.size() ? unitOf(points_[i + 1] - points_[i]) : direction;
    const Vec2 nextLeft = cappedMitre(direction, nextDirection);
    const float side = length(points_[i] - points_[i - 1]);
    const int pieces = side > longestGap ? static_cast<int>(std::ceil(side / longestGap)) : 1;
    for (int piece = 1; piece < pieces; ++piece) {
      const float share = static_cast<float>(piece) / static_cast<float>(pieces);
      addRibAt(mix(points_[i - 1], points_[i], share), mix(left, nextLeft, share), travelled + side * share);
    }
    travelled += side;
    addRibAt(points_[i], nextLeft, travelled);
    direction = nextDirection;
    left = nextLeft;
  }
  connectRibs(first, false);
}

}  // namespace tamaya::draw
