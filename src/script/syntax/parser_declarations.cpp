#include <fmt/core.h>

#include <algorithm>

#include "script/syntax/parser.hpp"

namespace tamaya::script {
namespace {

constexpr std::size_t kMostParameters = 1000;

bool alwaysReturns(const Node& node) {
  if (node.kind == NodeKind::Block) return !node.children.empty() && alwaysReturns(*node.children.back());
  if (node.kind != NodeKind::If) return node.kind == NodeKind::Return;
  for (std::size_t index = 1; index < node.children.size(); index += 2) {
    if (!alwaysReturns(node[index])) return false;
  }
  return node.children.size() % 2 == 1 && alwaysReturns(*node.children.back());
}

}  // namespace

Variable* Parser::declare(Declaration declaration, const Qualifiers& qualifiers) {
  declaration.variable = tree_.make<Variable>();
  declaration.variable->scope = scope_;
  declaration.variable->declaredType = qualifiers.type;
  declaration.variable->isConst = qualifiers.isConst;
  return declarations_.emplace_back(declaration).variable;
}

Variable* Parser::declareByLet(const Declaration& declaration, const Qualifiers& qualifiers) {
  if (!dialect_.allowsRedeclaring) return addVariable(declare(declaration, qualifiers));
  Variable*& variable = letVariables_[{scope_, declaration.name}];
  if (variable == nullptr) variable = addVariable(declare(declaration, qualifiers));
  return variable;
}

bool Parser::atQualifiers() const {
  const Token token = lexer_.token();
  return token == Token::Let || token == Token::Type || token == Token::Const || token == Token::Void;
}

Parser::Qualifiers Parser::qualifiers() {
  Qualifiers found;
  for (bool hasType = false; atQualifiers();) {
    if (accept(Token::Const)) {
      found.isConst = true;
      continue;
    }
    if (std::exchange(hasType, true)) break;
    found.isVoid = lexer_.token() == Token::Void;
    if (lexer_.token() == Token::Type) found.type = lexer_.type();
    lexer_.advance();
    for (; found.type != typed::kUntyped && accept(Token::OpenBracket); found.type += kArrayLevel) {
      if (found.type / kArrayLevel == kDeepestArray)
        unexpected(fmt::format("at most {} '[]'", kDeepestArray));
      expect(Token::CloseBracket, "']'");
    }
  }
  return found;
}

Parser::Qualifiers Parser::variableQualifiers() {
  const Position position = lexer_.position();
  const Qualifiers found = qualifiers();
  if (found.isVoid) tree_.sources.report(position, "only a function's result can be void");
  return found;
}

// One without a value does nothing when it is run.
void Parser::declarations() {
  const Qualifiers found = variableQualifiers();
  do {
    const Declaration name = expectName();
    Variable* variable = declareByLet(name, found);
    if (!accept(Token::Assign)) continue;
    Node* value = tree_.cast(expression(), found.type, typed::Casting::Implicit);
    nodes_.push_back(use(NodeKind::Assign, variable, name.position, {value}));
  } while (dialect_.extendedSyntax && accept(Token::Comma));
}

Routine& Parser::openRoutine(RoutineKind kind, NameId name) {
  Routine* routine = tree_.make<Routine>();
  routine->kind = kind;
  routine->name = name;
  routine->outer = scope_;
  std::exchange(routine_, routine)->hasNested = true;
  openBlock();
  return *routine;
}

// Returns its Definition.
Node* Parser::closeRoutine(Position position) {
  if (nodes_.size() == blocks_.back().nodes || !alwaysReturns(*nodes_.back()))
    nodes_.push_back(tree_.node(NodeKind::Return, position));
  routine_->body = closeBlock();
  Node* node = tree_.node(NodeKind::Definition, position);
  node->routine = std::exchange(routine_, routine_->parent());
  return node;
}

Node* Parser::definition() {
  const Token keyword = lexer_.token();
  const RoutineKind kind = keyword == Token::Function ? RoutineKind::Function
                           : keyword == Token::Task   ? RoutineKind::Task
                           : keyword == Token::Sub    ? RoutineKind::Sub
                                                      : RoutineKind::Event;
  if (kind == RoutineKind::Event && scope_->parent != nullptr) {
    tree_.sources.report(lexer_.position(), "an event belongs at the top level; is a '}' missing above?");
    tree_.sources.isIncomplete = true;
  }
  lexer_.advance();
  Qualifiers result;
  if (kind == RoutineKind::Function && dialect_.extendedSyntax && accept(Token::Less)) {
    result = qualifiers();
    expect(Token::Greater, "'>'");
  }
  const Declaration name = expectName();
  const std::size_t declared = declarations_.size();
  declarations_.push_back(name);
  Routine& routine = *(declarations_[declared].routine = &openRoutine(kind, name.name));
  routine.declaredResult = result.type;
  routine.isVoid = result.isVoid;
  if (kind == RoutineKind::Event) tree_.events.push_back(&routine);

  const int mentions = resultMentions_;
  if (accept(Token::OpenParenthesis)) parameters(routine);
  braces();
  if (kind == RoutineKind::Function && resultMentions_ > mentions) {
    routine.result = addVariable(declare({resultName_, name.position}, {}));
    // First, so that a parameter may hide it.
    std::rotate(declarations_.begin() + static_cast<std::ptrdiff_t>(declared) + 1, declarations_.end() - 1,
                declarations_.end());
  }
  return closeRoutine(name.position);
}

void Parser::parameters(Routine& routine) {
  std::vector<Variable*> variables;
  const auto add = [&](const Qualifiers& found) {
    Variable* parameter = variables.emplace_back(declare(expectName(), found));
    declarations_.back().isBound = true;
    parameter->writes = 1;
    parameter->setAt = 0;
  };
  const bool takesAny = routine.kind == RoutineKind::Function || routine.kind == RoutineKind::Task;
  try {
    while (takesAny && lexer_.token() != Token::CloseParenthesis) {
      if (variables.size() == kMostParameters)
        unexpected(fmt::format("at most {} parameters", kMostParameters));
      add(variableQualifiers());
      if (!accept(Token::Comma)) break;
    }
    expect(Token::CloseParenthesis,
           takesAny ? "',' or ')'" : "')', as only functions and tasks take parameters");
  } catch (const Sources::Abandoned&) {
    routine.hasFaultyHead = true;
    while (lexer_.token() != Token::OpenBrace && lexer_.token() != Token::End && !lexer_.startsLine())
      lexer_.token() == Token::Name ? add({}) : lexer_.advance();
  }
  routine.parameters = tree_.copy<Variable*>(variables);
}

// A task without a name, and a call of it.
Node* Parser::async() {
  const Position position = lexer_.position();
  const NameId keyword = lexer_.name();
  lexer_.advance();
  Node* start = tree_.node(NodeKind::Call, position);
  start->routine = &openRoutine(RoutineKind::Task, keyword);
  braces();
  return tree_.node(NodeKind::Block, position, {closeRoutine(position), start});
}

}  // namespace tamaya::script
