#pragma once

#include <cstring>
#include <vector>

#include "script/vm/frames.hpp"

namespace tamaya::script {

// The run order of a script's threads, with the main thread last, and a cursor on the one that runs.
//
// Each entry has one byte: the round in which it is next due, modulo 256. Finding the next thread is a search
// for that byte, so a sleeping task keeps its place and is not touched until it wakes, or has slept a lap of
// 256 rounds. The arrays have a gap, which is moved to the cursor when a task starts or ends. As the cursor
// sweeps forwards, that moves each entry at most twice a round.
class Schedule {
 public:
  // The innermost frame of the running thread.
  Frame*& current() { return frames_[cursor_]; }
  const Frame* current() const { return frames_[cursor_]; }
  bool onMainThread() const { return cursor_ == main_; }
  std::size_t taskCount() const { return main_ - (gapEnd_ - gapBegin_); }

  // The innermost frame of a task, by its place in the order.
  const Frame* task(std::size_t rank) const { return frames_[indexOf(rank)]; }

  // Each of these passes control on, and returns the frame that now runs.
  Frame* yield() {
    due_[cursor_] = after(now_, 1);
    if (!onMainThread()) return seek(cursor_ + 1);
    now_ = after(now_, 1);
    return seek(0);
  }
  // Only for a task. `rounds` is at least 1 and less than 2 ^ 40.
  Frame* sleep(std::int64_t rounds) {
    current()->laps = static_cast<std::uint32_t>((rounds - 1) >> 8);
    due_[cursor_] = after(now_, rounds);
    return seek(cursor_ + 1);
  }
  Frame* remove() {
    if (gapEnd_ != cursor_) moveGapToCursor();
    return seek(++gapEnd_);
  }
  // After `jumpTo`, which may have landed on a sleeper.
  Frame* resume() { return seek(cursor_); }

  // Puts a task directly before the running thread, and makes it the running one.
  void insert(Frame* task) {
    if (gapBegin_ == gapEnd_) grow();
    if (gapEnd_ != cursor_) moveGapToCursor();
    cursor_ = --gapEnd_;
    frames_[cursor_] = task;
    due_[cursor_] = now_;
  }

  // Distances count entries back from the main thread.
  std::size_t distance() const { return taskCount() - rankOf(cursor_); }
  std::size_t distanceOf(const Frame* frame) const;
  // Moves the cursor without running anything. Every task keeps the number of turns that it has left to
  // sleep.
  void jumpTo(std::size_t distance);

  // Releases every frame.
  void clear();

 private:
  // Not a plain byte, which would alias everything.
  enum class Round : std::uint8_t {};
  static Round after(Round round, std::int64_t rounds) {
    return static_cast<Round>(static_cast<int>(round) + rounds);
  }

  std::size_t rankOf(std::size_t index) const {
    return index < gapBegin_ ? index : index - (gapEnd_ - gapBegin_);
  }
  std::size_t indexOf(std::size_t rank) const {
    return rank < gapBegin_ ? rank : rank + (gapEnd_ - gapBegin_);
  }

  // The main thread is always due, which ends the search.
  Frame* seek(std::size_t index) {
    if (index == gapBegin_) index = gapEnd_;
    if (due_[index] != now_ || frames_[index]->laps != 0) index = search(index);
    cursor_ = index;
    return frames_[index];
  }
  std::size_t search(std::size_t index);
  void moveGapToCursor();
  void grow();

  std::vector<Frame*> frames_ = {nullptr};
  std::vector<Round> due_ = {Round{}};
  std::size_t gapBegin_ = 0;
  std::size_t gapEnd_ = 0;
  std::size_t main_ = 0;
  std::size_t cursor_ = 0;
  Round now_{};
};

}  // namespace tamaya::script
