#include "script/syntax/parser.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tamaya::script {
namespace {

constexpr int kDeepestNesting = 1000;
constexpr std::size_t kMostParameters = 1000;

template <class T>
std::span<T> takeFrom(std::vector<T>& stack, std::size_t first, Tree& tree) {
  const std::span<T> taken = tree.copy(std::span<const T>(stack).subspan(first));
  stack.resize(first);
  return taken;
}

bool alwaysReturns(const Node& node) {
  if (node.kind == NodeKind::Block) return !node.children.empty() && alwaysReturns(*node.children.back());
  if (node.kind != NodeKind::If) return node.kind == NodeKind::Return;
  for (std::size_t index = 1; index < node.children.size(); index += 2) {
    if (!alwaysReturns(node[index])) return false;
  }
  return node.children.size() % 2 == 1 && alwaysReturns(*node.children.back());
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

void Parser::parseScript(bool isBlock) {
  routine_ = tree_.topLevel = tree_.make<Routine>();
  const OpenBlock body = openBlock();
  if (isBlock) expect(Token::OpenBrace, "'{'");
  statements();
  if (isBlock && lexer_.token() == Token::End) tree_.sources.fail(body.position, "this '{' is never closed");
  if (!isBlock && lexer_.token() != Token::End) unexpected("a statement");
  nodes_.push_back(tree_.node(NodeKind::Return, lexer_.position()));
  routine_->body = closeBlock(body);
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
  expect(Token::Name, "a name");
  if (name.name == resultName_) ++resultMentions_;
  return name;
}

Node* Parser::takeNodes(NodeKind kind, Position position, std::size_t first) {
  Node* node = tree_.node(kind, position, std::span(nodes_).subspan(first));
  nodes_.resize(first);
  return node;
}

Parser::OpenBlock Parser::openBlock() {
  Scope* scope = tree_.make<Scope>();
  scope->parent = std::exchange(scope_, scope);
  scope->routine = routine_;
  return {lexer_.position(), nodes_.size(), declarations_.size(), variables_.size()};
}

Node* Parser::closeBlock(const OpenBlock& block) {
  Node* node = takeNodes(NodeKind::Block, block.position, block.nodes);
  node->scope = std::exchange(scope_, scope_->parent);
  node->scope->declarations = takeFrom(declarations_, block.declarations, tree_);
  node->scope->variables = takeFrom(variables_, block.variables, tree_);
  return node;
}

Variable* Parser::declare(Declaration declaration) {
  declaration.variable = tree_.make<Variable>();
  declaration.variable->scope = scope_;
  return declarations_.emplace_back(declaration).variable;
}

Variable* Parser::declareByLet(const Declaration& declaration) {
  if (!lexer_.dialect().allowsRedeclaring) return addVariable(declare(declaration));
  Variable*& variable = letVariables_[{scope_, declaration.name}];
  if (variable == nullptr) variable = addVariable(declare(declaration));
  return variable;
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
    if (accept(Token::Semicolon)) continue;
    Node* statement = compoundStatement();
    if (statement == nullptr) {
      statement = simpleStatement();
      if (lexer_.token() != Token::CloseBrace && lexer_.token() != Token::End)
        expect(Token::Semicolon, "';'");
    }
    if (statement != nullptr) nodes_.push_back(statement);
  }
}

void Parser::braces() {
  const Nesting nesting(*this);
  const Position opening = lexer_.position();
  expect(Token::OpenBrace, "'{'");
  statements();
  if (!accept(Token::CloseBrace)) tree_.sources.fail(opening, "this '{' is never closed");
}

Node* Parser::block() {
  const OpenBlock open = openBlock();
  braces();
  return closeBlock(open);
}

Node* Parser::definition() {
  Routine* routine = tree_.make<Routine>();
  const Token keyword = lexer_.token();
  routine->kind = keyword == Token::Function ? RoutineKind::Function
                  : keyword == Token::Task   ? RoutineKind::Task
                  : keyword == Token::Sub    ? RoutineKind::Sub
                                             : RoutineKind::Event;
  if (routine->kind == RoutineKind::Event) {
    if (scope_->parent != nullptr) {
      tree_.sources.fail(lexer_.position(), "an event belongs at the top level; is a '}' missing above?");
    }
    tree_.events.push_back(routine);
  }
  lexer_.advance();
  Declaration declaration = expectName();
  declaration.routine = routine;
  declarations_.push_back(declaration);
  routine->name = declaration.name;
  routine->outer = scope_;
  routine_->hasNested = true;

  routine_ = routine;
  const OpenBlock body = openBlock();
  const int mentions = resultMentions_;
  if (accept(Token::OpenParenthesis)) parameters(*routine);
  braces();
  if (routine->kind == RoutineKind::Function && resultMentions_ > mentions) {
    routine->result = addVariable(declare({resultName_, declaration.position}));
    // First, so that a parameter may hide it.
    std::rotate(declarations_.begin() + body.declarations, declarations_.end() - 1, declarations_.end());
  }
  if (nodes_.size() == body.nodes || !alwaysReturns(*nodes_.back())) {
    nodes_.push_back(tree_.node(NodeKind::Return, declaration.position));
  }
  routine->body = closeBlock(body);
  routine_ = routine->parent();

  Node* node = tree_.node(NodeKind::Definition, declaration.position, {routine->body});
  node->routine = routine;
  node->children = {};
  return node;
}

void Parser::parameters(Routine& routine) {
  std::vector<Variable*> variables;
  const bool takesAny = routine.kind == RoutineKind::Function || routine.kind == RoutineKind::Task;
  while (takesAny && lexer_.token() != Token::CloseParenthesis) {
    if (variables.size() == kMostParameters)
      unexpected(fmt::format("at most {} parameters", kMostParameters));
    accept(Token::Let);
    Variable* parameter = variables.emplace_back(declare(expectName()));
    parameter->writes = 1;
    parameter->setAt = 0;
    if (!accept(Token::Comma)) break;
  }
  expect(Token::CloseParenthesis,
         takesAny ? "',' or ')'" : "')', as only functions and tasks take parameters");
  routine.parameters = takeFrom(variables, 0, tree_);
}

}  // namespace tamaya::script
