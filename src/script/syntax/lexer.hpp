#pragma once

#include <unordered_set>

#include "script/blocks.hpp"
#include "script/dialect.hpp"
#include "script/syntax/names.hpp"
#include "script/syntax/scanner.hpp"
#include "script/syntax/sources.hpp"

namespace tamaya::files {
class FileSystem;
}

namespace tamaya::script {

// clang-format off
enum class Token : std::uint8_t {
  End, Name, Number, Character, String,
  Alternative, Ascent, Break, Case, Descent, Else, Function, If, In, Let, Local, Loop, Others, Return, Sub, Task,
  Times, While, Yield,
  OpenParenthesis, CloseParenthesis, OpenBracket, CloseBracket, OpenBrace, CloseBrace, OpenAbsolute, CloseAbsolute,
  Comma, Semicolon, At, Range, Tilde, Not, Assign, Increment, Decrement, And, Or,
  Plus, Minus, Star, Slash, Percent, Caret,
  PlusAssign, MinusAssign, StarAssign, SlashAssign, PercentAssign, CaretAssign,
  Less, Equal, LessOrEqual, Greater, NotEqual, GreaterOrEqual,
};
// clang-format on

// Reads a script one token at a time, going into each include as it comes to it.
class Lexer {
 public:
  // Fills `sources` and `names`, which must be empty. Throws Error, as `advance` does. With a block, it
  // starts at that block's opening brace.
  Lexer(const files::FileSystem& files, const std::string& path, const Dialect& dialect, Sources& sources,
        Names& names, const Block* block = nullptr, const std::u16string* text = nullptr);

  void advance();

  const Dialect& dialect() const { return dialect_; }
  Token token() const { return token_; }
  Position position() const { return position_; }
  NameId name() const { return name_; }
  double number() const { return number_; }
  // Of a String or a Character.
  const std::u16string& text() const { return text_; }
  // The token as it is written, for a message.
  std::string describe() const;

 private:
  struct OpenFile {
    const SourceFile* file;
    Scanner scanner;
  };

  Position here() const { return file_->start + static_cast<Position>(scanner_.offset()); }
  bool open(const std::string& path, const std::u16string* givenText = nullptr);
  void skipSpace();
  void directive();
  void functionDirective();
  void include(const std::string& path, Position writtenAt);
  Token word();
  Token numberLiteral();
  Token quoted();
  Token bareEscape();
  Token symbol();

  const files::FileSystem& files_;
  const Dialect& dialect_;
  std::string mainPath_;
  Sources& sources_;
  Names& names_;
  const SourceFile* file_ = nullptr;
  Scanner scanner_{{}};
  std::vector<OpenFile> includers_;
  std::unordered_set<std::string> included_;

  Token token_ = Token::End;
  Position position_ = 0;
  NameId name_ = 0;
  double number_ = 0;
  std::u16string text_;
};

}  // namespace tamaya::script
