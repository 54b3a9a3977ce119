#include "app/frame_clock.hpp"

#include <algorithm>

namespace tamaya::app {
namespace {

constexpr int kMostLeftOutInARow = 3;

}  // namespace

FrameClock::Plan FrameClock::plan(Clock::time_point now, Clock::duration stepTime, int framesPerSecond) {
  if (const int rate = std::max(framesPerSecond, 1); rate != rate_) {
    rate_ = rate;
    pacer_ = window::FramePacer(rate);
  }
  measure(now);
  const Clock::time_point nextFrame = pacer_.schedule(now);
  const bool draws = now <= nextFrame || framesLeftOut_ == kMostLeftOutInARow;
  framesLeftOut_ = draws ? 0 : framesLeftOut_ + 1;
  // The two bounds differ, so that it does not switch to and fro.
  const double share = std::chrono::duration<double>(stepTime).count() * rate_;
  overlaps_ = overlaps_ ? share > 0.125 : !draws && share > 0.25;
  return {draws, overlaps_, nextFrame};
}

void FrameClock::measure(Clock::time_point now) {
  if (!countingSince_) {
    countingSince_ = now;
    return;
  }
  ++framesCounted_;
  const double seconds = std::chrono::duration<double>(now - *countingSince_).count();
  if (seconds >= 1) {
    measuredRate_ = framesCounted_ / seconds;
    countingSince_ = now;
    framesCounted_ = 0;
  }
}

}  // namespace tamaya::app
