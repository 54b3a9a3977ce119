#include "script/syntax/parser.hpp"

namespace tamaya::script {

// A statement that ends in a block, or null if none starts here.
Node* Parser::compoundStatement() {
  const Position position = lexer_.position();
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
      lexer_.advance();
      if (lexer_.token() != Token::OpenParenthesis) return tree_.node(NodeKind::Loop, position, {block()});
      return tree_.node(NodeKind::Repeat, position, {parenthesised(), block()});
    case Token::Times:
      lexer_.advance();
      return tree_.node(NodeKind::Repeat, position, {parenthesised(), loopBody()});
    case Token::While:
      lexer_.advance();
      return tree_.node(NodeKind::While, position, {parenthesised(), loopBody()});
    default: return nullptr;
  }
}

// Null for a `let` without a value, which does nothing when it is run.
Node* Parser::simpleStatement() {
  const Position position = lexer_.position();
  if (lexer_.token() == Token::Name) return namedStatement();
  if (accept(Token::Break)) return tree_.node(NodeKind::Break, position);
  if (accept(Token::Yield)) return tree_.node(NodeKind::Yield, position);
  if (accept(Token::Return)) {
    const Token next = lexer_.token();
    const bool isBare = next == Token::Semicolon || next == Token::CloseBrace || next == Token::End;
    return isBare ? tree_.node(NodeKind::Return, position)
                  : tree_.node(NodeKind::Return, position, {expression()});
  }
  expect(Token::Let, "a statement");
  const Declaration name = expectName();
  Variable* variable = declareByLet(name);
  return accept(Token::Assign) ? use(NodeKind::Assign, variable, name.position, {expression()}) : nullptr;
}

Node* Parser::namedStatement() {
  const Declaration name = expectName();
  const auto named = [&](NodeKind kind, std::initializer_list<Node*> children) {
    Node* node = tree_.node(kind, name.position, children);
    node->name = name.name;
    return node;
  };
  const Token token = lexer_.token();
  const Position position = lexer_.position();
  if (accept(Token::Assign)) return named(NodeKind::Assign, {expression()});
  if (accept(Token::OpenBracket)) {
    Node* index = expression();
    expect(Token::CloseBracket, "']'");
    expect(Token::Assign, "'=' (an element takes one index and a plain '=')");
    return named(NodeKind::AssignElement, {index, expression()});
  }
  if (accept(Token::Increment) || accept(Token::Decrement)) {
    const Intrinsic intrinsic = token == Token::Increment ? Intrinsic::Successor : Intrinsic::Predecessor;
    return named(NodeKind::Assign, {tree_.operation(intrinsic, position, {named(NodeKind::Name, {})})});
  }
  if (token >= Token::PlusAssign && token <= Token::CaretAssign) {
    lexer_.advance();
    return named(NodeKind::Assign,
                 {tree_.operation(arithmeticOf(token), position, {named(NodeKind::Name, {}), expression()})});
  }
  return nameAndArguments(name);
}

Node* Parser::loopBody() {
  accept(Token::Loop);
  return block();
}

Node* Parser::ifStatement() {
  const Position position = lexer_.position();
  const std::size_t first = nodes_.size();
  while (accept(Token::If)) {
    nodes_.push_back(parenthesised());
    nodes_.push_back(block());
    if (!accept(Token::Else)) break;
    if (lexer_.token() != Token::If) {
      nodes_.push_back(block());
      break;
    }
  }
  return takeNodes(NodeKind::If, position, first);
}

// local { let subject = e; if (subject == a || subject == b) {} else if ... else {} }
Node* Parser::alternative() {
  const OpenBlock outer = openBlock();
  lexer_.advance();
  Variable* subject = hiddenVariable(parenthesised());
  nodes_.back()->binds = true;
  const std::size_t first = nodes_.size();
  while (accept(Token::Case)) {
    expect(Token::OpenParenthesis, "'('");
    Node* matches = nullptr;
    do {
      const Position position = lexer_.position();
      Node* test =
          compared(Relation::Equal, position, use(NodeKind::Read, subject, outer.position), expression());
      matches = matches == nullptr ? test : tree_.node(NodeKind::Or, position, {matches, test});
    } while (accept(Token::Comma));
    expect(Token::CloseParenthesis, "',' or ')'");
    nodes_.push_back(matches);
    nodes_.push_back(block());
  }
  if (accept(Token::Others)) nodes_.push_back(block());
  nodes_.push_back(takeNodes(NodeKind::If, outer.position, first));
  return closeBlock(outer);
}

// ascent:  local { let at = a; let end = b; while (end > at) { let i = at; ... } and then at++ }
// descent: local { let end = a; let at = b; while (end < at) { at--; local { let i = at; ... } } }
Node* Parser::range() {
  const bool ascends = lexer_.token() == Token::Ascent;
  const Position position = lexer_.position();
  lexer_.advance();
  expect(Token::OpenParenthesis, "'('");
  const bool hasLet = accept(Token::Let);
  const Declaration name = expectName();
  // ph3 finds a block's variables by looking for each `let` outside inner braces.
  if (hasLet) declareByLet(name);
  expect(Token::In, "'in'");

  const OpenBlock outer = openBlock();
  Variable* low = hiddenVariable(expression());
  expect(Token::Range, "'..'");
  Variable* high = hiddenVariable(expression());
  expect(Token::CloseParenthesis, "')'");
  accept(Token::Loop);
  Variable* at = ascends ? low : high;
  const auto read = [&](Variable* variable) { return use(NodeKind::Read, variable, position); };

  const OpenBlock inner = openBlock();
  nodes_.push_back(use(NodeKind::Assign, addVariable(declare(name)), name.position, {read(at)}));
  nodes_.back()->binds = true;
  braces();
  Node* body = closeBlock(inner);

  Node* test =
      compared(ascends ? Relation::Greater : Relation::Less, position, read(ascends ? high : low), read(at));
  Node* next = tree_.operation(ascends ? Intrinsic::Successor : Intrinsic::Predecessor, position, {read(at)});
  Node* step = use(NodeKind::Assign, at, position, {next});
  nodes_.push_back(ascends ? tree_.node(NodeKind::While, position, {test, body, step})
                           : tree_.node(NodeKind::While, position,
                                        {test, tree_.node(NodeKind::Block, position, {step, body})}));
  return closeBlock(outer);
}

}  // namespace tamaya::script
