#pragma once

#include <chrono>
#include <optional>

namespace tamaya::window {

/// Keeps frames on a fixed schedule, so that small delays do not add up to a slower game.
class FramePacer {
 public:
  using Clock = std::chrono::steady_clock;

  /// A rate of 0 never waits.
  explicit FramePacer(double framesPerSecond);

  /// Sleeps until the next frame is due.
  void wait();

  /// When the next frame is due. After a long stall the schedule starts afresh, instead of rushing.
  Clock::time_point schedule(Clock::time_point now);

 private:
  Clock::duration period_{};
  std::optional<Clock::time_point> due_;
};

}  // namespace tamaya::window
