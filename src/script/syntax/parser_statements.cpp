#include <algorithm>

#include "script/syntax/parser.hpp"

namespace tamaya::script {
namespace {

bool isCompoundAssignment(Token token) { return token >= Token::PlusAssign && token <= Token::TildeAssign; }

bool hasCall(const Node* node) {
  return node->hasParentheses || std::ranges::any_of(node->children, hasCall);
}

}  // namespace

// A statement that ends in a block, or null if none starts here.
Node* Parser::compoundStatement() {
  switch (lexer_.token()) {
    case Token::At:
    case Token::Function:
    case Token::Sub:
    case Token::Task: return definition();
    case Token::If: return ifStatement();
    case Token::Alternative: return alternative();
    case Token::Ascent:
    case Token::Descent: return range();
    case Token::Local: lexer_.advance(); return block();
    case Token::Loop:
    case Token::Times:
    case Token::While: return plainLoop();
    case Token::For: return forLoop();
    case Token::Async: return async();
    case Token::OpenBrace: return dialect_.extendedSyntax ? block() : nullptr;
    default: return nullptr;
  }
}

void Parser::simpleStatement() {
  const Position position = lexer_.position();
  const auto add = [&](NodeKind kind, std::initializer_list<Node*> children = {}) {
    nodes_.push_back(tree_.node(kind, position, children));
  };
  if (lexer_.token() == Token::Name) return nodes_.push_back(namedStatement());
  if (atQualifiers()) return declarations();
  if (accept(Token::Break)) return add(NodeKind::Break);
  if (accept(Token::Continue)) return add(NodeKind::Continue);
  if (accept(Token::Yield)) return add(NodeKind::Yield);
  if (accept(Token::Wait)) {
    Node* count = tree_.cast(parenthesised(), typed::kInt, typed::Casting::Explicit);
    return add(NodeKind::Repeat,
               {count, tree_.node(NodeKind::Block, position, {tree_.node(NodeKind::Yield, position)})});
  }
  expect(Token::Return, "a statement");
  const Token next = lexer_.token();
  if (next == Token::Semicolon || next == Token::CloseBrace || next == Token::End)
    return add(NodeKind::Return);
  if (routine_->isVoid) tree_.sources.report(position, "a void function cannot return a value");
  add(NodeKind::Return, {tree_.cast(expression(), routine_->declaredResult, typed::Casting::Implicit)});
}

Node* Parser::namedStatement() {
  const Declaration name = expectName();
  const Token token = lexer_.token();
  const Position position = lexer_.position();
  const bool steps = token == Token::Increment || token == Token::Decrement;
  if (token != Token::Assign && token != Token::OpenBracket && !steps && !isCompoundAssignment(token))
    return nameAndArguments(name);
  if (accept(Token::Assign)) return named(NodeKind::Assign, name, {expression()});
  if (dialect_.typing != Typing::Reals) return typedAssignment(name);

  lexer_.advance();
  if (token == Token::OpenBracket) {
    Node* index = expression();
    expect(Token::CloseBracket, "']'");
    expect(Token::Assign, "'=' (an element takes one index and a plain '=')");
    return named(NodeKind::AssignElement, name, {index, expression()});
  }
  Node* old = named(NodeKind::Name, name);
  old->isWritten = false;
  return named(NodeKind::Assign, name,
               {steps ? tree_.operation(arithmeticOf(token), position, {old})
                      : tree_.operation(arithmeticOf(token), position, {old, expression()})});
}

// a[i] += f(x) is local { let at = i; let right = f(x); a[at] = a[at] + right; }
Node* Parser::typedAssignment(const Declaration& name) {
  std::vector<Node*> parts;
  while (accept(Token::OpenBracket)) {
    if (parts.size() == kDeepestArray) unexpected("fewer indexes");
    parts.push_back(expression());
    expect(Token::CloseBracket, "']'");
  }
  const Token token = lexer_.token();
  const Position position = lexer_.position();
  const bool steps = token == Token::Increment || token == Token::Decrement;
  if (token != Token::Assign && !steps && !isCompoundAssignment(token))
    unexpected("'=' or an operator such as '+='");
  lexer_.advance();
  Node* right = steps ? nullptr : expression();
  const auto assignment = [&](Node* value) {
    const NodeKind kind = token == Token::TildeAssign ? NodeKind::Extend
                          : parts.empty()             ? NodeKind::Assign
                                                      : NodeKind::AssignElement;
    parts.push_back(value);
    Node* node = tree_.node(kind, name.position, parts);
    node->name = name.name;
    node->isWritten = true;
    node->keepsType = token != Token::Assign;
    return node;
  };
  if (token == Token::Assign || token == Token::TildeAssign) return assignment(right);

  const bool needsBlock = !parts.empty() || (right != nullptr && hasCall(right));
  if (needsBlock) openBlock();
  const auto hide = [&](Node* value) {
    Variable* variable = hiddenVariable(value);
    nodes_.back()->binds = true;
    return use(NodeKind::Read, variable, value->position);
  };
  Node* old = named(NodeKind::Name, name);
  old->isWritten = false;
  for (Node*& index : parts) {
    index = hide(index);
    old = tree_.operation(Intrinsic::Index, index->position, {old, tree_.make(*index)});
  }
  Node* value =
      steps ? tree_.operation(arithmeticOf(token), position, {old})
            : tree_.operation(arithmeticOf(token), position, {old, hasCall(right) ? hide(right) : right});
  value->keepsType = !steps;
  if (!needsBlock) return assignment(value);
  nodes_.push_back(assignment(value));
  return closeBlock();
}

Node* Parser::ifStatement() {
  const Position position = lexer_.position();
  const std::size_t first = nodes_.size();
  while (accept(Token::If)) {
    nodes_.push_back(parenthesised());
    nodes_.push_back(body());
    if (!accept(Token::Else)) break;
    if (lexer_.token() != Token::If) {
      nodes_.push_back(body());
      break;
    }
  }
  return takeNodes(NodeKind::If, position, first);
}

// local { let subject = e; if (subject == a || subject == b) {} else if ... else {} }
Node* Parser::alternative() {
  const Position start = lexer_.position();
  openBlock();
  lexer_.advance();
  Variable* subject = hiddenVariable(parenthesised());
  nodes_.back()->binds = true;
  const std::size_t first = nodes_.size();
  while (accept(Token::Case)) {
    expect(Token::OpenParenthesis, "'('");
    Node* matches = nullptr;
    do {
      const Position position = lexer_.position();
      Node* test = compared(Relation::Equal, position, use(NodeKind::Read, subject, start), expression());
      matches = matches == nullptr ? test : tree_.node(NodeKind::Or, position, {matches, test});
    } while (accept(Token::Comma));
    expect(Token::CloseParenthesis, "',' or ')'");
    nodes_.push_back(matches);
    nodes_.push_back(body());
  }
  if (accept(Token::Others)) nodes_.push_back(body());
  nodes_.push_back(takeNodes(NodeKind::If, start, first));
  return closeBlock();
}

}  // namespace tamaya::script
