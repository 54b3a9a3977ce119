#pragma once

#include <tamaya/draw/command.hpp>
#include <tamaya/draw/vertex.hpp>

#include <algorithm>
#include <bit>
#include <cmath>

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

/// A position on the screen, before the division by w.
struct Homogeneous {
  static Homogeneous of(draw::Vec4 position, draw::Rect viewport) {
    const double w = position.w;
    return {(w + position.x) * viewport.width / 2 + w * viewport.x,
            (w - position.y) * viewport.height / 2 + w * viewport.y, position.z, w};
  }

  [[nodiscard]] bool isProjectable() const { return w > 1e-100; }
  [[nodiscard]] bool needsNoClipping() const {
    return isProjectable() && w < HUGE_VAL && z >= 0 && z <= w && std::abs(x) <= kGuardBand * w &&
           std::abs(y) <= kGuardBand * w;
  }

  [[nodiscard]] ScreenVertex projected(draw::Vec2 uv, float visibility, draw::Color color) const {
    const double rhw = 1 / w;
    const auto place = [&](double part) {
      return snap(static_cast<float>(std::clamp<double>(part * rhw, -kGuardBand, kGuardBand)));
    };
    return {place(x),
            place(y),
            usableDepth(static_cast<float>(z * rhw)),
            usableRhw(static_cast<float>(rhw)),
            uv.x,
            uv.y,
            visibility,
            std::bit_cast<std::array<std::uint8_t, 4>>(color)};
  }

  double x;
  double y;
  double z;
  double w;
};

}  // namespace tamaya::render
