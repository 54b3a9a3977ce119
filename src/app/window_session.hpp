#pragma once

#include "app/command.hpp"
#include "app/studio/profiler.hpp"

namespace tamaya::app {

/// `run` in a window: a script, a folder's menu or the launcher, and whatever is then dropped on it. A
/// script's error is shown, and gives the exit status. Throws what goes wrong before the window opens.
ExitStatus playInWindow(const Command& command, Profiler& profiler);

}  // namespace tamaya::app
