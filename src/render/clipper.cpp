#include "render/clipper.hpp"

#include <algorithm>
#include <cmath>

namespace tamaya::render {

void Clipper::add(const draw::Vertex& vertex) {
  const double w = 1.0 / usableRhw(vertex.rhw);
  const auto [x, y] = vertex.position;
  const auto [r, g, b, a] = vertex.color;
  corners_[size_++] = {
      x * w,   y * w,  usableDepth(vertex.z) * w, w, vertex.uv.x, vertex.uv.y, 1, 1.0 * r, 1.0 * g,
      1.0 * b, 1.0 * a};
}

void Clipper::add(const draw::ClipVertex& vertex, draw::Rect viewport) {
  const auto [x, y, z, w] = Homogeneous::of(vertex.position, viewport);
  const auto [r, g, b, a] = vertex.color;
  corners_[size_++] = {x,       y,       z,       w,      vertex.uv.x, vertex.uv.y, vertex.visibility,
                       1.0 * r, 1.0 * g, 1.0 * b, 1.0 * a};
}

void Clipper::cut(Part part, double sign, double limit) {
  const auto distance = [&](const Corner& corner) { return sign * corner[part] + limit * corner[W]; };
  const auto isInside = [&](const Corner& corner) { return distance(corner) >= 0; };
  if (std::all_of(corners_.begin(), corners_.begin() + size_, isInside)) return;

  Corners kept;
  std::size_t count = 0;
  const auto keep = [&](const Corner& corner) {
    // Rounding can dent a sliver, and so give it more corners than a convex polygon has.
    if (count < kept.size()) kept[count++] = corner;
  };
  for (std::size_t i = 0; i < size_; ++i) {
    const Corner& here = corners_[i];
    const Corner& next = corners_[(i + 1) % size_];
    if (isInside(here)) keep(here);
    const bool closesALine = size_ == 2 && i == 1;
    if (isInside(here) == isInside(next) || closesALine) continue;
    // Always from the inside outward, so that neighbours cut a shared edge at the same point.
    const Corner& inner = isInside(here) ? here : next;
    const Corner& outer = isInside(here) ? next : here;
    const double t = distance(inner) / (distance(inner) - distance(outer));
    Corner crossing;
    for (std::size_t k = 0; k < PartCount; ++k) crossing[k] = inner[k] + (outer[k] - inner[k]) * t;
    crossing[part] = -sign * limit * crossing[W];
    keep(crossing);
  }
  size_ = size_ >= 3 && count < 3 ? 0 : count;
  std::copy_n(kept.begin(), size_, corners_.begin());
}

void Clipper::finish(Polygon& result) {
  result.size = 0;
  const auto isFinite = [](const Corner& c) { return std::isfinite(c[X] + c[Y] + c[Z] + c[W]); };
  if (!std::all_of(corners_.begin(), corners_.begin() + size_, isFinite)) return;
  cut(Z, 1, 0);
  cut(Z, -1, 1);
  for (const Part axis : {X, Y}) {
    cut(axis, 1, kGuardBand);
    cut(axis, -1, kGuardBand);
  }
  for (std::size_t i = 0; i < size_; ++i) {
    const Corner& corner = corners_[i];
    const Homogeneous place{corner[X], corner[Y], corner[Z], corner[W]};
    if (!place.isProjectable()) return;
    const auto number = [&](Part part) { return static_cast<float>(corner[part]); };
    const auto byte = [&](Part part) { return static_cast<std::uint8_t>(std::lrint(corner[part])); };
    result.corners[i] = place.projected({number(U), number(V)}, number(Visibility),
                                        {byte(Red), byte(Green), byte(Blue), byte(Alpha)});
  }
  result.size = size_;
}

}  // namespace tamaya::render
