#pragma once

#include <map>
#include <optional>
#include <tamaya/draw/color.hpp>
#include <tamaya/draw/geometry.hpp>
#include <vector>

#include "base/easing.hpp"
#include "world/ph3sx/transforms.hpp"
#include "world/stage_listener.hpp"

namespace tamaya::world {

// How ph3sx draws a shot during its delay.
struct DelayLook {
  // A scale or an opacity, by the delay that is left.
  struct Curve {
    float atEnd;
    float atStart;
    float frames;
  };

  float valueOf(const Curve& curve, Easing easing, int delay) const {
    const float share = static_cast<float>(delay) / curve.frames;
    if (!isEased) return std::min(curve.atEnd + share, curve.atStart);
    return curve.atEnd + static_cast<float>(eased(easing, share)) * (curve.atStart - curve.atEnd);
  }

  // Negative for that of the shot data.
  int graphic = -1;
  std::optional<Curve> scale;
  Curve alpha = {1, 1, 15};
  float spin = 0;
  std::optional<draw::Color> color;
  Easing scaleEasing = Easing::Linear;
  Easing alphaEasing = Easing::Linear;
  bool isEased = false;
  bool takesOwnColor = false;
  bool takesOwnScale = false;
};

// What few shots have.
struct ShotExtras {
  struct Child {
    int id;
    int distance;
    int angle;
  };
  struct Cooldown {
    int enemy;
    std::int64_t endFrame;
  };

  // By the count of undelayed updates at which each is released.
  std::multimap<std::int64_t, Child> children;
  std::int64_t childClock = 0;

  // The rest is ph3sx's.
  ph3sx::TransformRun transforms;
  DelayLook delayLook;
  draw::Vec2 hitboxScale = {1, 1};
  // After a hit, it passes through that enemy for this many frames.
  std::uint32_t cooldownFrames = 0;
  std::vector<Cooldown> cooldowns;
  // Its picture is turned by multiples of this.
  float angleStep = 0;
  // Of its picture, while it is paused.
  std::optional<float> pausedAngle;
  std::optional<ShotEnding> timerEnding;
  bool movesInDelay = false;
  bool wearsOnShots = true;
  bool isDrawnOnPixels = false;
};

}  // namespace tamaya::world
