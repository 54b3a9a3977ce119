#pragma once

#include <optional>
#include <tamaya/draw/geometry.hpp>
#include <tamaya/draw/world_state.hpp>

namespace tamaya::world {

// Pans, zooms and turns what is drawn in the playing field.
struct FlatCamera {
  // Looks at the middle of a frame of this size.
  static FlatCamera atRest(draw::Rect frame);

  // From the frame's coordinates to the screen's.
  draw::Mat4 matrix(draw::Rect frame) const;
  // ph3sx's: it turns the other way, and while it is turned it zooms only what stays along each axis.
  draw::Mat4 counterMatrix(draw::Rect frame) const;

  draw::Vec2 focus;
  draw::Vec2 ratio{1, 1};
  float angle = 0;
};

// Orbits a focus in a left-handed space. Angles are in degrees.
struct SpaceCamera {
  draw::Vec3 eye() const;
  draw::Mat4 view() const;
  draw::Mat4 projection(draw::Rect frame) const;

  draw::Vec3 focus;
  float radius = 500;
  float azimuth = 15;
  float elevation = 45;
  float yaw = 0;
  float pitch = 0;
  float roll = 0;
  float nearClip = 10;
  float farClip = 2000;
  // If so, it stands at the focus and looks at `target`.
  bool looksAtTarget = false;
  draw::Vec3 target;
};

struct Cameras {
  // Where a point in space was on a screen of this size, when a frame was last shown.
  draw::Vec2 project(draw::Vec3 point, draw::Rect screen) const;
  void noteShown(draw::Rect frame);

  FlatCamera flat;
  SpaceCamera space;
  draw::Mat4 shown;
  // As they were then. The eye moves only while the camera orbits.
  draw::Mat4 shownView;
  draw::Mat4 shownProjection;
  draw::Vec3 shownEye;
  // Where a package and its stages share one.
  std::optional<draw::Fog> fog;
};

}  // namespace tamaya::world
