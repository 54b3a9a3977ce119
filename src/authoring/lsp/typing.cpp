// What helps while a line is still half written, and so reads the text rather than the tree.

#include <algorithm>
#include <set>

#include "authoring/lsp/requests.hpp"
#include "authoring/vocabulary.hpp"
#include "base/text.hpp"
#include "script/syntax/scanner.hpp"

namespace tamaya::authoring::lsp {
namespace {

using script::Builtin;

// The protocol's CompletionItemKind.
enum ItemKind {
  kFunction = 3,
  kVariable = 6,
  kKeyword = 14,
  kFile = 17,
  kFolder = 19,
  kConstant = 21,
  kEvent = 23
};

// What the text before the cursor leaves open.
struct Context {
  struct Bracket {
    // The name before it, if it opens a call.
    std::string callee;
    std::size_t commas = 0;
  };

  std::vector<Bracket> brackets;
  std::optional<std::size_t> stringStart;
  bool isInComment = false;
  bool isInDirective = false;

  explicit Context(const Cursor& cursor) {
    // One more unit, so that a comment or string that is still open runs past the cursor.
    const std::u16string text = cursor.file.text.substr(0, cursor.offset) + u' ';
    std::u16string_view word;
    for (script::Scanner scanner(text); scanner.offset() < cursor.offset;) {
      if (scanner.skipComment()) {
        isInComment = scanner.offset() > cursor.offset;
      } else if (script::isNameUnit(scanner.peek())) {
        word = scanner.takeWhile(script::isNameUnit);
      } else if (const char16_t unit = scanner.next(); unit == '"') {
        skipString(scanner, cursor.dialect().language.rawStrings);
      } else {
        take(unit, word);
        if (unit > ' ') word = {};
      }
    }
  }

  // A string ends with its line here, so that a stray quote does not turn the rest of the file inside out.
  void skipString(script::Scanner& scanner, bool isRaw) {
    const std::size_t start = scanner.offset();
    while (!scanner.atLineEnd() && scanner.peek() != '"')
      scanner.skip(scanner.peek() == '\\' && !isRaw ? 2 : 1);
    if (scanner.atEnd()) stringStart = start;
    scanner.accept('"');
  }

  void take(char16_t unit, std::u16string_view wordBefore) {
    if (unit == '#' || unit == '\n') isInDirective = unit == '#';
    if (unit == ';' || unit == '{' || unit == '}') brackets.clear();
    if (unit == '(' || unit == '[') brackets.push_back({unit == '(' ? toUtf8(wordBefore) : ""});
    if (brackets.empty()) return;
    if (unit == ',') ++brackets.back().commas;
    if (unit == ')' || unit == ']') brackets.pop_back();
  }
};

Json markdown(const std::string& text) { return {{"kind", "markdown"}, {"value", text}}; }

Json item(std::string_view label, ItemKind kind, const std::string& detail = {},
          const std::string& help = {}) {
  Json made = {{"label", label}, {"kind", kind}};
  if (!detail.empty()) made["detail"] = detail;
  if (!help.empty()) made["documentation"] = markdown(help);
  return made;
}

Json termItems(std::span<const Term> terms, ItemKind kind) {
  Json items = Json::array();
  for (const Term& term : terms) items.push_back(item(term.name, kind, "", std::string(term.meaning)));
  return items;
}

// In code, a string mostly follows GetCurrentScriptDirectory(), so it starts from the file's folder.
Json fileItems(const Cursor& cursor, const Context& context) {
  std::string typed =
      toUtf8(cursor.file.text.substr(*context.stringStart, cursor.offset - *context.stringStart));
  std::replace(typed.begin(), typed.end(), '\\', '/');
  const bool isRooted = context.isInDirective || lowerCase(typed).starts_with("script/");
  const std::string folder =
      files::resolvePath((isRooted ? "" : "./") + files::folderOf(typed), cursor.file.path);
  const std::size_t length = toUtf16(typed.substr(files::folderOf(typed).size())).size();
  const Json range = rangeAt(cursor.sources().placeAt(cursor.position() - length), length);
  Json items = Json::array();
  for (const files::Entry& entry : cursor.view.project.files().list(folder)) {
    const std::string name = files::fileNameOf(entry.path);
    if (name.starts_with('.')) continue;
    items.push_back(item(name, entry.isFolder ? kFolder : kFile));
    items.back()["textEdit"] = {{"range", range}, {"newText", name}};
  }
  return items;
}

Json nameItems(const Cursor& cursor) {
  Json items = Json::array();
  std::set<std::string, std::less<>> offered;
  for (const script::Symbol* symbol : cursor.visibleSymbols()) {
    const std::string name = cursor.sources().nameAt(symbol->position);
    if (symbol->position == cursor.file.start + cursor.wordStart() || !offered.insert(name).second) continue;
    items.push_back(item(name, isRoutine(*symbol) ? kFunction : kVariable,
                         isRoutine(*symbol) ? signatureOf(*symbol, cursor.sources()) : "",
                         commentOn(*symbol, cursor.sources())));
  }
  for (const Builtin& builtin : cursor.dialect().library().entries()) {
    const bool isSeen =
        (builtin.scopes & cursor.part.scopes) != 0 && builtin.kind != Builtin::Kind::Unavailable;
    if (!isSeen || !offered.insert(builtin.name).second) continue;
    const bool isConstant = builtin.kind == Builtin::Kind::Constant;
    items.push_back(item(builtin.name, isConstant ? kConstant : kFunction,
                         isConstant ? valueOf(builtin) : builtin.signature,
                         helpOn(builtin, cursor.dialect())));
  }
  for (const std::string_view keyword : script::keywordsOf(cursor.dialect().language))
    items.push_back(item(keyword, kKeyword));
  return items;
}

Json signature(const std::string& label, const std::string& help) {
  Json parameters = Json::array();
  for (const std::string_view name : parametersOf(label)) {
    const std::size_t start = toUtf16(label.substr(0, name.data() - label.data())).size();
    parameters.push_back({{"label", {start, start + toUtf16(name).size()}}});
  }
  return {{"label", label}, {"documentation", markdown(help)}, {"parameters", parameters}};
}

Json signaturesOf(const std::string& name, const Cursor& cursor) {
  Json signatures = Json::array();
  for (const script::Symbol* symbol : cursor.visibleSymbols()) {
    if (isRoutine(*symbol) && cursor.sources().nameAt(symbol->position) == name)
      signatures.push_back(
          signature(signatureOf(*symbol, cursor.sources()), commentOn(*symbol, cursor.sources())));
  }
  for (const Builtin& builtin : cursor.dialect().library().entries()) {
    if (builtin.name == name && builtin.kind == Builtin::Kind::Function &&
        (builtin.scopes & cursor.part.scopes) != 0)
      signatures.push_back(signature(builtin.signature, helpOn(builtin, cursor.dialect())));
  }
  return signatures;
}

}  // namespace

Json completion(const Cursor& cursor, const Json& parameters) {
  const Context context(cursor);
  if (context.isInComment) return Json::array();
  if (context.stringStart) return fileItems(cursor, context);
  const std::size_t start = cursor.wordStart();
  const char16_t before = start > 0 ? cursor.file.text[start - 1] : u' ';
  if (before == '#') return termItems(kDirectives, kKeyword);
  const bool hasAllEvents = cursor.dialect().version == script::Version::V012m;
  if (before == '@')
    return termItems(std::span(kEvents).first(hasAllEvents ? kEvents.size() : kCommonEvents), kEvent);
  // A division, or a closing quote, asks for nothing.
  const bool isTriggered =
      parameters.contains("context") && parameters["context"].contains("triggerCharacter");
  return context.isInDirective || isTriggered ? Json::array() : nameItems(cursor);
}

Json signatureHelp(const Cursor& cursor, const Json& /*parameters*/) {
  const Context context(cursor);
  for (auto call = context.brackets.rbegin(); call != context.brackets.rend() && !context.isInComment;
       ++call) {
    const Json signatures = signaturesOf(call->callee, cursor);
    if (signatures.empty()) continue;
    std::size_t active = 0;
    while (active + 1 < signatures.size() && signatures[active]["parameters"].size() <= call->commas)
      ++active;
    return {{"signatures", signatures}, {"activeSignature", active}, {"activeParameter", call->commas}};
  }
  return nullptr;
}

}  // namespace tamaya::authoring::lsp
