#pragma once

#include <tamaya/draw/command.hpp>
#include <tamaya/draw/vertex.hpp>

#include "render/screen_shapes.hpp"

namespace tamaya::render {

/// Cuts a point, a line or a convex polygon to the guard band and the depth range, and projects it.
class Clipper {
 public:
  void add(const draw::Vertex& vertex);
  void add(const draw::ClipVertex& vertex, draw::Rect viewport);

  /// Gives no corners if nothing is left, or if a position was not finite.
  void finish(Polygon& result);

 private:
  /// Homogeneous screen coordinates, then everything that is interpolated.
  enum Part : std::size_t { X, Y, Z, W, U, V, Visibility, Red, Green, Blue, Alpha, PartCount };
  using Corner = std::array<double, PartCount>;
  using Corners = std::array<Corner, std::tuple_size_v<decltype(Polygon::corners)>>;

  /// Keeps what has `sign * part + limit * w >= 0`.
  void cut(Part part, double sign, double limit);

  Corners corners_;
  std::size_t size_ = 0;
};

/// Direct3D leaves other values undefined.
inline float usableRhw(float rhw) { return rhw > 1e-30F && rhw < 1e30F ? rhw : 1; }

/// Screen vertices are not clipped by depth.
inline float usableDepth(float z) { return z > 0 ? std::min(z, 1.0F) : 0; }

}  // namespace tamaya::render
