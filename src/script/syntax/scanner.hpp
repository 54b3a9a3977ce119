#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

namespace tamaya::script {

// A place in a file's text, and the pieces of syntax that the lexer and the header reader share.
class Scanner {
 public:
  explicit Scanner(std::u16string_view text) : text_(text) {}

  std::size_t offset() const { return offset_; }
  bool atEnd() const { return offset_ >= text_.size(); }
  bool atLineEnd() const { return atEnd() || peek() == '\r' || peek() == '\n'; }
  // NUL past the end.
  char16_t peek(std::size_t ahead = 0) const {
    return offset_ + ahead < text_.size() ? text_[offset_ + ahead] : u'\0';
  }
  char16_t next() { return atEnd() ? u'\0' : text_[offset_++]; }
  bool accept(char16_t unit) {
    const bool found = peek() == unit;
    if (found) ++offset_;
    return found;
  }

  template <class Test>
  std::u16string_view takeWhile(Test test) {
    const std::size_t start = offset_;
    std::size_t end = start;
    while (end < text_.size() && test(text_[end])) ++end;
    offset_ = end;
    return text_.substr(start, end - start);
  }

  // What lies before the next `end`, which is skipped too.
  std::u16string_view takeUntil(char16_t end);
  bool isAhead(std::u16string_view text) const { return text_.substr(offset_).starts_with(text); }
  void skip(std::size_t count) { offset_ = std::min(offset_ + count, text_.size()); }

  void skipBlanks() {
    takeWhile([](char16_t unit) { return unit == ' ' || unit == '\t'; });
  }
  void skipLine();
  // Skips one `//` or `/* */` comment, if one starts here.
  bool skipComment();
  // A string of a `#` line, in which only \" is an escape. Empty if none starts here, or it never ends.
  std::optional<std::u16string> directiveString();
  // A string without escapes. Empty if none starts here.
  std::optional<std::u16string_view> rawString() {
    return accept('"') ? std::optional(takeUntil('"')) : std::nullopt;
  }

 private:
  std::u16string_view text_;
  std::size_t offset_ = 0;
};

}  // namespace tamaya::script
