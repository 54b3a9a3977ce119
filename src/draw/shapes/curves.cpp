#include "draw/shapes/curves.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace tamaya::draw {
namespace {

/// Enough for a circle as large as the largest target, at the default tolerance.
constexpr float kMostPieces = 1024;

int wholePieces(float pieces) {
  return pieces > 1 ? static_cast<int>(std::ceil(std::min(pieces, kMostPieces))) : 1;
}

}  // namespace

int arcPieces(float radius, float sweep, float tolerance) {
  // A chord over the angle a strays by r a^2 / 8. Even the least circle gets eight.
  const float step = std::min(kTau / 8, std::sqrt(8 * tolerance / std::abs(radius)));
  return wholePieces(std::abs(sweep) / std::max(kTau / kMostPieces, step));
}

void appendArc(std::vector<Vec2>& path, Vec2 center, Vec2 radii, float from, float sweep, float tolerance) {
  const int pieces = arcPieces(std::max(std::abs(radii.x), std::abs(radii.y)), sweep, tolerance);
  for (int i = 0; i <= pieces; ++i) {
    const Vec2 unit = polar(1, from + sweep * static_cast<float>(i) / static_cast<float>(pieces));
    path.push_back(center + Vec2{unit.x * radii.x, unit.y * radii.y});
  }
}

void appendBezier(std::vector<Vec2>& path, Vec2 from, Vec2 control1, Vec2 control2, Vec2 to,
                  float tolerance) {
  // Wang's bound on the pieces of a cubic.
  const float bend = std::max(length(from - control1 * 2 + control2), length(control1 - control2 * 2 + to));
  const int pieces = wholePieces(std::sqrt(0.75F * bend / tolerance));
  for (int i = 1; i <= pieces; ++i) {
    const float t = static_cast<float>(i) / static_cast<float>(pieces);
    const float s = 1 - t;
    path.push_back(from * (s * s * s) + control1 * (3 * s * s * t) + control2 * (3 * s * t * t) +
                   to * (t * t * t));
  }
}

void appendSpline(std::vector<Vec2>& path, std::span<const Vec2> points, float tolerance) {
  std::vector<Vec2> knots;
  std::copy_if(points.begin(), points.end(), std::back_inserter(knots), isFinite);
  if (knots.empty()) {
    return;
  }
  const auto handle = [&](std::size_t i) {
    return (knots[std::min(i + 1, knots.size() - 1)] - knots[i == 0 ? 0 : i - 1]) / 6;
  };
  path.push_back(knots.front());
  for (std::size_t i = 1; i < knots.size(); ++i) {
    appendBezier(path, knots[i - 1], knots[i - 1] + handle(i - 1), knots[i] - handle(i), knots[i], tolerance);
  }
}

}  // namespace tamaya::draw
