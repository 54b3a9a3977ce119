#include "render/effect/syntax/parser.hpp"

#include <algorithm>
#include <charconv>

namespace tamaya::render::effect {
namespace {

constexpr int kMostCells = 16384;
constexpr int kDeepestType = 16;
constexpr std::size_t kMostMembers = 256;
constexpr std::size_t kMostOverloads = 256;

void checkSize(double cells, Location where) {
  if (cells > kMostCells) throw CompileError("an effect's variables hold at most 16384 numbers", where);
}

Type checked(Type type, Location where) {
  checkSize(type.size, where);
  if (type.size == 0) throw CompileError("a variable or member cannot be void or empty", where);
  if (type.depth() > kDeepestType) throw CompileError("arrays and structs nest at most 16 deep", where);
  return type;
}

}  // namespace

const Token& Parser::peek(std::size_t ahead) const { return rest_[std::min(ahead, rest_.size() - 1)]; }

const Token& Parser::take() {
  const Token& token = peek();
  if (rest_.size() > 1) rest_ = rest_.subspan(1);
  return token;
}

bool Parser::accept(std::string_view text) {
  if (!peek().is(text)) return false;
  take();
  return true;
}

void Parser::expect(std::string_view text) {
  if (!accept(text)) failExpecting(quoted(text));
}

const Token& Parser::expectName() {
  if (!peek().isName()) failExpecting("a name");
  return take();
}

void Parser::failExpecting(const std::string& what) const {
  const std::string found = peek().kind == Token::Kind::End ? "the end of the file" : quoted(peek().text);
  throw CompileError("expected " + what + ", but found " + found, peek().location);
}

void Parser::skipGroup(std::string_view open, std::string_view close) {
  if (!accept(open)) return;
  for (int level = 1; level > 0; take()) {
    if (peek().kind == Token::Kind::End) failExpecting(quoted(close));
    level += peek().is(open) - peek().is(close);
  }
}

void Parser::closeScope() {
  for (const std::string& name : scopes_.back()) symbols_[name].pop_back();
  scopes_.pop_back();
}

void Parser::bind(const std::string& name, Symbol symbol) {
  symbols_[name].push_back(std::move(symbol));
  if (!scopes_.empty()) scopes_.back().push_back(name);
}

const Variable* Parser::variableNamed(const std::string& name) const {
  const auto found = symbols_.find(name);
  if (found == symbols_.end() || found->second.empty()) return nullptr;
  const auto* variable = std::get_if<const Variable*>(&found->second.back());
  return variable != nullptr ? *variable : nullptr;
}

std::optional<Type> Parser::typeNamed(const Token& token) const {
  if (!token.isName()) return std::nullopt;
  const auto found = symbols_.find(token.text);
  if (found == symbols_.end() || found->second.empty()) {
    return module_.functions.contains(token.text) ? std::nullopt : Type::builtIn(token.text);
  }
  const Type* type = std::get_if<Type>(&found->second.back());
  return type != nullptr ? std::optional(*type) : std::nullopt;
}

bool Parser::atDeclaration() const {
  return isModifier(peek()) || peek().is("struct") || peek().is("typedef") ||
         (peek().isName() && peek(1).isName()) || (typeNamed(peek()) && !peek(1).is("("));
}

bool Parser::isModifier(const Token& token) {
  constexpr std::array kModifiers{"static",    "const",        "uniform", "in",     "out",
                                  "inout",     "volatile",     "extern",  "shared", "inline",
                                  "row_major", "column_major", "precise"};
  return std::find(kModifiers.begin(), kModifiers.end(), token.text) != kModifiers.end();
}

Parser::Modifiers Parser::parseModifiers() {
  Modifiers modifiers;
  while (isModifier(peek())) {
    const Token& word = take();
    modifiers.isStatic |= word.is("static");
    modifiers.isConst |= word.is("const");
    modifiers.isUniform |= word.is("uniform");
    modifiers.isIn |= word.is("in") || word.is("inout");
    modifiers.isOut |= word.is("out") || word.is("inout");
  }
  return modifiers;
}

Type Parser::parseType() {
  const Nesting nesting(depth_, kDeepest, peek().location);
  if (accept("struct")) return parseStruct();
  const std::optional<Type> type = typeNamed(peek());
  if (!type) failExpecting("a type");
  const Token& name = take();
  return (name.is("vector") || name.is("matrix")) && accept("<") ? parseTemplate(*type) : *type;
}

Type Parser::parseTemplate(const Type& plain) {
  const Location where = peek().location;
  const Type component = parseType();
  if (!component.isNumeric() || component.size != 1) throw CompileError("expected a scalar type", where);
  expect(",");
  const int first = parseCount(4);
  if (plain.shape == Shape::Matrix) expect(",");
  Type type = plain.shape == Shape::Matrix ? Type::matrix(component.base, first, parseCount(4))
                                           : Type::vector(component.base, first);
  expect(">");
  return type;
}

Type Parser::parseStruct() {
  const Location where = peek().location;
  if (!peek().is("{") && !peek(1).is("{")) return parseType();
  const std::string name = peek().is("{") ? "struct" : expectName().text;
  expect("{");
  std::vector<Member> members;
  while (!accept("}")) {
    parseModifiers();
    const Type base = parseType();
    do {
      Variable member = parseDeclarator(base, false);
      if (members.size() == kMostMembers) throw CompileError("a struct has at most 256 members", where);
      members.push_back({std::move(member.name), std::move(member.type), std::move(member.semantic)});
    } while (accept(","));
    expect(";");
  }
  Type type = checked(Type::structure(name, std::move(members)), where);
  if (name != "struct") bind(name, type);
  return type;
}

int Parser::parseCount(int most) {
  // Tighter than a comparison, whose '>' may close a template.
  constexpr int kSum = 9;
  const Location where = peek().location;
  const float count = meanings_.constant(*parseBinary(kSum));
  if (!(count >= 1 && count <= static_cast<float>(most))) {
    throw CompileError("this size must be from 1 to " + std::to_string(most), where);
  }
  return static_cast<int>(count);
}

Type Parser::parseDimensions(Type type) {
  const Location where = peek().location;
  std::vector<int> lengths;
  for (; accept("["); expect("]")) lengths.push_back(parseCount(kMostCells));
  for (; !lengths.empty(); lengths.pop_back()) type = checked(Type::array(type, lengths.back()), where);
  return type;
}

Variable Parser::parseDeclarator(const Type& base, bool isInitialisable) {
  const Token& name = expectName();
  Variable variable{name.text, name.location, checked(base, name.location)};
  const bool isUnsized = peek().is("[") && peek(1).is("]");
  if (isUnsized) skipGroup("[", "]");
  variable.type = parseDimensions(variable.type);
  parseSemantics(variable);
  skipGroup("<", ">");
  const bool isObject = base.base == Base::Shader || peek(1).is("sampler_state");
  if (isInitialisable && !isObject && accept("=")) variable.initial = parseInitialiser();
  if (isUnsized) {
    if (variable.initial == nullptr) throw CompileError("this array needs a size", name.location);
    const int size = meanings_.sizeOf(*variable.initial);
    checkSize(size, name.location);
    variable.type = checked(Type::array(variable.type, size / variable.type.size), name.location);
  }
  return variable;
}

void Parser::parseSemantics(Variable& variable) {
  while (accept(":")) {
    const std::string semantic = lowered(expectName().text);
    if (semantic != "register") {
      variable.semantic = semantic;
      continue;
    }
    expect("(");
    do {
      const std::string name = lowered(expectName().text);
      skipGroup("[", "]");
      int number = 0;
      if (name[0] == 's' && std::from_chars(&name[1], name.data() + name.size(), number).ec == std::errc{}) {
        variable.samplerRegister = std::min(number, kMostCells);
      }
    } while (accept(","));
    expect(")");
  }
}

const Variable* Parser::allocate(Variable variable) {
  variable.cell = module_.cellCount;
  module_.cellCount += variable.type.size;
  checkSize(module_.cellCount, variable.location);
  return &module_.variables.emplace_back(std::move(variable));
}

std::vector<const Variable*> Parser::parseDeclaration() {
  const bool isTypedef = accept("typedef");
  const Modifiers modifiers = parseModifiers();
  const Type base = parseType();
  const bool isGlobal = scopes_.empty();
  if (accept(";")) return {};
  if (isGlobal && peek(1).is("(")) {
    parseFunction(base);
    return {};
  }
  std::vector<const Variable*> declared;
  do {
    Variable variable = parseDeclarator(base, !isTypedef);
    if (isTypedef) {
      bind(variable.name, variable.type);
      continue;
    }
    if (isGlobal && variableNamed(variable.name) != nullptr) {
      throw CompileError(quoted(variable.name) + " is declared twice", variable.location);
    }
    variable.isUniform = isGlobal && !modifiers.isStatic;
    variable.isConst = modifiers.isConst;
    const Variable* stored = declared.emplace_back(allocate(std::move(variable)));
    bind(stored->name, stored);
    if (isGlobal && base.base == Base::Sampler && stored->initial == nullptr) {
      addSamplers(*stored, accept("=") || peek().is("{") ? parseSamplerState() : SamplerState{});
    }
    if (base.base == Base::Shader && accept("=")) stages_[stored->name] = parseStage();
  } while (accept(","));
  expect(";");
  return declared;
}

void Parser::parseFunction(const Type& result) {
  const Token& name = expectName();
  std::vector<const Variable*> parameters;
  openScope();
  expect("(");
  if (peek().is("void") && peek(1).is(")")) take();
  while (!accept(")")) {
    if (!parameters.empty()) expect(",");
    const Modifiers modifiers = parseModifiers();
    Variable parameter = parseDeclarator(parseType(), true);
    parameter.isUniform = modifiers.isUniform;
    parameter.isIn = modifiers.isIn || !modifiers.isOut;
    parameter.isOut = modifiers.isOut;
    const Variable* stored = parameters.emplace_back(allocate(std::move(parameter)));
    bind(stored->name, stored);
  }
  Variable returned{name.text, name.location, result};
  parseSemantics(returned);
  skipGroup("<", ">");
  Function function{allocate(std::move(returned)), std::move(parameters)};
  std::vector<Function>& overloads = module_.functions[name.text];
  if (overloads.size() == kMostOverloads)
    throw CompileError("a name has at most 256 overloads", name.location);
  if (!accept(";")) function.body = parseBlock({Statement::Kind::Block, peek().location});
  closeScope();
  overloads.push_back(std::move(function));
}

void Parser::parseModule() {
  while (peek().kind != Token::Kind::End) {
    if (lowered(peek().text) == "technique") {
      parseTechnique();
    } else if (!accept(";")) {
      for (const Variable* variable : parseDeclaration()) module_.globals.push_back(variable);
    }
  }
  if (module_.techniques.empty()) failExpecting("a technique");
}

}  // namespace tamaya::render::effect
