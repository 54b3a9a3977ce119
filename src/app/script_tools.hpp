#pragma once

#include <filesystem>
#include <vector>

#include "app/command.hpp"

namespace tamaya::app {

/// `check`: compiles each script, and each that can be started from a folder, and prints the errors.
ExitStatus checkScripts(const std::vector<std::filesystem::path>& paths,
                        std::optional<script::Version> version = {});

/// `api`: prints a line for each built-in function.
ExitStatus printApi(script::Version version);

}  // namespace tamaya::app
