#pragma once

#include <optional>
#include <unordered_set>

#include "script/compiler.hpp"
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
  // Words. A Reserved one stands for a built-in.
  Alternative, Ascent, Async, Break, Case, Const, Continue, Descent, Else, For, Function, If, Let, Local, Loop, Others,
  Return, Sub, Task, Times, Type, Wait, While, Yield,
  Cast, Each, In, Pointer, Ref, Reserved, Void,
  OpenParenthesis, CloseParenthesis, OpenBracket, CloseBracket, OpenBrace, CloseBrace, OpenAbsolute, CloseAbsolute,
  Comma, Semicolon, At, Range, Not, Assign, Increment, Decrement, And, Or, Question, Colon,
  BitAnd, BitOr, BitXor, ShiftLeft, ShiftRight,
  Plus, Minus, Star, Slash, Percent, Caret, TildeSlash, Tilde,
  PlusAssign, MinusAssign, StarAssign, SlashAssign, PercentAssign, CaretAssign, TildeSlashAssign, TildeAssign,
  Less, Equal, LessOrEqual, Greater, NotEqual, GreaterOrEqual,
};
// clang-format on

struct Keyword {
  std::string_view text;
  Token token;
  TypeCode type = 0;
};

// Reads a script one token at a time, going into each include as it comes to it.
class Lexer {
 public:
  // Fills `sources` and `names`, which must be empty. Throws Error, as `advance` does. With a block, it
  // starts at that block's opening brace.
  Lexer(const files::FileSystem& files, const std::string& path, const Library& library,
        const CompileOptions& options, Sources& sources, Names& names);

  void advance();

  const Dialect& dialect() const { return dialect_; }
  Token token() const { return token_; }
  Position position() const { return position_; }
  NameId name() const { return name_; }
  const Value& number() const { return number_; }
  // Of a Type or a Cast.
  TypeCode type() const { return keywords_[name_].type; }
  // Where the token before this one ends.
  Position previousEnd() const { return previousEnd_; }
  bool startsLine() const { return startsLine_; }
  const std::vector<Include>& includes() const { return includes_; }
  // Of a String or a Character.
  const std::u16string& text() const { return text_; }
  // The token as it is written, for a message.
  std::string describe() const;

 private:
  struct OpenFile {
    const SourceFile* file;
    Scanner scanner;
    std::vector<Position> conditions;
  };

  Position here() const { return file_->start + static_cast<Position>(scanner_.offset()); }
  bool open(const std::string& path, const std::u16string* givenText = nullptr);
  void skipSpace();
  Token word();
  std::optional<Token> symbol();
  std::optional<Token> extendedSymbol(char16_t first);

  // lexer_directives.cpp
  void directive();
  void condition(std::u16string_view word, Position start);
  void skipBranch();
  void functionDirective();
  void include(const std::string& path, Position writtenAt);

  // lexer_literals.cpp
  Token numberLiteral();
  Token typedLiteral();
  Value basedLiteral(int base);
  Token quoted();
  Token bareEscape();

  const files::FileSystem& files_;
  const Library& library_;
  ScopeMask scopes_;
  const Dialect& dialect_;
  // They are the first names, so a keyword's NameId is its place here.
  std::vector<Keyword> keywords_;
  std::string mainPath_;
  Sources& sources_;
  Names& names_;
  const SourceFile* file_ = nullptr;
  Scanner scanner_{{}};
  std::vector<OpenFile> includers_;
  std::unordered_set<std::string> included_;
  std::vector<Include> includes_;
  // The open `#ifdef`s of this file.
  std::vector<Position> conditions_;

  Token token_ = Token::End;
  Position position_ = 0;
  NameId name_ = 0;
  Position previousEnd_ = 0;
  bool startsLine_ = true;
  Value number_;
  std::string word_;
  std::u16string text_;
};

}  // namespace tamaya::script
