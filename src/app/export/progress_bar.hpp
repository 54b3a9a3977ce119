#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

namespace tamaya::app {

/// Counts frames on standard error, if that is a terminal.
class ProgressBar {
 public:
  explicit ProgressBar(std::optional<std::int64_t> frames);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { erase(); }

  void show(std::int64_t frame);
  /// Call before anything else is printed.
  void erase();
  double secondsTaken() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

 private:
  using Clock = std::chrono::steady_clock;

  std::optional<std::int64_t> frames_;
  bool hasTerminal_;
  bool isShown_ = false;
  Clock::time_point start_ = Clock::now();
  Clock::time_point nextShowing_ = start_;
};

}  // namespace tamaya::app
