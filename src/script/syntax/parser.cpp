#include "script/syntax/parser.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tamaya::script {
namespace {

constexpr int kDeepestNesting = 1000;

template <class T>
std::span<T> takeFrom(std::vector<T>& stack, std::size_t first, Tree& tree) {
  const std::span<T> taken = tree.copy(std::span<const T>(stack).subspan(first));
  stack.resize(first);
  return taken;
}

bool continuesStatement(Token token) {
  return token == Token::Else || token == Token::Case || token == Token::Others;
}

bool isStatementWord(Token token) {
  return (token >= Token::Alternative && token <= Token::Yield && !continuesStatement(token)) ||
         token == Token::At;
}

}  // namespace

Parser::Nesting::Nesting(Parser& parser) : depth_(parser.depth_) {
  if (depth_ >= kDeepestNesting) {
    parser.tree_.sources.fail(
        parser.lexer_.position(),
        fmt::format("blocks and brackets may be nested at most {} deep", kDeepestNesting));
  }
  ++depth_;
}

Parser::Parser(Lexer& lexer, Tree& tree)
    : lexer_(lexer), dialect_(lexer.dialect()), tree_(tree), resultName_(tree.names.intern("result")) {
  tree.typing = dialect_.typing;
}

void Parser::parseScript(bool isBlock) {
  routine_ = tree_.topLevel = tree_.make<Routine>();
  const Position start = lexer_.position();
  openBlock();
  if (isBlock && !accept(Token::OpenBrace))
    tree_.sources.report(start, "expected '{', but found " + lexer_.describe());
  for (statements(); !isBlock && lexer_.token() != Token::End; statements()) {
    tree_.sources.report(lexer_.position(), "expected a statement, but found '}'");
    lexer_.advance();
  }
  if (isBlock && lexer_.token() == Token::End) tree_.sources.report(start, "this '{' is never closed");
  nodes_.push_back(tree_.node(NodeKind::Return, lexer_.position()));
  routine_->body = closeBlock();
}

bool Parser::accept(Token token) {
  if (lexer_.token() != token) return false;
  lexer_.advance();
  return true;
}

void Parser::expect(Token token, std::string_view what) {
  if (!accept(token)) unexpected(what);
}

void Parser::unexpected(std::string_view what) const {
  tree_.sources.fail(lexer_.position(), fmt::format("expected {}, but found {}", what, lexer_.describe()));
}

Declaration Parser::expectName() {
  const Declaration name = {lexer_.name(), lexer_.position()};
  if (lexer_.token() >= Token::Alternative && lexer_.token() <= Token::Void)
    tree_.sources.fail(name.position, fmt::format("expected a name, but {} is a keyword", lexer_.describe()));
  expect(Token::Name, "a name");
  if (name.name == resultName_ && !dialect_.extendedSyntax) ++resultMentions_;
  return name;
}

Node* Parser::takeNodes(NodeKind kind, Position position, std::size_t first) {
  Node* node = tree_.node(kind, position, std::span(nodes_).subspan(first));
  nodes_.resize(first);
  return node;
}

void Parser::openBlock() {
  Scope* scope = tree_.make<Scope>();
  scope->begin = lexer_.position();
  scope->parent = std::exchange(scope_, scope);
  scope->routine = routine_;
  blocks_.push_back({scope->begin, nodes_.size(), declarations_.size(), variables_.size()});
}

// Variables that outlive a pass are left for the enclosing block to make.
Node* Parser::closeBlock(bool outlivesPass) {
  const OpenBlock block = blocks_.back();
  Node* node = tree_.node(NodeKind::Block, block.position);
  blocks_.pop_back();
  node->children = takeFrom(nodes_, block.nodes, tree_);
  node->scope = std::exchange(scope_, scope_->parent);
  node->scope->end = lexer_.previousEnd();
  node->scope->declarations = takeFrom(declarations_, block.declarations, tree_);
  if (outlivesPass) {
    for (Variable* variable : std::span(variables_).subspan(block.variables)) variable->outlivesPass = true;
  } else {
    node->scope->variables = takeFrom(variables_, block.variables, tree_);
  }
  return node;
}

Variable* Parser::addVariable(Variable* variable) { return variables_.emplace_back(variable); }

// Adds a statement that keeps the value in a variable without a name.
Variable* Parser::hiddenVariable(Node* value) {
  Variable* variable = addVariable(tree_.make<Variable>());
  variable->scope = scope_;
  nodes_.push_back(use(NodeKind::Assign, variable, value->position, {value}));
  return variable;
}

Node* Parser::use(NodeKind kind, Variable* variable, Position position,
                  std::initializer_list<Node*> children) {
  Node* node = tree_.node(kind, position, children);
  node->variable = variable;
  return node;
}

void Parser::statements() {
  while (lexer_.token() != Token::CloseBrace && lexer_.token() != Token::End) {
    const std::size_t openBlocks = blocks_.size();
    const std::size_t nodes = nodes_.size();
    const Position start = lexer_.position();
    try {
      statement();
    } catch (const Sources::Abandoned&) {
      recover(openBlocks, nodes, start);
    }
  }
}

void Parser::statement() {
  if (accept(Token::Semicolon)) return;
  if (Node* compound = compoundStatement()) return nodes_.push_back(compound);
  simpleStatement();
  endStatement();
}

void Parser::endStatement() {
  const bool isLast = lexer_.token() == Token::CloseBrace || lexer_.token() == Token::End;
  if (accept(Token::Semicolon) || (isLast && !dialect_.extendedSyntax)) return;
  if (!isLast && !lexer_.startsLine()) unexpected("';'");
  tree_.sources.report(lexer_.previousEnd(), "expected ';', but found " + lexer_.describe());
}

// Skips what is left of a statement with a fault. Its blocks are still read, with the names that its head
// declares.
void Parser::recover(std::size_t openBlocks, std::size_t nodes, Position start) {
  const auto dropExpressions = [&] {
    const std::size_t first = std::max(nodes, blocks_.back().nodes);
    const auto isExpression = [](const Node* node) { return node->kind < NodeKind::Block; };
    nodes_.erase(
        std::remove_if(nodes_.begin() + static_cast<std::ptrdiff_t>(first), nodes_.end(), isExpression),
        nodes_.end());
  };
  dropExpressions();
  if (lexer_.position() == start && lexer_.token() != Token::OpenBrace) lexer_.advance();
  const bool isTooDeep = depth_ >= kDeepestNesting - 1;
  for (bool goesOn = true; goesOn && skipToBrace(); goesOn = continuesStatement(lexer_.token())) {
    if (isTooDeep) {
      // Nothing more can be made of such a script.
      tree_.sources.isIncomplete = true;
      while (lexer_.token() != Token::End) lexer_.advance();
      break;
    }
    // As a loop, so that it may hold a `break`.
    openBlock();
    inForHead_ = false;
    for (const Counter& counter : std::exchange(counters_, {})) addVariable(declare(counter.name, {}));
    braces();
    Node* once = tree_.constant(start, Value(1.0));
    nodes_.push_back(tree_.node(NodeKind::Repeat, start, {once, closeBlock()}));
  }
  counters_.clear();
  inForHead_ = false;
  while (blocks_.size() > openBlocks) {
    const bool isRoutine = scope_->routine != scope_->parent->routine;
    nodes_.push_back(isRoutine ? closeRoutine(start) : closeBlock());
    dropExpressions();
  }
}

// False if the statement ends first.
bool Parser::skipToBrace() {
  while (lexer_.token() != Token::OpenBrace) {
    const Token token = lexer_.token();
    if (token == Token::End || token == Token::CloseBrace || (lexer_.startsLine() && isStatementWord(token)))
      return false;
    lexer_.advance();
    if (token == Token::Semicolon && (!inForHead_ || lexer_.startsLine())) return false;
  }
  return true;
}

void Parser::braces() {
  const Nesting nesting(*this);
  const Position opening = lexer_.position();
  expect(Token::OpenBrace, "'{'");
  statements();
  if (!accept(Token::CloseBrace) && !tree_.sources.isIncomplete)
    tree_.sources.report(opening, "this '{' is never closed");
}

Node* Parser::block() {
  openBlock();
  braces();
  return closeBlock();
}

// A statement without braces has no scope of its own.
Node* Parser::body() {
  if (!dialect_.extendedSyntax || lexer_.token() == Token::OpenBrace) return block();
  const Nesting nesting(*this);
  const Position position = lexer_.position();
  const std::size_t first = nodes_.size();
  statement();
  while (accept(Token::Semicolon)) {
  }
  return takeNodes(NodeKind::Block, position, first);
}

}  // namespace tamaya::script
