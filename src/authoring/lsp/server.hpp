#pragma once

#include <filesystem>
#include <iosfwd>
#include <optional>

#include "script/header.hpp"

namespace tamaya::authoring::lsp {

// Serves one editor until it says "exit" or hangs up. Tells whether it had asked to shut down first.
// Throws std::runtime_error if the input is not the Language Server Protocol.
bool serve(std::istream& input, std::ostream& output, const std::filesystem::path& stockFolder,
           std::optional<script::Version> version = {});

}  // namespace tamaya::authoring::lsp
