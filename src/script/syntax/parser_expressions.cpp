#include <algorithm>

#include "script/syntax/parser.hpp"

namespace tamaya::script {
namespace {

constexpr int kLowestRank = 1;
constexpr int kComparisonRank = 4;

bool isComparison(Token token) { return token >= Token::Less; }

// The higher binds tighter. 0 for what is no binary operator.
int rankOf(Token token) {
  switch (token) {
    case Token::BitXor: return kLowestRank;
    case Token::BitOr: return 2;
    case Token::BitAnd: return 3;
    case Token::ShiftLeft:
    case Token::ShiftRight: return 5;
    case Token::Plus:
    case Token::Minus:
    case Token::Tilde: return 6;
    case Token::Star:
    case Token::Slash:
    case Token::TildeSlash:
    case Token::Percent: return 7;
    default: return isComparison(token) ? kComparisonRank : 0;
  }
}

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
    case Token::TildeSlash:
    case Token::TildeSlashAssign: return Intrinsic::DivideWhole;
    case Token::Tilde: return Intrinsic::Concatenate;
    case Token::Increment: return Intrinsic::Successor;
    case Token::Decrement: return Intrinsic::Predecessor;
    case Token::BitAnd: return Intrinsic::BitAnd;
    case Token::BitOr: return Intrinsic::BitOr;
    case Token::BitXor: return Intrinsic::BitXor;
    case Token::ShiftLeft: return Intrinsic::ShiftLeft;
    case Token::ShiftRight: return Intrinsic::ShiftRight;
    default: return Intrinsic::None;
  }
}

Node* Parser::expression() {
  const Nesting nesting(*this);
  Node* condition = logic();
  const Position position = lexer_.position();
  if (lexer_.token() == Token::Assign)
    tree_.sources.fail(position,
                       "'=' cannot stand inside an expression; did you mean '==', or is a ';' missing?");
  if (!accept(Token::Question)) return condition;
  Node* first = expression();
  expect(Token::Colon, "':'");
  return tree_.node(NodeKind::Choice, position, {condition, first, expression()});
}

Node* Parser::logic() {
  Node* left = binary(kLowestRank);
  bool isJoined = false;
  for (; lexer_.token() == Token::And || lexer_.token() == Token::Or; isJoined = true) {
    const NodeKind kind = lexer_.token() == Token::And ? NodeKind::And : NodeKind::Or;
    const Position position = lexer_.position();
    lexer_.advance();
    left = tree_.node(kind, position, {left, binary(kLowestRank)});
  }
  return isJoined && dialect_.typing != Typing::Reals
             ? tree_.cast(left, typed::kBool, typed::Casting::Explicit)
             : left;
}

Node* Parser::parenthesised() {
  expect(Token::OpenParenthesis, "'('");
  Node* inner = expression();
  expect(Token::CloseParenthesis, "')'");
  return inner;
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
    Node* right = binary(rankOf(token) + 1);
    if (!isComparison(token)) {
      left = tree_.operation(arithmeticOf(token), position, {left, right});
      continue;
    }
    left = compared(relationOf(token), position, left, right);
    if (isComparison(lexer_.token()))
      tree_.sources.report(lexer_.position(),
                           "comparisons do not chain; join them with '&&' or add parentheses");
  }
  return left;
}

Node* Parser::prefix() {
  const Token token = lexer_.token();
  if (token != Token::Plus && token != Token::Minus && token != Token::Not &&
      (token != Token::Tilde || !dialect_.extendedSyntax))
    return suffix();
  const Nesting nesting(*this);
  const Position position = lexer_.position();
  lexer_.advance();
  Node* operand = prefix();
  if (token == Token::Plus) return operand;
  if (token == Token::Minus && dialect_.typing != Typing::Reals && operand->kind == NodeKind::Constant)
    return tree_.constant(position, typed::calculate({Intrinsic::Negative}, *operand->constant,
                                                     *operand->constant, tree_.work));
  return tree_.operation(token == Token::Minus ? Intrinsic::Negative
                         : token == Token::Not ? Intrinsic::Not
                                               : Intrinsic::BitNot,
                         position, {operand});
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
    case Token::OpenBracket: return list();
    case Token::Pointer: return pointer();
    case Token::Reserved: {
      const Declaration name = {lexer_.name(), position};
      lexer_.advance();
      return nameAndArguments(name);
    }
    case Token::Type:
    case Token::Cast: {
      const TypeCode type = lexer_.type();
      lexer_.advance();
      return tree_.cast(parenthesised(), type, typed::Casting::Explicit);
    }
    case Token::OpenAbsolute: {
      lexer_.advance();
      Node* operand = expression();
      expect(Token::CloseAbsolute, "'|)'");
      return tree_.operation(Intrinsic::Absolute, position, {operand});
    }
    case Token::Number:
    case Token::Character: {
      Node* node = tree_.constant(
          position, lexer_.token() == Token::Number ? lexer_.number() : Value(lexer_.text()[0]));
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

// Where there are ints, a list of literals is one itself, which is checked at once.
Node* Parser::list() {
  const Position position = lexer_.position();
  lexer_.advance();
  Node* node = commaList(NodeKind::List, position, Token::CloseBracket, "',' or ']'");
  const auto isLiteral = [](const Node* element) { return element->kind == NodeKind::Constant; };
  if (dialect_.typing == Typing::Reals || !std::ranges::all_of(node->children, isLiteral)) return node;
  Value literal = typed::emptyOf(typed::arrayOf(typed::kUntyped));
  for (const Node* element : node->children) {
    try {
      typed::addToList(literal, *element->constant, true, tree_.work);
    } catch (const Error& error) {
      tree_.sources.fail(element->position, error.what());
    }
  }
  return tree_.constant(position, std::move(literal));
}

// Its child is the arity, or -1.
Node* Parser::pointer() {
  lexer_.advance();
  expect(Token::OpenParenthesis, "'('");
  const Declaration name = expectName();
  int arity = -1;
  if (accept(Token::Comma)) {
    arity = lexer_.number().toInt();
    expect(Token::Number, "the number of parameters");
  }
  expect(Token::CloseParenthesis, "')'");
  return named(NodeKind::Pointer, name, {tree_.constant(name.position, Value(arity))});
}

Node* Parser::named(NodeKind kind, const Declaration& name, std::initializer_list<Node*> children) {
  Node* node = tree_.node(kind, name.position, children);
  node->name = name.name;
  node->isWritten = true;
  return node;
}

Node* Parser::nameAndArguments(const Declaration& name) {
  const bool hasParentheses = accept(Token::OpenParenthesis);
  Node* node = hasParentheses
                   ? commaList(NodeKind::Name, name.position, Token::CloseParenthesis, "',' or ')'")
                   : tree_.node(NodeKind::Name, name.position);
  node->name = name.name;
  node->isWritten = true;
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
