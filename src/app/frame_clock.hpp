#pragma once

#include <chrono>

#include "window/frame_pacer.hpp"

namespace tamaya::app {

/// Keeps a game at its frame rate whatever the display's is. When it falls behind, pictures are
/// left out before the game is slowed.
class FrameClock {
 public:
  using Clock = window::FramePacer::Clock;

  static constexpr int kFullRate = 60;

  struct Plan {
    bool draws;
    Clock::time_point nextFrame;
  };

  /// What to do with the frame that has just been computed.
  Plan plan(Clock::time_point now, int framesPerSecond);

  /// The rate over the last second or so.
  double measuredRate() const { return measuredRate_; }

 private:
  void measure(Clock::time_point now);

  int rate_ = kFullRate;
  window::FramePacer pacer_{kFullRate};
  int framesLeftOut_ = 0;
  std::optional<Clock::time_point> countingSince_;
  int framesCounted_ = 0;
  double measuredRate_ = kFullRate;
};

}  // namespace tamaya::app
