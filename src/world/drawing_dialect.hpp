#pragma once

#include <tamaya/draw/render_state.hpp>

namespace tamaya::world {

// How Danmakufu's versions differ in putting the world on the screen. The defaults are ph3's.
struct DrawingDialect {
  draw::TargetAlpha targetAlpha = draw::TargetAlpha::LikeColor;
  // See FlatCamera::counterMatrix.
  bool turnsCameraBack = false;
  // Outside the frame's priorities, 3D objects have the screen's proportions. Otherwise they keep the
  // frame's.
  bool projectsOnScreen = false;
  // The package and its stages have one fog, which goes by the depth after projection.
  bool sharesFog = false;
};

}  // namespace tamaya::world
