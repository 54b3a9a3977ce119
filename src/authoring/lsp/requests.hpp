#pragma once

// The answers to an editor's questions. Each takes the request's parameters.

#include "authoring/lsp/cursor.hpp"

namespace tamaya::authoring::lsp {

// typing.cpp
Json completion(const Cursor& cursor, const Json& parameters);
Json signatureHelp(const Cursor& cursor, const Json& parameters);

// navigation.cpp
Json hover(const Cursor& cursor, const Json& parameters);
Json definition(const Cursor& cursor, const Json& parameters);
Json references(const Cursor& cursor, const Json& parameters);
Json rename(const Cursor& cursor, const Json& parameters);
Json documentSymbols(const View& view);

}  // namespace tamaya::authoring::lsp
