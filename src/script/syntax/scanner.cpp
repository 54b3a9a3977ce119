#include "script/syntax/scanner.hpp"

namespace tamaya::script {

std::u16string_view Scanner::takeUntil(char16_t end) {
  const std::u16string_view taken = takeWhile([end](char16_t unit) { return unit != end; });
  next();
  return taken;
}

void Scanner::skipLine() {
  takeWhile([](char16_t unit) { return unit != '\r' && unit != '\n'; });
}

bool Scanner::skipComment() {
  if (peek() != '/') return false;
  if (peek(1) == '/') {
    skipLine();
    return true;
  }
  if (peek(1) != '*') return false;
  const std::size_t end = text_.find(u"*/", offset_ + 2);
  offset_ = end == std::u16string_view::npos ? text_.size() : end + 2;
  return true;
}

std::optional<std::u16string> Scanner::directiveString() {
  if (!accept('"')) return {};
  std::u16string text;
  while (!accept('"')) {
    if (atEnd()) return {};
    if (peek() == '\\' && peek(1) == '"') next();
    text += next();
  }
  return text;
}

}  // namespace tamaya::script
