#include "render/effect/syntax/condition.hpp"

#include <algorithm>
#include <cstdint>

namespace tamaya::render::effect {
namespace {

/// Wide enough for any operation on two 32-bit numbers.
using Number = std::int64_t;

Number combined(const Token& symbol, Number a, Number b) {
  if (symbol.is("||")) return a != 0 || b != 0;
  if (symbol.is("&&")) return a != 0 && b != 0;
  if (symbol.is("==")) return a == b;
  if (symbol.is("!=")) return a != b;
  if (symbol.is("<=")) return a <= b;
  if (symbol.is(">=")) return a >= b;
  if (symbol.is("<<")) return a << (b & 31);
  if (symbol.is(">>")) return a >> (b & 31);
  switch (symbol.text[0]) {
    case '<': return a < b;
    case '>': return a > b;
    case '|': return a | b;
    case '^': return a ^ b;
    case '&': return a & b;
    case '+': return a + b;
    case '-': return a - b;
    case '*': return a * b;
    // A division by zero may stand on the side of `&&` that does not count.
    case '/': return b != 0 ? a / b : 0;
    default: return b != 0 ? a % b : 0;
  }
}

class Condition {
 public:
  Condition(std::span<const Token> tokens, Location directive) : rest_(tokens), directive_(directive) {}

  Number whole() {
    const Number value = choice();
    if (!rest_.empty()) fail();
    return value;
  }

 private:
  static constexpr int kDeepest = 200;

  [[noreturn]] void fail() const {
    throw CompileError("this condition is not an integer expression",
                       rest_.empty() ? directive_ : rest_.front().location);
  }

  const Token& take() {
    const Token& token = rest_.front();
    rest_ = rest_.subspan(1);
    return token;
  }

  bool accept(std::string_view symbol) {
    if (rest_.empty() || !rest_.front().is(symbol)) return false;
    take();
    return true;
  }

  Number choice() {
    const Nesting nesting(depth_, kDeepest, directive_);
    const Number test = binary(1);
    if (!accept("?")) return test;
    const Number ifTrue = choice();
    if (!accept(":")) fail();
    const Number ifFalse = choice();
    return test != 0 ? ifTrue : ifFalse;
  }

  Number binary(int loosest) {
    Number value = unary();
    while (!rest_.empty() && rest_.front().precedence() >= loosest) {
      const Token& symbol = take();
      value = static_cast<std::int32_t>(combined(symbol, value, binary(symbol.precedence() + 1)));
    }
    return value;
  }

  Number unary() {
    const Nesting nesting(depth_, kDeepest, directive_);
    if (accept("!")) return unary() == 0;
    if (accept("-")) return -unary();
    if (accept("+")) return unary();
    if (accept("~")) return ~unary();
    if (accept("(")) {
      const Number value = choice();
      if (!accept(")")) fail();
      return value;
    }
    if (rest_.empty() || !(rest_.front().isName() || rest_.front().kind == Token::Kind::Integer)) fail();
    const Token& token = take();
    return token.isName() ? 0 : static_cast<Number>(std::min<double>(token.number(), INT32_MAX));
  }

  std::span<const Token> rest_;
  Location directive_;
  int depth_ = 0;
};

}  // namespace

bool holds(std::span<const Token> condition, Location directive) {
  return Condition(condition, directive).whole() != 0;
}

}  // namespace tamaya::render::effect
