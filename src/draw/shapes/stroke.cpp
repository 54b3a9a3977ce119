#include <algorithm>
#include <cmath>

#include "draw/shapes/curves.hpp"
#include "draw/shapes/mitre.hpp"
#include "draw/shapes/tessellator.hpp"

namespace tamaya::draw {
namespace {

/// A line with more dashes than this is drawn solid: they would be far off the screen or too fine to see.
/// A dash with round caps counts once for each piece of a cap.
constexpr double kMostDashes = 65536;

}  // namespace

void Tessellator::stroke(std::span<const Vec2> points, bool closed, const Stroke& stroke, Color color) {
  if (!(stroke.width > 0)) {
    return;
  }
  keepDistinct(points, closed, {}, kLeastStepInPixels * pixel_);
  if (stroke.gap > 0 && stroke.dash >= 0 && points_.size() > 1) {
    strokeDashes(closed, stroke, color);
  } else {
    strokeSolid(closed && points_.size() > 2, stroke, color);
  }
}

void Tessellator::strokeDashes(bool closed, const Stroke& stroke, Color color) {
  std::vector<Vec2> path = points_;
  if (closed) {
    path.push_back(path.front());
  }
  std::vector<double> distances{0};
  for (std::size_t i = 1; i < path.size(); ++i) {
    distances.push_back(distances.back() + length(path[i] - path[i - 1]));
  }
  const double total = distances.back();
  const double period = static_cast<double>(stroke.dash) + stroke.gap;
  const double phase = stroke.dashOffset - period * std::floor(stroke.dashOffset / period);
  const int cost = stroke.cap == Cap::Round ? arcPieces(stroke.width / 2, kTau / 4, tolerance_) : 1;
  if (!(total / period * cost < kMostDashes && phase >= 0 && phase <= period)) {
    strokeSolid(closed && points_.size() > 2, stroke, color);
    return;
  }

  std::vector<Vec2> dash;
  std::size_t next = 1;
  const auto walkTo = [&](double distance) {
    for (; next + 1 < path.size() && distances[next] < distance; ++next) {
      dash.push_back(path[next]);
    }
    const double share = (distance - distances[next - 1]) / (distances[next] - distances[next - 1]);
    return mix(path[next - 1], path[next], static_cast<float>(share));
  };
  for (int number = 0; number * period - phase <= total; ++number) {
    const double start = number * period - phase;
    if (start + stroke.dash < 0) {
      continue;
    }
    const Vec2 from = walkTo(std::max(start, 0.0));
    dash.assign(1, from);
    const Vec2 to = walkTo(std::min(start + stroke.dash, total));
    dash.push_back(to);
    keepDistinct(dash, false, {}, kLeastStepInPixels * pixel_);
    strokeSolid(false, stroke, color);
  }
}

void Tessellator::strokeSolid(bool closed, const Stroke& stroke, Color color) {
  const std::size_t count = points_.size();
  if (count == 0 || (count == 1 && stroke.cap == Cap::Butt)) {
    return;
  }
  const std::size_t first = out_.vertices.size();
  const auto ribAt = [&](std::size_t i) { return Rib{points_[i], {}, {}, stroke.width / 2, color}; };
  const auto stepAfter = [&](std::size_t i) {
    return count == 1 ? Vec2{1, 0} : points_[(i + 1) % count] - points_[i];
  };
  if (closed) {
    for (std::size_t i = 0; i < count; ++i) {
      addJoin(ribAt(i), stepAfter((i + count - 1) % count), stepAfter(i), stroke);
    }
  } else {
    addCap(ribAt(0), unitOf(stepAfter(0)), stroke.cap, true);
    for (std::size_t i = 1; i + 1 < count; ++i) {
      addJoin(ribAt(i), stepAfter(i - 1), stepAfter(i), stroke);
    }
    addCap(ribAt(count - 1), unitOf(stepAfter(count == 1 ? 0 : count - 2)), stroke.cap, false);
  }
  connectRibs(first, closed);
}

void Tessellator::addCap(Rib rib, Vec2 forward, Cap cap, bool atStart) {
  const Vec2 outward = atStart ? -forward : forward;
  const Vec2 left = leftOf(forward);
  if (cap == Cap::Round) {
    const int pieces = arcPieces(rib.halfWidth, kTau / 4, tolerance_);
    for (int i = 0; i <= pieces; ++i) {
      const Vec2 fromTip = polar(1, kTau / 4 * static_cast<float>(atStart ? i : pieces - i) / pieces);
      rib.left = outward * fromTip.x + left * fromTip.y;
      rib.right = outward * fromTip.x - left * fromTip.y;
      addRib(rib);
    }
    return;
  }
  rib.left = left;
  rib.right = -left;
  if (cap == Cap::Square) {
    rib.center = rib.center + outward * rib.halfWidth;
  }
  if (!smooth_) {
    addRib(rib);
    return;
  }
  const Vec2 fringe = outward * (pixelAlong(outward) / 2);
  Rib clear = rib;
  clear.center = rib.center + fringe;
  clear.color.a = 0;
  rib.center = rib.center - fringe;
  addRib(atStart ? clear : rib);
  addRib(atStart ? rib : clear);
}

void Tessellator::addJoin(Rib rib, Vec2 stepBefore, Vec2 stepAfter, const Stroke& stroke) {
  const Vec2 before = unitOf(stepBefore);
  const Vec2 after = unitOf(stepAfter);
  const float cosineSquared = std::max(0.0F, halfTurnCosineSquared(before, after));
  const Vec2 leftMitre = mitre(before, after);
  const auto add = [&](Vec2 left, Vec2 right) {
    rib.left = left;
    rib.right = right;
    addRib(rib);
  };
  // Every join looks the same where the line barely turns.
  if (rib.halfWidth * (1 / std::sqrt(cosineSquared) - 1) < tolerance_ && cosineSquared > 0.5F) {
    add(leftMitre, -leftMitre);
    return;
  }

  // The inner edges meet at a point, so that a translucent line is not drawn twice there, unless
  // that point lies beyond the end of a side.
  const float turned = std::atan2(cross(before, after), dot(before, after));
  const float side = turned > 0 ? 1.0F : -1.0F;
  const bool innerMeets =
      std::abs(dot(leftMitre, before)) * rib.halfWidth <= std::min(length(stepBefore), length(stepAfter));
  const auto addOuter = [&](Vec2 outer, bool atEnd) {
    const Vec2 inner = innerMeets ? leftMitre * -side : (atEnd ? -outer : Vec2{});
    add(side > 0 ? outer : inner, side > 0 ? inner : outer);
  };
  const Vec2 firstOuter = leftOf(before) * side;
  if (!innerMeets) {
    addOuter(firstOuter, true);
  }
  addOuter(firstOuter, false);
  if (stroke.join == Join::Miter && cosineSquared * stroke.miterLimit * stroke.miterLimit >= 1) {
    addOuter(leftMitre * side, false);
  } else if (stroke.join == Join::Round) {
    const int pieces = arcPieces(rib.halfWidth, turned, tolerance_);
    for (int i = 1; i < pieces; ++i) {
      addOuter(turn(firstOuter, polar(1, turned * static_cast<float>(i) / pieces)), false);
    }
  }
  addOuter(leftOf(after) * side, false);
  if (!innerMeets) {
    addOuter(leftOf(after) * side, true);
  }
}

}  // namespace tamaya::draw
