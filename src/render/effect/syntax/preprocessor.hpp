#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "render/effect/syntax/lexer.hpp"

namespace tamaya::render::effect {

/// Gives the text of a file to include, if there is one. A name in angle brackets is not local.
using IncludeReader = std::function<std::optional<std::string>(const std::string& name, bool isLocal)>;

/// Obeys directives and expands macros. What a macro brings is located where the macro is used.
std::vector<Token> preprocess(const std::vector<Token>& tokens, Budget& budget,
                              const IncludeReader& readInclude = {});

}  // namespace tamaya::render::effect
