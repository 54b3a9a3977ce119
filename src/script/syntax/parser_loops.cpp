#include <algorithm>

#include "script/syntax/parser.hpp"

namespace tamaya::script {
namespace {

bool doesNothing(const Node* node) {
  return node->kind == NodeKind::Definition ||
         (node->kind == NodeKind::Block && std::ranges::all_of(node->children, doesNothing));
}

// Without the statements that set the counters.
bool isEmpty(const Node& body, std::size_t counters = 0) {
  return std::ranges::all_of(body.children.subspan(counters), doesNothing);
}

}  // namespace

// `loop`, `times` and `while`.
Node* Parser::plainLoop() {
  const Token keyword = lexer_.token();
  const Position position = lexer_.position();
  lexer_.advance();
  if (keyword == Token::Loop && lexer_.token() != Token::OpenParenthesis) {
    Node* pass = body();
    return dialect_.extendedSyntax && isEmpty(*pass) ? pass : tree_.node(NodeKind::Loop, position, {pass});
  }
  Node* head = parenthesised();
  if (keyword != Token::Loop) accept(Token::Loop);
  const NodeKind kind = keyword == Token::While ? NodeKind::While : NodeKind::Repeat;
  if (!dialect_.extendedSyntax) return tree_.node(kind, position, {head, block()});

  if (kind == NodeKind::Repeat) head = tree_.cast(head, typed::kInt, typed::Casting::Explicit);
  if (lexer_.token() != Token::OpenBrace) {
    Node* pass = body();
    if (kind == NodeKind::While && isEmpty(*pass))
      head = tree_.node(NodeKind::And, position, {tree_.constant(position, Value(false)), head});
    return tree_.node(kind, position, {head, pass});
  }
  openBlock();
  Node* pass = passBody();
  // The count of an empty loop is still worked out.
  if (kind == NodeKind::Repeat && isEmpty(*pass))
    pass = tree_.node(NodeKind::Block, position, {pass, tree_.node(NodeKind::Break, position)});
  return closeLoop(tree_.node(kind, position, {head, pass}), isEmpty(*pass));
}

void Parser::counter() {
  const Position position = lexer_.position();
  const bool hasLet = lexer_.token() == Token::Let;
  const Qualifiers found = variableQualifiers();
  if (found.isConst) tree_.sources.report(position, "a loop's counter cannot be const");
  Declaration name = expectName();
  // ph3 finds a block's variables by looking for each `let` outside inner braces.
  if (hasLet && !dialect_.extendedSyntax) declareByLet(name, {});
  name.isBound = true;
  counters_.push_back({name, found.type});
}

// The body of a loop that stands in a block of its own, after statements that set the counters.
Node* Parser::passBody(std::initializer_list<Node*> counterValues) {
  openBlock();
  const auto* value = counterValues.begin();
  for (const Counter& counter : std::exchange(counters_, {})) {
    Variable* variable = addVariable(declare(counter.name, {counter.type}));
    nodes_.push_back(use(NodeKind::Assign, variable, counter.name.position,
                         {tree_.cast(*value++, counter.type, typed::Casting::Implicit)}));
    nodes_.back()->binds = true;
  }
  if (lexer_.token() == Token::OpenBrace || !dialect_.extendedSyntax) {
    braces();
  } else {
    const Node* only = body();
    nodes_.insert(nodes_.end(), only->children.begin(), only->children.end());
  }
  return closeBlock(dialect_.sharesBlockVariables);
}

// Closes the loop's block. ph3sx drops an empty loop, head and all.
Node* Parser::closeLoop(Node* loop, bool isEmpty) {
  nodes_.push_back(loop);
  Node* whole = closeBlock();
  if (!isEmpty || !dialect_.extendedSyntax) return whole;
  return tree_.node(NodeKind::If, loop->position, {tree_.constant(loop->position, Value(false)), whole});
}

// ascent:  local { let at = a; let end = b; while (end > at) { let i = at; ... } and then at++ }
// descent: local { let end = a; let at = b; while (end < at) { at--; local { let i = at; ... } } }
Node* Parser::range() {
  const bool ascends = lexer_.token() == Token::Ascent;
  const Position position = lexer_.position();
  lexer_.advance();
  expect(Token::OpenParenthesis, "'('");
  counter();
  const bool isTyped = counters_.back().type != typed::kUntyped;
  expect(Token::In, "'in'");

  openBlock();
  Variable* low = hiddenVariable(expression());
  expect(Token::Range, "'..'");
  Variable* high = hiddenVariable(expression());
  expect(Token::CloseParenthesis, "')'");
  accept(Token::Loop);
  Variable* at = ascends ? low : high;
  Variable* end = ascends ? high : low;
  at->limit = end;
  const auto read = [&](Variable* variable) { return use(NodeKind::Read, variable, position); };
  Node* pass = passBody({read(at)});

  Node* test = compared(ascends ? Relation::Greater : Relation::Less, position, read(end), read(at));
  Node* next = tree_.operation(ascends ? Intrinsic::Successor : Intrinsic::Predecessor, position, {read(at)});
  Node* step = use(NodeKind::Assign, at, position, {next});
  return closeLoop(ascends ? tree_.node(NodeKind::While, position, {test, pass, step})
                           : tree_.node(NodeKind::While, position,
                                        {test, tree_.node(NodeKind::Block, position, {step, pass})}),
                   !isTyped && isEmpty(*pass, 1));
}

// local { start; while (test) { ... } and then steps }
Node* Parser::forLoop() {
  const Position position = lexer_.position();
  lexer_.advance();
  if (accept(Token::Each)) return forEach(position);
  inForHead_ = true;
  expect(Token::OpenParenthesis, "'(' or 'each'");
  openBlock();
  const std::size_t declared = declarations_.size();
  if (lexer_.token() != Token::Semicolon) simpleStatement();
  for (Declaration& declaration : std::span(declarations_).subspan(declared)) declaration.isBound = true;
  expect(Token::Semicolon, "';'");
  Node* test = lexer_.token() == Token::Semicolon ? tree_.constant(position, Value(true)) : expression();
  expect(Token::Semicolon, "';'");
  const std::size_t first = nodes_.size();
  do {
    if (lexer_.token() != Token::CloseParenthesis) simpleStatement();
  } while (accept(Token::Comma));
  expect(Token::CloseParenthesis, "',' or ')'");
  inForHead_ = false;
  Node* steps = takeNodes(NodeKind::Block, position, first);
  Node* pass = passBody();
  return closeLoop(tree_.node(NodeKind::While, position, {test, pass, steps}),
                   isEmpty(*pass) && steps->children.empty());
}

// local { let array = a; let at = 0; let end = length(array); while (end > at) { let i = at; let v =
// array[at]; ... } and then at++ }
Node* Parser::forEach(Position position) {
  expect(Token::OpenParenthesis, "'('");
  const bool isGrouped = accept(Token::OpenParenthesis);
  counter();
  const bool hasIndex = accept(Token::Comma);
  if (hasIndex) counter();
  if (isGrouped) expect(Token::CloseParenthesis, "')'");
  if (!accept(Token::Colon)) expect(Token::In, "'in'");
  const bool isLive = accept(Token::Ref);
  const bool isPlain = !hasIndex && counters_.back().type == typed::kUntyped;

  openBlock();
  const auto read = [&](Variable* variable) { return use(NodeKind::Read, variable, position); };
  Variable* array = hiddenVariable(expression());
  nodes_.back()->isLive = isLive;
  expect(Token::CloseParenthesis, "')'");
  accept(Token::Loop);
  Variable* at = hiddenVariable(tree_.constant(position, Value(0)));
  at->limit = at;
  Node* length = tree_.operation(Intrinsic::Length, position, {read(array)});
  Node* test =
      compared(Relation::Greater, position, isLive ? length : read(hiddenVariable(length)), read(at));
  Node* element = tree_.operation(Intrinsic::Index, position, {read(array), read(at)});
  Node* pass = hasIndex ? passBody({read(at), element}) : passBody({element});
  Node* step =
      use(NodeKind::Assign, at, position, {tree_.operation(Intrinsic::Successor, position, {read(at)})});
  return closeLoop(tree_.node(NodeKind::While, position, {test, pass, step}), isPlain && isEmpty(*pass, 1));
}

}  // namespace tamaya::script
