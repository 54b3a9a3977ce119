#include "authoring/lsp/cursor.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "authoring/vocabulary.hpp"
#include "base/text.hpp"
#include "script/syntax/scanner.hpp"

namespace tamaya::authoring::lsp {
namespace {

using script::Symbol;

std::u16string_view trimmed(std::u16string_view text, std::u16string_view unwanted) {
  text.remove_prefix(std::min(text.find_first_not_of(unwanted), text.size()));
  return text.substr(0, text.find_last_not_of(unwanted) + 1);
}

}  // namespace

std::size_t Cursor::wordStart() const {
  std::size_t start = offset;
  while (start > 0 && script::isNameUnit(file.text[start - 1])) --start;
  return start;
}

std::vector<const Symbol*> Cursor::visibleSymbols() const {
  std::vector<const Symbol*> symbols;
  for (const Symbol& symbol : analysis().symbols) {
    const bool isVisible = symbol.to == 0 || (symbol.from <= position() && position() <= symbol.to);
    if (isVisible && symbol.kind != Symbol::Kind::Event) symbols.push_back(&symbol);
  }
  std::stable_sort(symbols.begin(), symbols.end(),
                   [](const Symbol* a, const Symbol* b) { return a->from > b->from; });
  return symbols;
}

std::optional<Cursor> cursorAt(Workspace& workspace, const Json& parameters) {
  const View view = workspace.view(parameters.at("textDocument").at("uri"));
  std::optional<Cursor> cursor;
  for (const AnalysedScript::Part& part : view.script.parts) {
    const script::SourceFile* file = fileIn(part, view.path);
    if (file == nullptr) continue;
    const std::size_t offset = offsetOf(parameters.at("position"), file->text);
    // The last block that starts before the cursor, or else the first that has the file.
    const bool startsBefore = part.block && part.block->file == file->path && part.block->offset <= offset;
    if (!cursor || startsBefore) cursor.emplace(Cursor{workspace, view, part, *file, offset});
  }
  return cursor;
}

const script::SourceFile* fileIn(const AnalysedScript::Part& part, const std::string& path) {
  const std::string key = files::pathKey(path);
  for (const script::SourceFile& file : part.analysis->sources.files()) {
    if (files::pathKey(file.path) == key) return &file;
  }
  return nullptr;
}

bool isRoutine(const Symbol& symbol) { return symbol.kind >= Symbol::Kind::Function; }

std::string signatureOf(const Symbol& routine, const script::Sources& sources) {
  const script::SourceFile& file = sources.fileAt(routine.position);
  script::Scanner scanner(std::u16string_view(file.text).substr(routine.position - file.start));
  std::u16string text(scanner.takeWhile(script::isNameUnit));
  text += '(';
  scanner.takeWhile([](char16_t unit) { return unit <= ' '; });
  for (const bool hasList = scanner.accept('('); hasList && !scanner.atEnd();) {
    if (scanner.skipComment()) continue;
    const char16_t unit = scanner.next();
    if (unit == ')' || unit == '{') break;
    if (unit > ' ') text += unit;
    if ((unit <= ' ' || unit == ',') && text.back() != ' ' && text.back() != '(') text += ' ';
  }
  return toUtf8(trimmed(text, u" ,")) + ")";
}

std::string commentOn(const Symbol& symbol, const script::Sources& sources) {
  const script::SourceFile& file = sources.fileAt(symbol.position);
  const std::u16string_view text = file.text;
  const auto lineStart = [&](std::size_t end) { return text.substr(0, end).rfind('\n') + 1; };
  const auto words = [](std::u16string_view comment) { return toUtf8(trimmed(comment, u"/ \t\r")); };
  std::size_t start = lineStart(symbol.position - file.start);
  const std::u16string_view own = text.substr(start, text.find('\n', start) - start);
  if (const std::size_t slashes = own.find(u" //"); slashes != std::u16string_view::npos)
    return words(own.substr(slashes));
  std::string comment;
  while (start > 0 && symbol.kind != Symbol::Kind::Parameter) {
    const std::size_t end = start - 1;
    start = lineStart(end);
    const std::u16string_view line = trimmed(text.substr(start, end - start), u" \t");
    if (!line.starts_with(u"//")) break;
    comment.insert(0, words(line) + (comment.empty() ? "" : "\n"));
  }
  return comment;
}

std::string helpOn(const script::Builtin& builtin, const game::Dialect& dialect) {
  std::string help = fullSummary(builtin, dialect.library());
  if (builtin.kind != script::Builtin::Kind::Function) return help;
  if (const std::string result = resultOf(builtin); !result.empty())
    help += fmt::format("\n\nResult: {}.", result);
  if (const std::string audience = whoSees(builtin, dialect.version); !audience.empty())
    help += fmt::format("\n\nFor {}.", audience);
  return builtin.isExtension ? help + "\n\nOnly Tamaya has it." : help;
}

}  // namespace tamaya::authoring::lsp
