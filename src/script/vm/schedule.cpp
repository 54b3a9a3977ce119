#include "script/vm/schedule.hpp"

#include <algorithm>

namespace tamaya::script {

std::size_t Schedule::search(std::size_t index) {
  while (true) {
    const std::size_t end = index < gapBegin_ ? gapBegin_ : main_ + 1;
    const void* found = std::memchr(&due_[index], static_cast<int>(now_), end - index);
    index = found == nullptr ? end : static_cast<const Round*>(found) - due_.data();
    if (found != nullptr) {
      if (frames_[index]->laps == 0) return index;
      --frames_[index++]->laps;
    }
    if (index == gapBegin_) index = gapEnd_;
  }
}

void Schedule::moveGapToCursor() {
  const std::size_t gap = gapEnd_ - gapBegin_;
  const std::size_t rank = rankOf(cursor_);
  const auto shift = [&](auto& entries) {
    const auto at = entries.begin();
    if (rank < gapBegin_) {
      std::copy_backward(at + rank, at + gapBegin_, at + gapEnd_);
    } else {
      std::copy(at + gapEnd_, at + cursor_, at + gapBegin_);
    }
  };
  if (gap > 0) {
    shift(frames_);
    shift(due_);
  }
  gapBegin_ = rank;
  gapEnd_ = cursor_ = rank + gap;
}

void Schedule::grow() {
  const std::size_t added = frames_.size() + 15;
  frames_.insert(frames_.begin() + cursor_, added, nullptr);
  due_.insert(due_.begin() + cursor_, added, Round{});
  gapBegin_ = cursor_;
  gapEnd_ = cursor_ += added;
  main_ += added;
}

std::size_t Schedule::distanceOf(const Frame* frame) const {
  std::size_t distance = 0;
  while (frames_[indexOf(taskCount() - distance)] != frame) ++distance;
  return distance;
}

// An entry that the cursor passes over gets its turn a round later, and one that it passes back over a round
// sooner.
void Schedule::jumpTo(std::size_t distance) {
  const std::size_t target = indexOf(taskCount() - std::min(distance, taskCount()));
  const int delay = target > cursor_ ? 1 : -1;
  Round* const last = &due_[std::max(cursor_, target)];
  for (Round* due = &due_[std::min(cursor_, target)]; due != last; ++due) *due = after(*due, delay);
  cursor_ = target;
}

void Schedule::clear() {
  for (std::size_t rank = 0; rank <= taskCount(); ++rank) Frames::releaseChain(frames_[indexOf(rank)]);
  *this = {};
}

}  // namespace tamaya::script
