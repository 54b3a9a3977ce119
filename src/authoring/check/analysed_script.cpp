#include "authoring/check/analysed_script.hpp"

#include <algorithm>

#include "api/v012m/runtime/programs.hpp"
#include "authoring/check/file_warnings.hpp"
#include "authoring/check/flow_warnings.hpp"
#include "game/dialect.hpp"
#include "game/roles.hpp"
#include "script/header_012m.hpp"

namespace tamaya::authoring {
namespace {

using Part = AnalysedScript::Part;
using script::Version;

Part analysePart(const files::FileSystem& files, const AnalysedScript& script, script::ScopeMask scopes,
                 const script::Block* block) {
  const game::Dialect& dialect = game::dialectOf(script.version);
  return {script::analyse(files, script.path, dialect.library(),
                          {.scopes = scopes, .dialect = dialect.language, .block = block}),
          scopes, block != nullptr ? std::optional(*block) : std::nullopt};
}

void analyseBlocks(const files::FileSystem& files, AnalysedScript& script) {
  for (const script::Block& block : script::findBlocks(files, script.path)) {
    script.parts.push_back(analysePart(files, script, api::v012m::scopeOf(block.kind), &block));
  }
  if (script.parts.empty() && script::readHeader012m(files, script.path).attacks.empty())
    throw Error("this file has no block, such as script_enemy_main");
}

void analyseAsBestRole(const files::FileSystem& files, AnalysedScript& script) {
  Part best;
  for (const api::Role role : game::rolesFor(script::readHeader(files, script.path, script.version).kind)) {
    Part part = analysePart(files, script, api::scopeOf(role), nullptr);
    if (!best.analysis || part.analysis->faults.size() < best.analysis->faults.size()) best = std::move(part);
    if (best.analysis->faults.empty()) break;
  }
  script.parts.push_back(std::move(best));
}

// Includes may lie in an archive, which the project only opens when a file is not found.
bool findsMoreIncludes(Project& project, const AnalysedScript& script, unsigned revision) {
  for (const Part& part : script.parts) {
    for (const script::Include& include : part.analysis->includes) project.hasFile(include.path);
  }
  return project.files().revision() != revision;
}

}  // namespace

bool AnalysedScript::hasErrors() const {
  return std::any_of(findings.begin(), findings.end(),
                     [](const Finding& finding) { return finding.isError(); });
}

AnalysedScript analyseScript(Project& project, const std::string& path, Version version) {
  const files::FileSystem& files = project.files();
  const unsigned revision = files.revision();
  AnalysedScript script{path, version, {}, {}};
  try {
    version == Version::V012m ? analyseBlocks(files, script) : analyseAsBestRole(files, script);
  } catch (const Error& error) {
    script.findings.push_back(
        {Finding::kCompileError, error.what(), error.place.value_or(Place{project.nameOf(path), 1, 1, ""})});
  }
  for (const Part& part : script.parts) {
    for (const script::Fault& fault : part.analysis->faults) {
      script.findings.push_back(findingAt(part.analysis->sources, fault.position, Finding::kCompileError,
                                          fault.message, fault.suggestion));
    }
  }
  if (script.hasErrors() && findsMoreIncludes(project, script, revision))
    return analyseScript(project, path, version);
  return script;
}

void addWarnings(Project& project, AnalysedScript& script) {
  if (script.parts.empty() && script.hasErrors()) return;
  // With statements left out, a loop may only seem never to yield.
  const bool isWhole = !script.hasErrors();
  FileChecker files(project, script.path, script.version, script.findings);
  files.checkHeader(script::readHeader(project.files(), script.path, script.version));
  for (const Part& part : script.parts) {
    const CallGraph graph(part.analysis->tree);
    files.checkCode(*part.analysis, graph);
    // A dialogue's built-ins wait by themselves.
    const bool isDialogue = part.block && part.block->kind == script::BlockKind::Event;
    if (isWhole && !isDialogue) warnOfFlow(part.analysis->tree, graph, script.findings);
  }
}

bool addDialectHint(Project& project, AnalysedScript& script) {
  if (!script.hasErrors() || script.version == Version::V012m) return false;
  std::string& message = script.findings.front().message;
  const Error hinted = game::withDialectHint(Error(message), project.files(), script.path, script.version);
  return std::exchange(message, hinted.what()) != hinted.what();
}

}  // namespace tamaya::authoring
