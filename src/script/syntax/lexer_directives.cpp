#include "base/text.hpp"
#include "files/file_system.hpp"
#include "script/syntax/lexer.hpp"

namespace tamaya::script {

// Any `#` line but an include or a condition is a comment.
void Lexer::directive() {
  if (dialect_.extendedSyntax && !startsLine_) return scanner_.skipLine();
  const Position start = here();
  scanner_.skipBlanks();
  const bool isSpaced = here() != start;
  const std::u16string_view word = scanner_.takeWhile(isNameUnit);
  scanner_.skipBlanks();
  if (word != u"include" || (isSpaced && scanner_.peek() != '"')) {
    if (dialect_.extendedSyntax) condition(word, start - 1);
    return scanner_.skipLine();
  }

  const Position pathStart = here();
  const std::optional<std::u16string> written = scanner_.directiveString();
  do {
    scanner_.skipBlanks();
  } while (scanner_.skipComment());
  if (!written) {
    sources_.report(pathStart, "expected a path in quotes after #include");
    sources_.isIncomplete = true;
  } else if (!scanner_.atLineEnd()) {
    sources_.report(here(), "only a comment may follow the path of an #include");
  }
  scanner_.skipLine();
  if (written) include(files::resolvePath(toUtf8(*written), file_->path), pathStart);
}

void Lexer::condition(std::u16string_view word, Position start) {
  if (word == u"ifdef" || word == u"ifndef") {
    conditions_.push_back(start);
    if (library_.hasMacro(toUtf8(scanner_.takeWhile(isNameUnit)), scopes_) != (word == u"ifdef"))
      skipBranch();
  } else if (word == u"else" && !conditions_.empty()) {
    skipBranch();
  } else if (word == u"endif" && !conditions_.empty()) {
    conditions_.pop_back();
  }
}

// Up to and including the `#else` or `#endif` that ends it.
void Lexer::skipBranch() {
  bool isFirstOnLine = false;
  for (int depth = 0; !scanner_.atEnd();) {
    scanner_.skipBlanks();
    if (scanner_.skipComment()) continue;
    if (isFirstOnLine && scanner_.accept('#')) {
      scanner_.skipBlanks();
      const std::u16string_view word = scanner_.takeWhile(isNameUnit);
      if (word == u"ifdef" || word == u"ifndef") ++depth;
      if (word == u"endif" && depth-- == 0) return conditions_.pop_back();
      if (word == u"else" && depth == 0) return;
    }
    isFirstOnLine = scanner_.atLineEnd();
    if (!scanner_.directiveString()) scanner_.next();
  }
}

void Lexer::functionDirective() {
  if (scanner_.takeWhile(isNameUnit) != u"include_function") return scanner_.skipLine();
  scanner_.skipBlanks();
  const Position pathStart = here();
  const std::optional<std::u16string_view> written = scanner_.rawString();
  if (!written) {
    sources_.report(pathStart, "expected a path in quotes after #include_function");
    sources_.isIncomplete = true;
    return scanner_.skipLine();
  }
  include(files::resolvePath(toUtf8(*written), mainPath_), pathStart);
}

void Lexer::include(const std::string& path, Position writtenAt) {
  includes_.push_back({writtenAt, path});
  if (included_.insert(files::pathKey(path)).second && !open(path)) {
    sources_.report(writtenAt, "cannot find the included file " + files_.displayName(path));
    sources_.isIncomplete = true;
  }
}

}  // namespace tamaya::script
