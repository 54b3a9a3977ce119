// From a name to its declaration and its uses.

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "authoring/lsp/requests.hpp"
#include "authoring/vocabulary.hpp"
#include "base/text.hpp"

namespace tamaya::authoring::lsp {
namespace {

using script::Position;
using script::Symbol;

// The name under the cursor. At most one of the pointers is set.
struct Target {
  Position position;
  std::string name;
  const Symbol* symbol = nullptr;
  const script::Builtin* builtin = nullptr;

  explicit Target(const Cursor& cursor)
      : position(cursor.file.start + cursor.wordStart()), name(cursor.sources().nameAt(position)) {
    Position declaration = position;
    for (const script::Mention& mention : cursor.analysis().mentions) {
      if (mention.position != position) continue;
      builtin = mention.builtin;
      declaration = mention.declaration;
    }
    for (const Symbol& declared : cursor.analysis().symbols) {
      if (builtin == nullptr && declared.position == declaration) symbol = &declared;
    }
  }
};

// A place where a name is written. It is the same in every script that includes its file.
struct Occurrence {
  std::string file;
  int line;
  int column;
  // Neither takes part in the order.
  std::string path;
  bool isDeclaration;

  bool operator<(const Occurrence& other) const {
    return std::tie(file, line, column) < std::tie(other.file, other.line, other.column);
  }
  Json range(const std::string& name) const {
    return rangeAt({file, line, column, ""}, toUtf16(name).size());
  }
};

Occurrence occurrenceAt(const script::Sources& sources, Position position, bool isDeclaration) {
  Place place = sources.placeAt(position);
  return {std::move(place.file), place.line, place.column, sources.fileAt(position).path, isDeclaration};
}

using Group = std::set<Occurrence>;

// One for each thing that has the name. All built-ins of the name make one.
void addGroups(const AnalysedScript& script, const std::string& name, std::vector<Group>& groups) {
  const std::u16string wanted = toUtf16(name);
  for (const AnalysedScript::Part& part : script.parts) {
    const script::Sources& sources = part.analysis->sources;
    std::map<std::optional<Position>, Group> byDeclaration;
    for (const Symbol& symbol : part.analysis->symbols) {
      if (tokenAt(sources, symbol.position) == wanted)
        byDeclaration[symbol.position].insert(occurrenceAt(sources, symbol.position, true));
    }
    for (const script::Mention& mention : part.analysis->mentions) {
      if (tokenAt(sources, mention.position) != wanted) continue;
      byDeclaration[mention.builtin != nullptr ? std::nullopt : std::optional(mention.declaration)].insert(
          occurrenceAt(sources, mention.position, false));
    }
    for (auto& group : byDeclaration) groups.push_back(std::move(group.second));
  }
}

// A use in a fragment means one thing in each script that includes it, which ties those things together.
Group occurrencesOf(const Target& target, const Cursor& cursor) {
  if (target.symbol == nullptr && target.builtin == nullptr) return {};
  Project& project = cursor.view.project;
  std::vector<Group> groups;
  addGroups(cursor.view.script, target.name, groups);
  std::set<std::string> searched = {cursor.view.script.path};
  const auto search = [&](const std::vector<std::string>& scripts) {
    for (const std::string& script : scripts) {
      if (searched.insert(script).second)
        addGroups(analyseScript(project, script, cursor.view.script.version), target.name, groups);
    }
  };
  Group found;
  if (target.builtin != nullptr) {
    search(project.scriptsUnder("/"));
    const auto declares = [](const Occurrence& occurrence) { return occurrence.isDeclaration; };
    for (Group& group : groups) {
      if (std::none_of(group.begin(), group.end(), declares)) found.merge(group);
    }
    return found;
  }
  found.insert(occurrenceAt(cursor.sources(), target.symbol->position, true));
  const auto isFound = [&](const Occurrence& occurrence) { return found.contains(occurrence); };
  for (std::size_t known = 0; std::exchange(known, found.size()) != found.size();) {
    std::set<std::string> paths;
    for (const Occurrence& occurrence : found) paths.insert(occurrence.path);
    for (const std::string& path : paths) search(project.scriptsWith(path));
    for (Group& group : groups) {
      if (std::any_of(group.begin(), group.end(), isFound)) found.merge(group);
    }
  }
  return found;
}

std::string declarationOf(const Symbol& symbol, const script::Sources& sources) {
  switch (symbol.kind) {
    case Symbol::Kind::Function: return "function " + signatureOf(symbol, sources);
    case Symbol::Kind::Task: return "task " + signatureOf(symbol, sources);
    case Symbol::Kind::Sub: return "sub " + sources.nameAt(symbol.position);
    case Symbol::Kind::Event: return "@" + sources.nameAt(symbol.position);
    default: break;
  }
  const std::string line = sources.placeAt(symbol.position).sourceLine;
  const std::size_t start = line.find_first_not_of(" \t");
  return line.substr(start, line.find(" //", start) - start);
}

// The file that the string under the cursor names.
std::optional<std::string> fileNamedAt(const Cursor& cursor) {
  const std::size_t opening = cursor.file.text.find_last_of(u"\"\n", cursor.offset);
  if (opening == std::u16string::npos) return std::nullopt;
  const Position position = cursor.file.start + opening;
  for (const script::Include& include : cursor.analysis().includes) {
    if (include.position == position) return include.path;
  }
  const std::u16string_view token = tokenAt(cursor.sources(), position);
  if (token.size() < 3) return std::nullopt;
  const std::string written = toUtf8(token.substr(1, token.size() - 2));
  const std::string beside = files::resolvePath("./" + written, cursor.file.path);
  return cursor.view.project.files().isFile(beside) ? beside : files::normalisePath(written);
}

}  // namespace

Json hover(const Cursor& cursor, const Json& /*parameters*/) {
  const Target target(cursor);
  std::string code;
  std::string help;
  const auto explain = [&](std::span<const Term> terms) {
    for (const Term& term : terms) {
      if (term.name == target.name) help = term.meaning;
    }
  };
  if (const script::Builtin* builtin = target.builtin) {
    code = builtin->signature +
           (builtin->kind == script::Builtin::Kind::Constant ? " = " + valueOf(*builtin) : "");
    help = helpOn(*builtin, cursor.dialect());
  } else if (const Symbol* symbol = target.symbol) {
    code = declarationOf(*symbol, cursor.sources());
    help = commentOn(*symbol, cursor.sources());
    if (symbol->kind == Symbol::Kind::Event) explain(kEvents);
  } else if (cursor.wordStart() > 0 && cursor.file.text[cursor.wordStart() - 1] == '#') {
    code = "#" + target.name;
    explain(kDirectives);
  }
  if (code.empty()) return nullptr;
  return {
      {"contents", {{"kind", "markdown"}, {"value", fmt::format("```danmakufu\n{}\n```\n{}", code, help)}}},
      {"range", rangeAt(cursor.sources().placeAt(target.position), toUtf16(target.name).size())}};
}

Json definition(const Cursor& cursor, const Json& /*parameters*/) {
  const Target target(cursor);
  if (target.symbol != nullptr) {
    const Occurrence declared = occurrenceAt(cursor.sources(), target.symbol->position, true);
    return {{"uri", cursor.workspace.uriOf(declared.file)}, {"range", declared.range(target.name)}};
  }
  const std::optional<std::string> path = fileNamedAt(cursor);
  if (!path || !cursor.view.project.files().isFile(*path)) return nullptr;
  return {{"uri", cursor.workspace.uriOf(cursor.view.project.nameOf(*path))}, {"range", rangeAt({}, 0)}};
}

Json references(const Cursor& cursor, const Json& parameters) {
  const Target target(cursor);
  const bool wantsDeclarations = parameters.value("/context/includeDeclaration"_json_pointer, true);
  Json locations = Json::array();
  for (const Occurrence& found : occurrencesOf(target, cursor)) {
    if (wantsDeclarations || !found.isDeclaration)
      locations.push_back({{"uri", cursor.workspace.uriOf(found.file)}, {"range", found.range(target.name)}});
  }
  return locations;
}

Json rename(const Cursor& cursor, const Json& parameters) {
  const Target target(cursor);
  if (target.symbol == nullptr || target.symbol->kind == Symbol::Kind::Event)
    throw Refusal(Refusal::kFailed, "only a variable, function, sub or task of the script can be renamed");
  const std::string name = parameters.at("newName");
  const std::u16string units = toUtf16(name);
  const auto keywords = script::keywordsOf(cursor.dialect().language);
  if (units.empty() || script::isDigit(units[0]) ||
      !std::all_of(units.begin(), units.end(), script::isNameUnit) ||
      std::count(keywords.begin(), keywords.end(), name) != 0)
    throw Refusal(Refusal::kFailed, fmt::format("'{}' cannot be a name", name));
  Json changes = Json::object();
  for (const Occurrence& found : occurrencesOf(target, cursor)) {
    if (cursor.workspace.isStock(found.file))
      throw Refusal(Refusal::kFailed,
                    fmt::format("'{}' belongs to a stock file, which all games share", target.name));
    changes[cursor.workspace.uriOf(found.file)].push_back(
        {{"range", found.range(target.name)}, {"newText", name}});
  }
  return {{"changes", changes}};
}

Json documentSymbols(const View& view) {
  // The protocol's SymbolKind.
  constexpr int kFunction = 12, kVariable = 13, kEvent = 24;
  std::map<std::size_t, Json> byOffset;
  for (const AnalysedScript::Part& part : view.script.parts) {
    const script::Sources& sources = part.analysis->sources;
    const script::SourceFile* file = fileIn(part, view.path);
    for (const Symbol& symbol : part.analysis->symbols) {
      if (&sources.fileAt(symbol.position) != file || !(isRoutine(symbol) || symbol.to == 0)) continue;
      const std::string name = sources.nameAt(symbol.position);
      const Json selection = rangeAt(sources.placeAt(symbol.position), toUtf16(name).size());
      Json range = selection;
      if (isRoutine(symbol) && symbol.end > symbol.position && &sources.fileAt(symbol.end) == file)
        range["end"] = rangeAt(sources.placeAt(symbol.end), 1)["end"];
      byOffset[symbol.position - file->start] = {
          {"name", name},
          {"kind", symbol.kind == Symbol::Kind::Event ? kEvent
                   : isRoutine(symbol)                ? kFunction
                                                      : kVariable},
          {"detail", isRoutine(symbol) ? declarationOf(symbol, sources) : ""},
          {"range", range},
          {"selectionRange", selection}};
    }
  }
  Json symbols = Json::array();
  for (auto& entry : byOffset) symbols.push_back(std::move(entry.second));
  return symbols;
}

}  // namespace tamaya::authoring::lsp
