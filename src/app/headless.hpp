#pragma once

#include "app/launch.hpp"

namespace tamaya::app {

/// `run --headless` and `render`. Throws Error or UsageError.
ExitStatus runHeadless(const Command& command, const Launch& launch);

}  // namespace tamaya::app
