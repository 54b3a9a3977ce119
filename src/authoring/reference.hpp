#pragma once

#include <string>
#include <string_view>

#include "game/dialect.hpp"

namespace tamaya::authoring {

// A line for each function, by name. With a word: the functions and constants that mention it, in any case.
std::string listBuiltins(const game::Dialect& dialect, std::string_view word = {});

// In Markdown: every function by its family, and every constant.
std::string referencePage(const game::Dialect& dialect);

}  // namespace tamaya::authoring
