#pragma once

#include <deque>
#include <string>

#include "app/studio/transport.hpp"

namespace tamaya::app {

/// What the last frames took, and the profiler's lines.
class TimePanel {
 public:
  void noteFrame(FrameCost cost);
  void show(Profiler& profiler);

 private:
  void showGraph() const;
  void showProfilerButtons(Profiler& profiler);

  std::deque<FrameCost> costs_;
  /// What came of saving.
  std::string news_;
};

}  // namespace tamaya::app
