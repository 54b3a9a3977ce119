#pragma once

#include "app/launch.hpp"

namespace tamaya::app {

/// `run` in a window: one script, or a menu to which each chosen script returns. A script's error is
/// shown, and gives the exit status. Throws what goes wrong before the window opens.
ExitStatus playInWindow(const Command& command, const Launch& launch);

}  // namespace tamaya::app
