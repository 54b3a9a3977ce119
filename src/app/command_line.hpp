#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/command.hpp"
#include "authoring/usage.hpp"

namespace tamaya::app {

/// Takes the arguments after the program's name. Gives nothing after printing the help or the
/// version. Throws UsageError.
std::optional<Command> parseCommandLine(std::vector<std::string> arguments);

/// All that parseCommandLine takes.
authoring::Usage describeCommandLine();

}  // namespace tamaya::app
