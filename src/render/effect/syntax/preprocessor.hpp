#pragma once

#include <vector>

#include "render/effect/syntax/lexer.hpp"

namespace tamaya::render::effect {

/// Obeys directives and expands macros. What a macro brings is located where the macro is used.
std::vector<Token> preprocess(const std::vector<Token>& tokens, Budget& budget);

}  // namespace tamaya::render::effect
