#pragma once

#include "app/command.hpp"

namespace tamaya::app {

/// `run --headless` and `render`. Throws Error or UsageError.
ExitStatus runHeadless(const Command& command);

}  // namespace tamaya::app
