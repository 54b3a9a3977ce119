#pragma once

#include "app/command.hpp"
#include "app/studio/profiler.hpp"

namespace tamaya::app {

/// `run --headless` and `render`. Throws Error or UsageError.
ExitStatus runHeadless(const Command& command, Profiler& profiler);

}  // namespace tamaya::app
