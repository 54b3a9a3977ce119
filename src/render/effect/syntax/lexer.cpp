#include "render/effect/syntax/lexer.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <utility>

namespace tamaya::render::effect {
namespace {

constexpr std::size_t kLongestToken = 1024;

bool isDigit(char c) { return c >= '0' && c <= '9'; }
bool isLetter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; }
bool isWordPart(char c) { return isLetter(c) || isDigit(c); }
bool isOneOf(char c, std::string_view set) { return set.find(c) != std::string_view::npos; }
bool continuesCharacter(char c) { return (c & 0xC0) == 0x80; }

class Lexer {
 public:
  explicit Lexer(std::string_view source) : rest_(source) {}

  Token next() {
    Token token;
    const std::size_t before = rest_.size();
    skipSpace();
    token.followsSpace = rest_.size() != before;
    token.startsLine = std::exchange(isOnNewLine_, false) || rest_.empty();
    token.location = location_;
    const std::string_view start = rest_;
    token.kind = scan();
    token.text = start.substr(0, start.size() - rest_.size());
    if (token.text.size() > kLongestToken) {
      throw CompileError("a name, number or string has at most 1024 bytes", token.location);
    }
    return token;
  }

 private:
  [[nodiscard]] char peek(std::size_t ahead = 0) const { return ahead < rest_.size() ? rest_[ahead] : '\0'; }
  [[nodiscard]] bool atLineEnd() const { return rest_.empty() || isOneOf(peek(), "\r\n"); }

  void advance(std::size_t count = 1) {
    for (; count > 0 && !rest_.empty(); --count, rest_.remove_prefix(1)) {
      if (peek() == '\n' || (peek() == '\r' && peek(1) != '\n')) {
        location_ = {location_.line + 1, 1};
      } else if (!continuesCharacter(peek())) {
        ++location_.column;
      }
    }
  }

  bool accept(std::string_view text) {
    if (!rest_.starts_with(text)) return false;
    advance(text.size());
    return true;
  }

  void skipWhile(bool (*matches)(char)) {
    while (matches(peek())) advance();
  }

  void skipSpace() {
    while (!rest_.empty()) {
      // Old editors end a file with Ctrl-Z.
      if (isOneOf(peek(), " \t\r\n\v\f\x1A") || peek() == '\0') {
        isOnNewLine_ |= atLineEnd();
        advance();
      } else if (accept("//")) {
        while (!atLineEnd()) advance();
      } else if (rest_.starts_with("/*")) {
        const std::size_t end = rest_.find("*/", 2);
        if (end == std::string_view::npos) throw CompileError("this comment never ends", location_);
        advance(end + 2);
      } else if (!accept("\\\r\n") && !accept("\\\n") && !accept("\u00A0") && !accept("\u3000")) {
        return;
      }
    }
  }

  Token::Kind scan() {
    if (rest_.empty()) return Token::Kind::End;
    if (isDigit(peek()) || (peek() == '.' && isDigit(peek(1)))) return scanNumber();
    if (isLetter(peek())) {
      skipWhile(isWordPart);
      return Token::Kind::Name;
    }
    if (accept("\"")) {
      while (!atLineEnd() && peek() != '"') advance(peek() == '\\' ? 2 : 1);
      return accept("\"") ? Token::Kind::String : Token::Kind::Stray;
    }
    for (const char* symbol :
         {"++", "--", "+=", "-=", "*=", "/=", "%=", "==", "!=", "<=", ">=", "&&", "||", "<<", ">>", "##"}) {
      if (accept(symbol)) return Token::Kind::Symbol;
    }
    const bool isSymbol = isOneOf(peek(), "+-*/%=<>!~&|^?:;,.()[]{}#");
    advance();
    skipWhile(continuesCharacter);
    return isSymbol ? Token::Kind::Symbol : Token::Kind::Stray;
  }

  Token::Kind scanNumber() {
    if (accept("0x") || accept("0X")) {
      skipWhile(isWordPart);
      return Token::Kind::Integer;
    }
    skipWhile(isDigit);
    // In `1.xxx` the point starts a swizzle.
    bool isReal = !isOneOf(peek(1), "xr") && accept(".");
    skipWhile(isDigit);
    if (isOneOf(peek(), "eE") && isDigit(peek(isOneOf(peek(1), "+-") ? 2 : 1))) {
      advance(2);
      skipWhile(isDigit);
      isReal = true;
    }
    isReal |= isOneOf(peek(), "fFhH");
    while (isOneOf(peek(), "fFhHlLuU")) advance();
    return isReal ? Token::Kind::Real : Token::Kind::Integer;
  }

  std::string_view rest_;
  Location location_;
  bool isOnNewLine_ = true;
};

}  // namespace

double Token::number() const {
  const char* end = text.data() + text.size();
  double real = 0;
  std::errc fault{};
  if (kind == Kind::Integer && text.size() > 1 && text[0] == '0') {
    const bool isHex = isOneOf(text[1], "xX");
    std::uint32_t whole = 0;
    fault = std::from_chars(text.data() + (isHex ? 2 : 0), end, whole, isHex ? 16 : 8).ec;
    real = whole;
  } else {
    fault = std::from_chars(text.data(), end, real).ec;
  }
  if (fault != std::errc{}) throw CompileError(quoted(text) + " is not a number in range", location);
  return real;
}

int Token::precedence() const {
  static constexpr std::pair<std::string_view, int> kOperators[] = {
      {"||", 1}, {"&&", 2}, {"|", 3},  {"^", 4},  {"&", 5}, {"==", 6}, {"!=", 6}, {"<", 7},  {">", 7},
      {"<=", 7}, {">=", 7}, {"<<", 8}, {">>", 8}, {"+", 9}, {"-", 9},  {"*", 10}, {"/", 10}, {"%", 10}};
  for (const auto& [spelling, level] : kOperators) {
    if (is(spelling)) return level;
  }
  return 0;
}

std::vector<Token> tokenize(std::string_view source) {
  Lexer lexer(source);
  std::vector<Token> tokens;
  do {
    tokens.push_back(lexer.next());
  } while (tokens.back().kind != Token::Kind::End);
  return tokens;
}

std::string lowered(std::string_view text) {
  std::string result(text);
  std::transform(result.begin(), result.end(), result.begin(),
                 [](char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; });
  return result;
}

}  // namespace tamaya::render::effect
