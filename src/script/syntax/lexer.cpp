#include "script/syntax/lexer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "files/file_system.hpp"
#include "script/analysis.hpp"

namespace tamaya::script {
namespace {

std::vector<Keyword> keywordsFor(const Dialect& dialect) {
  using enum Token;
  std::vector<Keyword> keywords = {{"alternative", Alternative},
                                   {"ascent", Ascent},
                                   {"break", Break},
                                   {"case", Case},
                                   {"descent", Descent},
                                   {"else", Else},
                                   {"function", Function},
                                   {"if", If},
                                   {"in", In},
                                   {"let", Let},
                                   {"local", Local},
                                   {"loop", Loop},
                                   {"others", Others},
                                   {"return", Return},
                                   {"sub", Sub},
                                   {"task", Task},
                                   {"times", Times},
                                   {"while", While},
                                   {"yield", Yield}};
  if (dialect.hasVar) keywords.push_back({"var", Let});
  if (!dialect.extendedSyntax) {
    keywords.push_back({"real", Let});
    return keywords;
  }
  keywords.insert(keywords.end(), {{"async", Async},
                                   {"const", Const},
                                   {"continue", Continue},
                                   {"each", Each},
                                   {"for", For},
                                   {"func", Function},
                                   {"ref", Ref},
                                   {"void", Void},
                                   {"wait", Wait},
                                   {"__funcptr", Pointer},
                                   {"length", Reserved},
                                   {"true", Reserved},
                                   {"false", Reserved},
                                   {"int", Type, typed::kInt},
                                   {"as_int", Cast, typed::kInt},
                                   {"char", Type, typed::kChar},
                                   {"as_char", Cast, typed::kChar},
                                   {"bool", Type, typed::kBool},
                                   {"as_bool", Cast, typed::kBool},
                                   {"string", Type, kStringType},
                                   {"as_string", Cast, kStringType},
                                   {dialect.callsFloatsReal ? "real" : "float", Type, typed::kFloat},
                                   {dialect.callsFloatsReal ? "as_real" : "as_float", Cast, typed::kFloat}});
  return keywords;
}

}  // namespace

std::vector<std::string_view> keywordsOf(const Dialect& dialect) {
  std::vector<std::string_view> words;
  for (const Keyword& keyword : keywordsFor(dialect)) words.push_back(keyword.text);
  return words;
}

Lexer::Lexer(const files::FileSystem& files, const std::string& path, const Library& library,
             const CompileOptions& options, Sources& sources, Names& names)
    : files_(files),
      library_(library),
      scopes_(options.scopes),
      dialect_(options.dialect),
      keywords_(keywordsFor(dialect_)),
      mainPath_(files::normalisePath(path)),
      sources_(sources),
      names_(names) {
  for (const Keyword& keyword : keywords_) names.intern(keyword.text);
  if (!open(options.block != nullptr ? options.block->file : mainPath_, options.text))
    throw Error("cannot read the script " + files.displayName(path));
  if (options.block != nullptr) scanner_.skip(options.block->offset);
  advance();
}

bool Lexer::open(const std::string& path, const std::u16string* givenText) {
  std::optional<std::u16string> text = givenText != nullptr ? *givenText : files_.readText(path);
  if (!text) return false;
  if (file_ != nullptr) includers_.push_back({file_, scanner_, std::exchange(conditions_, {})});
  startsLine_ = true;
  file_ = &sources_.add(path, files_.displayName(path), std::move(*text));
  // A NUL ends the text, as some editors pad their files with them.
  scanner_ = Scanner(file_->text.c_str());
  return true;
}

void Lexer::advance() {
  previousEnd_ = here();
  startsLine_ = token_ == Token::End;
  for (std::optional<Token> found; !found; token_ = found.value_or(token_)) {
    skipSpace();
    position_ = here();
    const char16_t first = scanner_.peek();
    if (isDigit(first)) {
      found = dialect_.extendedSyntax ? typedLiteral() : numberLiteral();
    } else if (isNameUnit(first)) {
      found = word();
    } else if (first == '"' || first == '\'') {
      found = quoted();
    } else {
      found = scanner_.atEnd() ? Token::End : symbol();
    }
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
    const char16_t unit = scanner_.peek();
    if (unit == ' ' || unit == '\t') {
      scanner_.skipBlanks();
    } else if (scanner_.accept('\n') || scanner_.accept('\r')) {
      startsLine_ = true;
    } else if (scanner_.accept('#')) {
      dialect_.includesFunctions ? functionDirective() : directive();
    } else if (scanner_.atEnd()) {
      for (const Position open : std::exchange(conditions_, {}))
        sources_.report(open, "this line has no #endif");
      if (includers_.empty()) return;
      file_ = includers_.back().file;
      scanner_ = includers_.back().scanner;
      conditions_ = std::move(includers_.back().conditions);
      includers_.pop_back();
    } else if (dialect_.extendedSyntax && isSpace(unit)) {
      scanner_.next();
    } else if (unit != '/' || !scanner_.skipComment()) {
      return;
    }
  }
}

Token Lexer::word() {
  const std::u16string_view units = scanner_.takeWhile(isNameUnit);
  word_.resize(units.size());
  char16_t allBits = 0;
  std::ranges::transform(units, word_.begin(), [&](char16_t unit) {
    allBits |= unit;
    return static_cast<char>(unit);
  });
  if (allBits >= 0x80) word_ = toUtf8(units);
  name_ = names_.intern(word_);
  return name_ < keywords_.size() ? keywords_[name_].token : Token::Name;
}

std::optional<Token> Lexer::extendedSymbol(char16_t first) {
  const auto either = [&](Token assigning, Token plain) { return scanner_.accept('=') ? assigning : plain; };
  const auto doubled = [&](Token token) {
    return scanner_.accept(first) ? std::optional(token) : std::nullopt;
  };
  switch (first) {
    case '?': return Token::Question;
    case ':': return Token::Colon;
    case '~':
      return scanner_.accept('/') ? either(Token::TildeSlashAssign, Token::TildeSlash)
                                  : either(Token::TildeAssign, Token::Tilde);
    case '^': return doubled(Token::BitXor);
    case '<': return doubled(Token::ShiftLeft);
    case '>': return doubled(Token::ShiftRight);
    case '&': return doubled(Token::And).value_or(Token::BitAnd);
    case '|': return scanner_.accept(')') ? Token::CloseAbsolute : doubled(Token::Or).value_or(Token::BitOr);
    default: return std::nullopt;
  }
}

// Nothing after a fault that is best skipped.
std::optional<Token> Lexer::symbol() {
  const auto either = [&](char16_t second, Token pair, Token single) {
    return scanner_.accept(second) ? pair : single;
  };
  const char16_t first = scanner_.next();
  if (dialect_.extendedSyntax) {
    if (const std::optional<Token> token = extendedSymbol(first)) return token;
  }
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
      sources_.report(position_, "there is no '&' operator; did you mean '&&'?");
      return Token::And;
    case '|':
      if (scanner_.accept(')')) return Token::CloseAbsolute;
      if (!scanner_.accept('|')) sources_.report(position_, "there is no '|' operator; did you mean '||'?");
      return Token::Or;
    case '.':
      if (scanner_.accept('.')) return Token::Range;
      sources_.report(position_, "a decimal point needs a digit on each side");
      return std::nullopt;
    default:
      sources_.report(position_, first > ' ' && first < 0x7F
                                     ? fmt::format("unexpected character '{}'", static_cast<char>(first))
                                     : fmt::format("unexpected character U+{:04X}", static_cast<int>(first)));
      return std::nullopt;
  }
}

}  // namespace tamaya::script
