#include "script/syntax/lexer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/maths.hpp"
#include "base/text.hpp"
#include "files/file_system.hpp"
#include "script/number_text.hpp"

namespace tamaya::script {
namespace {

// They are the first names, so a keyword's NameId is its place here.
constexpr std::array<std::pair<std::string_view, Token>, 21> kKeywords = {{
    {"alternative", Token::Alternative},
    {"ascent", Token::Ascent},
    {"break", Token::Break},
    {"case", Token::Case},
    {"descent", Token::Descent},
    {"else", Token::Else},
    {"function", Token::Function},
    {"if", Token::If},
    {"in", Token::In},
    {"let", Token::Let},
    {"local", Token::Local},
    {"loop", Token::Loop},
    {"others", Token::Others},
    {"real", Token::Let},
    {"return", Token::Return},
    {"sub", Token::Sub},
    {"task", Token::Task},
    {"times", Token::Times},
    {"var", Token::Let},
    {"while", Token::While},
    {"yield", Token::Yield},
}};

bool isSpace(char16_t unit) { return unit == ' ' || unit == '\t' || unit == '\r' || unit == '\n'; }
bool isHexLetter(char16_t unit) { return (unit | 0x20) >= 'a' && (unit | 0x20) <= 'f'; }

}  // namespace

Lexer::Lexer(const files::FileSystem& files, const std::string& path, const Dialect& dialect,
             Sources& sources, Names& names, const Block* block, const std::u16string* text)
    : files_(files),
      dialect_(dialect),
      mainPath_(files::normalisePath(path)),
      sources_(sources),
      names_(names) {
  for (const auto& keyword : kKeywords) names.intern(keyword.first);
  if (!open(block != nullptr ? block->file : mainPath_, text))
    throw Error("cannot read the script " + files.displayName(path));
  if (block != nullptr) scanner_.skip(block->offset);
  advance();
}

bool Lexer::open(const std::string& path, const std::u16string* givenText) {
  std::optional<std::u16string> text = givenText != nullptr ? *givenText : files_.readText(path);
  if (!text) return false;
  if (file_ != nullptr) includers_.push_back({file_, scanner_});
  file_ = &sources_.add(path, files_.displayName(path), std::move(*text));
  // A NUL ends the text, as some editors pad their files with them.
  scanner_ = Scanner(file_->text.c_str());
  return true;
}

void Lexer::advance() {
  skipSpace();
  position_ = here();
  const char16_t first = scanner_.peek();
  if (isNameUnit(first)) {
    token_ = isDigit(first) ? numberLiteral() : word();
  } else if (first == '"' || first == '\'') {
    token_ = quoted();
  } else {
    token_ = scanner_.atEnd() ? Token::End : symbol();
  }
}

std::string Lexer::describe() const {
  if (token_ == Token::End) return "the end of the script";
  if (token_ == Token::String) return "a string";
  if (token_ == Token::Character) return "a character";
  return "'" + toUtf8(file_->text.substr(position_ - file_->start, here() - position_)) + "'";
}

void Lexer::skipSpace() {
  while (true) {
    scanner_.takeWhile(isSpace);
    if (scanner_.accept('#')) {
      dialect_.includesFunctions ? functionDirective() : directive();
    } else if (scanner_.atEnd() && !includers_.empty()) {
      file_ = includers_.back().file;
      scanner_ = includers_.back().scanner;
      includers_.pop_back();
    } else if (scanner_.peek() != '/' || !scanner_.skipComment()) {
      return;
    }
  }
}

// Any `#` line but an include is a comment.
void Lexer::directive() {
  const Position start = here();
  scanner_.skipBlanks();
  const bool isSpaced = here() != start;
  const bool isInclude = scanner_.takeWhile(isNameUnit) == u"include";
  scanner_.skipBlanks();
  if (!isInclude || (isSpaced && scanner_.peek() != '"')) return scanner_.skipLine();

  const Position pathStart = here();
  const std::optional<std::u16string> written = scanner_.directiveString();
  if (!written) sources_.fail(pathStart, "expected a path in quotes after #include");
  do {
    scanner_.skipBlanks();
  } while (scanner_.skipComment());
  if (!scanner_.atLineEnd()) sources_.fail(here(), "only a comment may follow the path of an #include");

  include(files::resolvePath(toUtf8(*written), file_->path), pathStart);
}

void Lexer::functionDirective() {
  if (scanner_.takeWhile(isNameUnit) != u"include_function") return scanner_.skipLine();
  scanner_.skipBlanks();
  const Position pathStart = here();
  const std::optional<std::u16string_view> written = scanner_.rawString();
  if (!written) sources_.fail(pathStart, "expected a path in quotes after #include_function");
  include(files::resolvePath(toUtf8(*written), mainPath_), pathStart);
}

void Lexer::include(const std::string& path, Position writtenAt) {
  if (included_.insert(files::pathKey(path)).second && !open(path)) {
    sources_.fail(writtenAt, "cannot find the included file " + files_.displayName(path));
  }
}

Token Lexer::word() {
  name_ = names_.intern(toUtf8(scanner_.takeWhile(isNameUnit)));
  const bool isKeyword = name_ < kKeywords.size() && (dialect_.hasVar || kKeywords[name_].first != "var");
  return isKeyword ? kKeywords[name_].second : Token::Name;
}

Token Lexer::numberLiteral() {
  const std::size_t start = scanner_.offset();
  number_ = 0;
  const auto rounded = [&](double result) { return dialect_.singlePrecision ? single(result) : result; };
  for (const char16_t digit : scanner_.takeWhile(isDigit))
    number_ = rounded(rounded(number_ * 10) + (digit - '0'));
  if (isDigit(scanner_.peek(1)) && scanner_.accept('.')) {
    double place = 1;
    for (const char16_t digit : scanner_.takeWhile(isDigit)) {
      place = rounded(place * 0.1);
      number_ = rounded(number_ + rounded((digit - '0') * place));
    }
  }
  if (!dialect_.summedLiterals) number_ = leadingReal(file_->text.substr(start, scanner_.offset() - start));
  return Token::Number;
}

// A run of backslashes loses its first, and protects a quote that follows it.
Token Lexer::quoted() {
  const char16_t quote = scanner_.next();
  text_.clear();
  bool afterBackslash = false;
  while (afterBackslash || !scanner_.accept(quote)) {
    if (scanner_.atEnd()) sources_.fail(position_, "this quote is never closed");
    const char16_t unit = scanner_.next();
    const bool isEscape = unit == '\\' && !dialect_.rawStrings;
    if (!isEscape || afterBackslash) text_ += unit;
    afterBackslash = isEscape;
  }
  if (quote == '"') return Token::String;
  if (text_.size() != 1)
    sources_.fail(position_, "single quotes hold exactly one character; text needs double quotes");
  return Token::Character;
}

Token Lexer::bareEscape() {
  char16_t unit = 0;
  switch (scanner_.next()) {
    case '0': break;
    case 'n': unit = '\n'; break;
    case 'r': unit = '\r'; break;
    case 't': unit = '\t'; break;
    case '"': unit = '"'; break;
    case '\'': unit = '\''; break;
    case 'x':
      // As in ph3, each digit replaces the value, and all but a first one are read as lower-case letters.
      for (const char16_t digit :
           scanner_.takeWhile([](char16_t next) { return isDigit(next) || isHexLetter(next); })) {
        const char16_t read = unit == 0 ? digit | 0x20 : digit;
        unit = unit == 0 && isDigit(digit) ? digit - '0' : read - 'a' + 10;
      }
      break;
    default: sources_.fail(position_, R"(outside quotes, a backslash starts only \0, \n, \r, \t or \x)");
  }
  text_ = unit;
  return Token::Character;
}

Token Lexer::symbol() {
  const auto either = [&](char16_t second, Token pair, Token single) {
    return scanner_.accept(second) ? pair : single;
  };
  const char16_t first = scanner_.next();
  switch (first) {
    case '(': return either('|', Token::OpenAbsolute, Token::OpenParenthesis);
    case ')': return Token::CloseParenthesis;
    case '[': return Token::OpenBracket;
    case ']': return Token::CloseBracket;
    case '{': return Token::OpenBrace;
    case '}': return Token::CloseBrace;
    case ',': return Token::Comma;
    case ';': return Token::Semicolon;
    case '@': return Token::At;
    case '~': return Token::Tilde;
    case '+': return scanner_.accept('+') ? Token::Increment : either('=', Token::PlusAssign, Token::Plus);
    case '-': return scanner_.accept('-') ? Token::Decrement : either('=', Token::MinusAssign, Token::Minus);
    case '*': return either('=', Token::StarAssign, Token::Star);
    case '/': return either('=', Token::SlashAssign, Token::Slash);
    case '%': return either('=', Token::PercentAssign, Token::Percent);
    case '^': return either('=', Token::CaretAssign, Token::Caret);
    case '!': return either('=', Token::NotEqual, Token::Not);
    case '=': return either('=', Token::Equal, Token::Assign);
    case '<': return either('=', Token::LessOrEqual, Token::Less);
    case '>': return either('=', Token::GreaterOrEqual, Token::Greater);
    case '\\': return bareEscape();
    case '&':
      if (scanner_.accept('&')) return Token::And;
      sources_.fail(position_, "there is no '&' operator; did you mean '&&'?");
    case '|':
      if (scanner_.accept('|')) return Token::Or;
      if (scanner_.accept(')')) return Token::CloseAbsolute;
      sources_.fail(position_, "there is no '|' operator; did you mean '||'?");
    case '.':
      if (scanner_.accept('.')) return Token::Range;
      sources_.fail(position_, "a decimal point needs a digit on each side");
    default: sources_.fail(position_, fmt::format("unexpected character U+{:04X}", static_cast<int>(first)));
  }
}

}  // namespace tamaya::script
