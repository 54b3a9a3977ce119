#pragma once

#include <array>
#include <cstddef>

#include "app/studio/timeline.hpp"

namespace tamaya::app {

/// How a timeline is being played.
struct Transport {
  static constexpr std::array kSpeeds{0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0};
  static constexpr int kNormalSpeed = 3;

  /// One frame forwards or back, and then it stays paused.
  void stepForwards(const Timeline& timeline) {
    isPaused = true;
    if (!timeline.error() && !timeline.hasEnded()) ++stepsAsked;
  }
  void stepBack(Timeline& timeline) {
    isPaused = true;
    // The frame of an error was never finished.
    const std::size_t from =
        timeline.isCatchingUp() ? timeline.target() : timeline.frame() + (timeline.error() ? 1 : 0);
    stepsAsked = 0;
    if (from > 0) timeline.seek(from - 1);
  }

  bool isPaused = false;
  bool runsWithoutFocus = false;
  /// An index of kSpeeds.
  int speed = kNormalSpeed;
  int stepsAsked = 0;
};

/// What one frame took, in milliseconds.
struct FrameCost {
  float updating = 0;
  float drawing = 0;
};

}  // namespace tamaya::app
