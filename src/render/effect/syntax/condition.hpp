#pragma once

#include <span>

#include "render/effect/syntax/lexer.hpp"

namespace tamaya::render::effect {

/// Whether the expression of an `#if` holds. Its macros must be expanded already.
bool holds(std::span<const Token> condition, Location directive);

}  // namespace tamaya::render::effect
