#pragma once

#include <optional>

#include "app/command.hpp"

namespace tamaya::app {

/// Carries out a command that plays no game, such as `new` or `check`. Gives nothing for any other.
std::optional<ExitStatus> runScriptTool(const Command& command);

}  // namespace tamaya::app
