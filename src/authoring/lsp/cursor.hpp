#pragma once

#include <optional>
#include <string>
#include <vector>

#include "authoring/lsp/protocol.hpp"
#include "authoring/lsp/workspace.hpp"
#include "game/dialect.hpp"

namespace tamaya::authoring::lsp {

// A position in an open file, and what is known there.
struct Cursor {
  Workspace& workspace;
  View view;
  const AnalysedScript::Part& part;
  const script::SourceFile& file;
  std::size_t offset;

  const script::Analysis& analysis() const { return *part.analysis; }
  const script::Sources& sources() const { return part.analysis->sources; }
  const game::Dialect& dialect() const { return game::dialectOf(view.script.version); }
  script::Position position() const { return file.start + static_cast<script::Position>(offset); }

  // Where the name under or just before the cursor starts, or would.
  std::size_t wordStart() const;
  // Innermost first. Routines may share a name, with different numbers of parameters.
  std::vector<const script::Symbol*> visibleSymbols() const;
};

// Takes the parameters of a request. Nothing if no code is known there.
std::optional<Cursor> cursorAt(Workspace& workspace, const Json& parameters);

// Null if the part does not include it.
const script::SourceFile* fileIn(const AnalysedScript::Part& part, const std::string& path);

bool isRoutine(const script::Symbol& symbol);
// Such as "Ring(count, speed)".
std::string signatureOf(const script::Symbol& routine, const script::Sources& sources);
// The comment above its declaration, or after it.
std::string commentOn(const script::Symbol& symbol, const script::Sources& sources);
// In Markdown, without the signature.
std::string helpOn(const script::Builtin& builtin, const game::Dialect& dialect);

}  // namespace tamaya::authoring::lsp
