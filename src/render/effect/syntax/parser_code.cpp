#include <algorithm>
#include <cfloat>

#include "render/effect/syntax/parser.hpp"

namespace tamaya::render::effect {

const Statement* Parser::parseBlock(Statement block) {
  expect("{");
  openScope();
  block.firstCell = module_.cellCount;
  while (!accept("}")) {
    if (peek().kind == Token::Kind::End) failExpecting("'}'");
    const Location where = peek().location;
    if (block.kind == Statement::Kind::Switch && (peek().is("case") || peek().is("default"))) {
      const Expression* label = take().is("case") ? parseBinary(1) : nullptr;
      expect(":");
      block.children.push_back(add({Statement::Kind::Case, where, label}));
    } else {
      block.children.push_back(parseStatement());
    }
  }
  block.endCell = module_.cellCount;
  closeScope();
  return add(std::move(block));
}

const Statement* Parser::parseStatement() {
  using Kind = Statement::Kind;
  const Nesting nesting(depth_, kDeepest, peek().location);
  // Attributes such as [unroll] are only hints.
  while (peek().is("[")) skipGroup("[", "]");
  const Location where = peek().location;
  if (peek().is("{")) return parseBlock({Kind::Block, where});
  if (accept("switch")) return parseBlock({Kind::Switch, where, parseBracketed()});
  if (accept("for")) return parseFor(where);
  if (accept("while")) return add({Kind::Loop, where, parseBracketed(), {parseStatement()}});
  if (accept("if")) {
    Statement branch{Kind::If, where, parseBracketed(), {parseStatement()}};
    if (accept("else")) branch.children.push_back(parseStatement());
    return add(std::move(branch));
  }

  Statement statement{Kind::Return, where};
  if (accept("do")) {
    statement.kind = Kind::DoLoop;
    statement.children = {parseStatement()};
    expect("while");
    statement.expression = parseBracketed();
  } else if (accept("return")) {
    if (!peek().is(";")) statement.expression = parseExpression();
  } else if (accept("break")) {
    statement.kind = Kind::Break;
  } else if (accept("continue")) {
    statement.kind = Kind::Continue;
  } else if (accept("discard")) {
    statement.kind = Kind::Discard;
  } else {
    return parseSimpleStatement();
  }
  expect(";");
  return add(std::move(statement));
}

const Statement* Parser::parseSimpleStatement() {
  Statement group{Statement::Kind::Block, peek().location};
  if (atDeclaration()) {
    for (const Variable* variable : parseDeclaration()) {
      group.children.push_back(add({Statement::Kind::Declare, variable->location, nullptr, {}, variable}));
    }
  } else if (!accept(";")) {
    group = {Statement::Kind::Evaluate, peek().location, parseExpression()};
    expect(";");
  }
  return add(std::move(group));
}

// As in Direct3D 9, the counter belongs to the scope around the loop.
const Statement* Parser::parseFor(Location where) {
  expect("(");
  const Statement* start = parseSimpleStatement();
  const Expression* condition = peek().is(";") ? nullptr : parseExpression();
  expect(";");
  const Expression* step = peek().is(")") ? nullptr : parseExpression();
  expect(")");
  Statement loop{Statement::Kind::Loop, where, condition, {parseStatement()}};
  if (step != nullptr) loop.children.push_back(add({Statement::Kind::Evaluate, step->location, step}));
  return add({Statement::Kind::Block, where, nullptr, {start, add(std::move(loop))}});
}

const Expression* Parser::parseBracketed() {
  expect("(");
  const Expression* inner = parseExpression();
  expect(")");
  return inner;
}

const Expression* Parser::parseInitialiser() {
  const Nesting nesting(depth_, kDeepest, peek().location);
  Expression list{Expression::Kind::List, peek().location};
  if (!accept("{")) return parseAssignment();
  do {
    if (!peek().is("}")) list.operands.push_back(parseInitialiser());
  } while (accept(","));
  expect("}");
  return add(std::move(list));
}

const Expression* Parser::parseExpression() {
  const Expression* left = parseAssignment();
  while (peek().is(",")) {
    left = add({Expression::Kind::Sequence, take().location, {}, {left, parseAssignment()}});
  }
  return left;
}

const Expression* Parser::parseAssignment() {
  const Nesting nesting(depth_, kDeepest, peek().location);
  const Expression* left = parseBinary(1);
  const Token& symbol = peek();
  if (accept("?")) {
    const Expression* ifTrue = parseExpression();
    expect(":");
    return add({Expression::Kind::Choice, symbol.location, {}, {left, ifTrue, parseAssignment()}});
  }
  for (const char* assignment : {"=", "+=", "-=", "*=", "/=", "%="}) {
    if (!accept(assignment)) continue;
    const std::string operation = symbol.text.substr(0, symbol.text.size() - 1);
    return add({Expression::Kind::Assign, symbol.location, operation, {left, parseAssignment()}});
  }
  return left;
}

const Expression* Parser::parseBinary(int loosest) {
  const Expression* left = parseUnary();
  while (peek().precedence() >= loosest) {
    const Token& symbol = take();
    const Expression* right = parseBinary(symbol.precedence() + 1);
    left = add({Expression::Kind::Binary, symbol.location, symbol.text, {left, right}});
  }
  return left;
}

const Expression* Parser::literal(Base base, double number, Location where) {
  const auto single = static_cast<float>(std::min<double>(number, FLT_MAX));
  return add({Expression::Kind::Literal, where, {}, {}, Type::scalar(base), single});
}

const Expression* Parser::stepped(Expression::Kind kind, const Token& symbol, const Expression* target) {
  const Expression* one = literal(Base::Int, 1, symbol.location);
  return add({kind, symbol.location, symbol.text.substr(1), {target, one}});
}

const Expression* Parser::parseUnary() {
  const Token& symbol = peek();
  const Nesting nesting(depth_, kDeepest, symbol.location);
  if (accept("++") || accept("--")) return stepped(Expression::Kind::Assign, symbol, parseUnary());
  if (accept("-") || accept("+") || accept("!") || accept("~")) {
    return add({Expression::Kind::Unary, symbol.location, symbol.text, {parseUnary()}});
  }
  if (!symbol.is("(") || !(isModifier(peek(1)) || (typeNamed(peek(1)) && !peek(2).is("(")))) {
    return parsePostfix();
  }
  take();
  parseModifiers();
  const Type type = parseDimensions(parseType());
  expect(")");
  return add({Expression::Kind::Cast, symbol.location, {}, {parseUnary()}, type});
}

const Expression* Parser::parsePostfix() {
  const Expression* left = parsePrimary();
  while (true) {
    const Token& symbol = peek();
    if (accept(".")) {
      const Token& name = expectName();
      left = add({Expression::Kind::Member, name.location, name.text, {left}});
    } else if (accept("[")) {
      left = add({Expression::Kind::Index, symbol.location, {}, {left, parseExpression()}});
      expect("]");
    } else if (accept("++") || accept("--")) {
      left = stepped(Expression::Kind::Postfix, symbol, left);
    } else {
      return left;
    }
  }
}

const Expression* Parser::parsePrimary() {
  const Token& token = peek();
  const Location where = token.location;
  if (token.is("(")) return parseBracketed();
  if (typeNamed(token)) return parseArguments({Expression::Kind::Construct, where, {}, {}, parseType()});
  if (token.kind == Token::Kind::String) {
    while (peek().kind == Token::Kind::String) take();
    return literal(Base::String, 0, where);
  }
  if (!token.isName() && !token.isNumber()) failExpecting("a value");
  take();
  if (token.isNumber()) {
    return literal(token.kind == Token::Kind::Real ? Base::Float : Base::Int, token.number(), where);
  }
  if (peek().is("(")) {
    if (!module_.functions.contains(token.text) && !meanings_.isIntrinsic(token.text)) {
      throw CompileError("there is no function named " + quoted(token.text), where);
    }
    return parseArguments({Expression::Kind::Call, where, token.text});
  }
  if (const Variable* variable = variableNamed(token.text)) {
    return add({.kind = Expression::Kind::Variable, .location = where, .variable = variable});
  }
  const std::string word = lowered(token.text);
  if (word == "true" || word == "false") return literal(Base::Bool, word == "true" ? 1 : 0, where);
  throw CompileError(quoted(token.text) + " is not declared", where);
}

const Expression* Parser::parseArguments(Expression call) {
  expect("(");
  if (!peek().is(")")) {
    do {
      call.operands.push_back(parseAssignment());
    } while (accept(","));
  }
  expect(")");
  return add(std::move(call));
}

}  // namespace tamaya::render::effect
