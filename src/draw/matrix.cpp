#include <tamaya/draw/matrix.hpp>

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/mat4x4.hpp>

namespace tamaya::draw {
namespace {

// GLM's columns, for column vectors, are our rows, for row vectors.
Mat4 fromGlm(const glm::mat4& m) {
  const auto row = [&](int i) { return Vec4{m[i].x, m[i].y, m[i].z, m[i].w}; };
  return {{{row(0), row(1), row(2), row(3)}}};
}

glm::vec3 toGlm(Vec3 v) { return {v.x, v.y, v.z}; }
glm::vec4 toGlm(Vec4 v) { return {v.x, v.y, v.z, v.w}; }
glm::mat4 toGlm(const Mat4& m) {
  return {toGlm(m.rows[0]), toGlm(m.rows[1]), toGlm(m.rows[2]), toGlm(m.rows[3])};
}

Mat4 rotation(float angle, Vec3 axis) { return fromGlm(glm::rotate(glm::mat4(1), angle, toGlm(axis))); }

}  // namespace

Mat4 Mat4::translation(Vec3 offset) { return fromGlm(glm::translate(glm::mat4(1), toGlm(offset))); }
Mat4 Mat4::scaling(Vec3 factors) { return fromGlm(glm::scale(glm::mat4(1), toGlm(factors))); }
Mat4 Mat4::rotationX(float angle) { return rotation(angle, {1, 0, 0}); }
Mat4 Mat4::rotationY(float angle) { return rotation(angle, {0, 1, 0}); }
Mat4 Mat4::rotationZ(float angle) { return rotation(angle, {0, 0, 1}); }

Mat4 Mat4::lookAt(Vec3 eye, Vec3 focus, Vec3 up) {
  return fromGlm(glm::lookAtLH(toGlm(eye), toGlm(focus), toGlm(up)));
}

Mat4 Mat4::perspective(float verticalFieldOfView, float aspect, float nearZ, float farZ) {
  // GLM asserts on the aspect, which a game's frame size decides.
  return fromGlm(glm::perspectiveLH_ZO(verticalFieldOfView, 1.0F, nearZ, farZ)) * scaling({1 / aspect, 1, 1});
}

Mat4 Mat4::orthographic(float left, float right, float bottom, float top, float nearZ, float farZ) {
  return fromGlm(glm::orthoLH_ZO(left, right, bottom, top, nearZ, farZ));
}

Mat4 Mat4::inverse() const { return fromGlm(glm::inverse(toGlm(*this))); }
Mat4 Mat4::transposed() const { return fromGlm(glm::transpose(toGlm(*this))); }

}  // namespace tamaya::draw
