#include "base/work.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/memory.hpp"

namespace tamaya {
namespace {

constexpr std::int64_t kLongestStretch = std::int64_t{1} << 23;
// So that memory is looked at even while scripts do next to nothing.
constexpr std::int64_t kLeastForAFrame = kLongestStretch / 64;

}  // namespace

Work::Work(std::int64_t stepsInAFrame)
    : limit_(stepsInAFrame), stretch_(std::min(limit_, kLongestStretch)), left_(stretch_) {}

void Work::beginFrame() {
  stretch_ = left_ = std::clamp<std::int64_t>(left_ - kLeastForAFrame, 0, limit_);
  spent_ = 0;
}

void Work::review() {
  spent_ += stretch_ - left_;
  stretch_ = left_ = std::clamp<std::int64_t>(limit_ - spent_, 0, kLongestStretch);
  if (spent_ > limit_) {
    throw Error(
        "the script has run for too long without ending the frame; does a loop lack a 'yield' or a way out?");
  }
  checkMemory();
  if (whileBusy && spent_ > kLongestStretch) whileBusy();
}

}  // namespace tamaya
