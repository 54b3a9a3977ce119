#pragma once

#include <cstdint>
#include <functional>

namespace tamaya {

// Stops a game that runs away. All its scripts and built-ins count their work here, in steps of about one
// instruction or one element copied. It counts no time, so every computer stops at the same step.
class Work {
 public:
  static constexpr std::int64_t kStepsInAFrame = 4'000'000'000;

  explicit Work(std::int64_t stepsInAFrame = kStepsInAFrame);

  void beginFrame();

  // Throws Error once the frame has taken too many steps, or the game too much memory.
  void spend(std::int64_t steps) {
    left_ -= steps;
    if (left_ < 0) [[unlikely]]
      review();
  }
  // For code that must not throw. The next spend() does.
  void charge(std::int64_t steps) { left_ -= steps; }

  // Called every few milliseconds during a long frame. It may throw, to end the game.
  std::function<void()> whileBusy;
  // How many events are running, one inside another, in all scripts.
  int nestedEvents = 0;

 private:
  void review();

  std::int64_t limit_;
  // The steps from one review to the next, and those that remain of them.
  std::int64_t stretch_;
  std::int64_t left_;
  // In this frame, before the present stretch.
  std::int64_t spent_ = 0;
};

}  // namespace tamaya
