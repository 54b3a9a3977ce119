#include "app/export/progress_bar.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <iostream>
#include <utility>

namespace tamaya::app {
namespace {

constexpr int kBarLength = 30;
constexpr std::chrono::milliseconds kShowingPeriod{100};
constexpr const char* kClearLine = "\r\x1b[K";

}  // namespace

ProgressBar::ProgressBar(std::optional<std::int64_t> frames)
    : frames_(frames), hasTerminal_(isatty(STDERR_FILENO) != 0) {}

void ProgressBar::show(std::int64_t frame) {
  if (!hasTerminal_ || frame == 0 || Clock::now() < nextShowing_) return;
  nextShowing_ = Clock::now() + kShowingPeriod;
  std::string line = fmt::format("frame {}", frame);
  if (frames_) {
    const double share = static_cast<double>(frame) / static_cast<double>(*frames_);
    line = fmt::format("[{:<{}}] {} of {}, {:.0f} s left",
                       std::string(static_cast<std::size_t>(share * kBarLength), '#'), kBarLength, line,
                       *frames_, secondsTaken() * (1 - share) / share);
  }
  std::cerr << kClearLine + line;
  isShown_ = true;
}

void ProgressBar::erase() {
  if (std::exchange(isShown_, false)) std::cerr << kClearLine;
}

}  // namespace tamaya::app
