#pragma once

#include <optional>
#include <vector>

#include "api/script.hpp"
#include "script/header.hpp"

namespace tamaya::game {

// What a ph3 script with this header may be to the engine, the likeliest first.
std::vector<api::Role> rolesFor(std::optional<script::ScriptKind> kind);

}  // namespace tamaya::game
