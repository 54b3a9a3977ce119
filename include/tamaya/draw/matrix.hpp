#pragma once

#include <tamaya/draw/geometry.hpp>

#include <array>

namespace tamaya::draw {

/// A left-handed transform, laid out as Direct3D's: points are row vectors, so `a * b` does `a`
/// first, and the translation is in the last row. Angles are in radians.
struct Mat4 {
  std::array<Vec4, 4> rows{{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}};

  static Mat4 translation(Vec3 offset);
  static Mat4 scaling(Vec3 factors);
  static Mat4 rotationX(float angle);
  static Mat4 rotationY(float angle);
  static Mat4 rotationZ(float angle);
  static Mat4 lookAt(Vec3 eye, Vec3 focus, Vec3 up = {0, 1, 0});
  /// Both projections map the depths from `nearZ` to `farZ` onto 0 to 1.
  static Mat4 perspective(float verticalFieldOfView, float aspect, float nearZ, float farZ);
  static Mat4 orthographic(float left, float right, float bottom, float top, float nearZ, float farZ);

  [[nodiscard]] Mat4 inverse() const;
  [[nodiscard]] Mat4 transposed() const;

  friend constexpr bool operator==(const Mat4&, const Mat4&) = default;
};

constexpr Vec4 operator*(Vec4 v, const Mat4& m) {
  const auto& r = m.rows;
  return {v.x * r[0].x + v.y * r[1].x + v.z * r[2].x + v.w * r[3].x,
          v.x * r[0].y + v.y * r[1].y + v.z * r[2].y + v.w * r[3].y,
          v.x * r[0].z + v.y * r[1].z + v.z * r[2].z + v.w * r[3].z,
          v.x * r[0].w + v.y * r[1].w + v.z * r[2].w + v.w * r[3].w};
}

/// Transforms a point, without dividing by w.
constexpr Vec4 operator*(Vec3 point, const Mat4& m) { return Vec4{point.x, point.y, point.z, 1} * m; }

constexpr Mat4 operator*(const Mat4& first, const Mat4& second) {
  const auto& r = first.rows;
  return {{{r[0] * second, r[1] * second, r[2] * second, r[3] * second}}};
}

}  // namespace tamaya::draw
