#include "world/cameras.hpp"

#include "base/maths.hpp"
#include "world/render_object.hpp"

namespace tamaya::world {
namespace {

using draw::Mat4;
using draw::Vec2;
using draw::Vec3;

Vec2 halfSize(draw::Rect frame) {
  const int halfWidth = frame.width / 2;
  const int halfHeight = frame.height / 2;
  return {static_cast<float>(halfWidth), static_cast<float>(halfHeight)};
}

Vec3 turned(Vec3 point, Vec3 angles) {
  const draw::Vec4 result = point * Transform{{}, angles}.matrix();
  return {result.x, result.y, result.z};
}

}  // namespace

FlatCamera FlatCamera::atRest(draw::Rect frame) { return {halfSize(frame)}; }

Mat4 FlatCamera::matrix(draw::Rect frame) const {
  const Vec2 half = halfSize(frame);
  const Vec2 corner{static_cast<float>(frame.x), static_cast<float>(frame.y)};
  const Vec2 pan{static_cast<float>(truncated(focus.x - half.x)),
                 static_cast<float>(truncated(focus.y - half.y))};
  const Vec2 origin = corner + half - Vec2{(pan.x + half.x) * ratio.x, (pan.y + half.y) * ratio.y};
  const Mat4 placed = Transform{{origin.x, origin.y, 0}, {}, {ratio.x, ratio.y, 1}}.matrix();
  if (angle == 0) return placed;
  const Vec2 pivot = corner + focus;
  return placed * Mat4::translation({-pivot.x, -pivot.y, 0}) *
         Transform{{pivot.x, pivot.y, 0}, {0, 0, angle}}.matrix();
}

Mat4 FlatCamera::counterMatrix(draw::Rect frame) const {
  Mat4 result = FlatCamera{focus, ratio}.matrix(frame);
  if (angle == 0) return result;
  const Mat4 turn = Transform{{}, {0, 0, -angle}}.matrix();
  const Vec3 pivot{static_cast<float>(frame.x) + focus.x, static_cast<float>(frame.y) + focus.y, 0};
  const draw::Vec4 arm = Vec3{result.rows[3].x - pivot.x, result.rows[3].y - pivot.y, 0} * turn;
  result = turn;
  result.rows[0].x *= ratio.x;
  result.rows[1].y *= ratio.y;
  result.rows[3] = {pivot.x + arm.x, pivot.y + arm.y, 0, 1};
  return result;
}

Vec3 SpaceCamera::eye() const {
  const Direction around = direction(azimuth);
  const Direction up = direction(elevation);
  return focus + Vec3{static_cast<float>(radius * up.x * around.x), static_cast<float>(radius * up.y),
                      static_cast<float>(radius * up.x * around.y)};
}

Mat4 SpaceCamera::view() const {
  if (looksAtTarget) return Mat4::lookAt(focus, target, turned({0, 1, 0}, {pitch, yaw, roll}));
  const Vec3 from = eye();
  return Mat4::lookAt(from, from + turned(focus - from, {pitch, yaw, 0}),
                      turned({0, 1, 0}, {pitch, yaw, roll}));
}

Mat4 SpaceCamera::projection(draw::Rect frame) const {
  return Mat4::perspective(static_cast<float>(toRadians(45)),
                           static_cast<float>(frame.width) / static_cast<float>(frame.height), nearClip,
                           farClip);
}

void Cameras::noteShown(draw::Rect frame) {
  shownView = space.view();
  shownProjection = space.projection(frame);
  shown = shownView * shownProjection;
  if (!space.looksAtTarget) shownEye = space.eye();
}

Vec2 Cameras::project(Vec3 point, draw::Rect screen) const {
  const draw::Vec4 clip = point * shown;
  if (clip.w <= 0) return {clip.x, clip.y};
  const Vec2 half = halfSize(screen);
  return {half.x + clip.x / clip.w * half.x, half.y - clip.y / clip.w * half.y};
}

}  // namespace tamaya::world
