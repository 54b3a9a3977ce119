#include "script/syntax/parser.hpp"

namespace tamaya::script {
namespace {

constexpr int kSumRank = 1;
constexpr int kProductRank = 2;

int rankOf(Token token) {
  if (token == Token::Plus || token == Token::Minus || token == Token::Tilde) return kSumRank;
  return token == Token::Star || token == Token::Slash || token == Token::Percent ? kProductRank : 0;
}

bool isComparison(Token token) { return token >= Token::Less; }

Relation relationOf(Token token) {
  return static_cast<Relation>(static_cast<int>(Relation::Less) + static_cast<int>(token) -
                               static_cast<int>(Token::Less));
}

}  // namespace

Intrinsic arithmeticOf(Token token) {
  switch (token) {
    case Token::Plus:
    case Token::PlusAssign: return Intrinsic::Add;
    case Token::Minus:
    case Token::MinusAssign: return Intrinsic::Subtract;
    case Token::Star:
    case Token::StarAssign: return Intrinsic::Multiply;
    case Token::Slash:
    case Token::SlashAssign: return Intrinsic::Divide;
    case Token::Percent:
    case Token::PercentAssign: return Intrinsic::Remainder;
    case Token::Caret:
    case Token::CaretAssign: return Intrinsic::Power;
    case Token::Tilde: return Intrinsic::Concatenate;
    default: return Intrinsic::None;
  }
}

Node* Parser::expression() {
  const Nesting nesting(*this);
  Node* left = comparison();
  while (lexer_.token() == Token::And || lexer_.token() == Token::Or) {
    const NodeKind kind = lexer_.token() == Token::And ? NodeKind::And : NodeKind::Or;
    const Position position = lexer_.position();
    lexer_.advance();
    left = tree_.node(kind, position, {left, comparison()});
  }
  return left;
}

Node* Parser::parenthesised() {
  expect(Token::OpenParenthesis, "'('");
  Node* inner = expression();
  expect(Token::CloseParenthesis, "')'");
  return inner;
}

Node* Parser::comparison() {
  Node* left = binary(kSumRank);
  const Token token = lexer_.token();
  const Position position = lexer_.position();
  if (token == Token::Assign) {
    tree_.sources.fail(position,
                       "'=' cannot stand inside an expression; did you mean '==', or is a ';' missing?");
  }
  if (!isComparison(token)) return left;
  lexer_.advance();
  Node* node = compared(relationOf(token), position, left, binary(kSumRank));
  if (isComparison(lexer_.token())) {
    tree_.sources.fail(lexer_.position(), "comparisons do not chain; join them with '&&' or add parentheses");
  }
  return node;
}

Node* Parser::compared(Relation relation, Position position, Node* left, Node* right) {
  Node* node = tree_.node(NodeKind::Comparison, position, {left, right});
  node->relation = relation;
  return node;
}

Node* Parser::binary(int lowestRank) {
  Node* left = prefix();
  while (rankOf(lexer_.token()) >= lowestRank) {
    const Token token = lexer_.token();
    const Position position = lexer_.position();
    lexer_.advance();
    left = tree_.operation(arithmeticOf(token), position, {left, binary(rankOf(token) + 1)});
  }
  return left;
}

Node* Parser::prefix() {
  const Token token = lexer_.token();
  if (token != Token::Plus && token != Token::Minus && token != Token::Not) return suffix();
  const Nesting nesting(*this);
  const Position position = lexer_.position();
  lexer_.advance();
  Node* operand = prefix();
  if (token == Token::Plus) return operand;
  return tree_.operation(token == Token::Minus ? Intrinsic::Negative : Intrinsic::Not, position, {operand});
}

Node* Parser::suffix() {
  Node* operand = primary();
  Position position = lexer_.position();
  if (accept(Token::Caret)) {
    const Nesting nesting(*this);
    if (lexer_.token() == Token::Minus) unexpected("parentheses round a negative exponent");
    return tree_.operation(Intrinsic::Power, position, {operand, suffix()});
  }
  for (; accept(Token::OpenBracket); position = lexer_.position()) {
    Node* index = expression();
    operand = accept(Token::Range)
                  ? tree_.operation(Intrinsic::Slice, position, {operand, index, expression()})
                  : tree_.operation(Intrinsic::Index, position, {operand, index});
    expect(Token::CloseBracket, "']'");
  }
  if (lexer_.token() == Token::Caret) {
    tree_.sources.fail(position, "an element needs parentheses before '^', as in (a[0]) ^ 2");
  }
  return operand;
}

Node* Parser::primary() {
  const Position position = lexer_.position();
  switch (lexer_.token()) {
    case Token::Name: return nameAndArguments(expectName());
    case Token::OpenParenthesis: return parenthesised();
    case Token::OpenBracket:
      lexer_.advance();
      return commaList(NodeKind::List, position, Token::CloseBracket, "',' or ']'");
    case Token::OpenAbsolute: {
      lexer_.advance();
      Node* operand = expression();
      expect(Token::CloseAbsolute, "'|)'");
      return tree_.operation(Intrinsic::Absolute, position, {operand});
    }
    case Token::Number:
    case Token::Character: {
      Node* node = tree_.constant(
          position, lexer_.token() == Token::Number ? Value(lexer_.number()) : Value(lexer_.text()[0]));
      lexer_.advance();
      return node;
    }
    case Token::String: {
      std::u16string text;
      for (; lexer_.token() == Token::String || lexer_.token() == Token::Character; lexer_.advance())
        text += lexer_.text();
      return tree_.constant(position, Value(text));
    }
    default: unexpected("a value");
  }
}

Node* Parser::nameAndArguments(const Declaration& name) {
  const bool hasParentheses = accept(Token::OpenParenthesis);
  Node* node = hasParentheses
                   ? commaList(NodeKind::Name, name.position, Token::CloseParenthesis, "',' or ')'")
                   : tree_.node(NodeKind::Name, name.position);
  node->name = name.name;
  node->hasParentheses = hasParentheses;
  return node;
}

Node* Parser::commaList(NodeKind kind, Position position, Token closing, std::string_view what) {
  const std::size_t first = nodes_.size();
  while (lexer_.token() != closing) {
    nodes_.push_back(expression());
    if (!accept(Token::Comma)) break;
  }
  expect(closing, what);
  return takeNodes(kind, position, first);
}

}  // namespace tamaya::script
