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
    /// The picture is to be shown only after the next step, and drawn during it. That delays it by a frame.
    bool overlaps;
    Clock::time_point nextFrame;
  };

  /// What to do with the frame that has just been computed, in `stepTime`.
  Plan plan(Clock::time_point now, Clock::duration stepTime, int framesPerSecond);

  /// The rate over the last second or so.
  double measuredRate() const { return measuredRate_; }

 private:
  void measure(Clock::time_point now);

  int rate_ = kFullRate;
  window::FramePacer pacer_{kFullRate};
  int framesLeftOut_ = 0;
  bool overlaps_ = false;
  std::optional<Clock::time_point> countingSince_;
  int framesCounted_ = 0;
  double measuredRate_ = kFullRate;
};

}  // namespace tamaya::app
