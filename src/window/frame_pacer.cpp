#include "window/frame_pacer.hpp"

#include <stdexcept>
#include <thread>

namespace tamaya::window {
namespace {

constexpr int kMostFramesToCatchUp = 3;
constexpr double kLowestRate = 0.1;

}  // namespace

FramePacer::FramePacer(double framesPerSecond) {
  if (framesPerSecond == 0) {
    return;
  }
  if (!(framesPerSecond >= kLowestRate)) {
    throw std::invalid_argument("the frame rate must be 0 for no limit, or at least 0.1");
  }
  period_ = std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(1 / framesPerSecond));
}

void FramePacer::wait() { std::this_thread::sleep_until(schedule(Clock::now())); }

FramePacer::Clock::time_point FramePacer::schedule(Clock::time_point now) {
  const Clock::time_point next = due_.value_or(now) + period_;
  due_ = now - next > kMostFramesToCatchUp * period_ ? now : next;
  return *due_;
}

}  // namespace tamaya::window
