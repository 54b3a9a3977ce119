#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "render/effect/syntax/lexer.hpp"
#include "render/effect/syntax/tree.hpp"

namespace tamaya::render::effect {

/// Builds a module's tree, with each name resolved and each variable's type known.
class Parser {
 public:
  /// What the parser needs to know of meanings. The first two are for the sizes of arrays.
  struct Meanings {
    std::function<float(const Expression&)> constant;
    std::function<int(const Expression&)> sizeOf;
    std::function<bool(const std::string&)> isIntrinsic;
  };

  Parser(std::span<const Token> tokens, Meanings meanings, Module& module)
      : rest_(tokens), meanings_(std::move(meanings)), module_(module) {}

  void parseModule();

 private:
  static constexpr int kDeepest = 400;

  struct Modifiers {
    bool isStatic = false;
    bool isConst = false;
    bool isUniform = false;
    bool isIn = false;
    bool isOut = false;
  };

  using Symbol = std::variant<const Variable*, Type>;

  // parser.cpp: tokens, names and declarations
  [[nodiscard]] const Token& peek(std::size_t ahead = 0) const;
  const Token& take();
  bool accept(std::string_view text);
  void expect(std::string_view text);
  const Token& expectName();
  [[noreturn]] void failExpecting(const std::string& what) const;
  /// If `open` comes next, skips to after the `close` that matches it.
  void skipGroup(std::string_view open, std::string_view close);

  void openScope() { scopes_.emplace_back(); }
  void closeScope();
  void bind(const std::string& name, Symbol symbol);
  [[nodiscard]] const Variable* variableNamed(const std::string& name) const;
  [[nodiscard]] std::optional<Type> typeNamed(const Token& token) const;
  [[nodiscard]] bool atDeclaration() const;

  static bool isModifier(const Token& token);
  Modifiers parseModifiers();
  Type parseType();
  Type parseTemplate(const Type& plain);
  Type parseStruct();
  int parseCount(int most);
  Type parseDimensions(Type type);
  Variable parseDeclarator(const Type& base, bool isInitialisable);
  void parseSemantics(Variable& variable);
  const Variable* allocate(Variable variable);
  /// Variables, a struct, a typedef or, at the top level, a function.
  std::vector<const Variable*> parseDeclaration();
  void parseFunction(const Type& result);

  // parser_states.cpp: samplers and techniques
  SamplerState parseSamplerState();
  void addSamplers(const Variable& variable, SamplerState state);
  const Token& parseStateValue();
  void skipStateValue();
  Stage parseStage();
  Pass parsePass();
  void parseTechnique();

  // parser_code.cpp: statements and expressions
  const Statement* add(Statement statement) { return &module_.statements.emplace_back(std::move(statement)); }
  const Expression* add(Expression node) { return &module_.expressions.emplace_back(std::move(node)); }
  const Statement* parseStatement();
  const Statement* parseSimpleStatement();
  const Statement* parseBlock(Statement block);
  const Statement* parseFor(Location where);
  const Expression* parseBracketed();
  const Expression* parseInitialiser();
  const Expression* parseExpression();
  const Expression* parseAssignment();
  const Expression* parseBinary(int loosest);
  const Expression* parseUnary();
  const Expression* parsePostfix();
  const Expression* parsePrimary();
  const Expression* parseArguments(Expression call);
  const Expression* stepped(Expression::Kind kind, const Token& symbol, const Expression* target);
  const Expression* literal(Base base, double number, Location where);

  std::span<const Token> rest_;
  Meanings meanings_;
  Module& module_;
  /// For each name, what it has meant, the innermost last.
  std::map<std::string, std::vector<Symbol>> symbols_;
  /// The names that each open scope has bound. Empty at the top level.
  std::vector<std::vector<std::string>> scopes_;
  /// What variables of type `pixelshader` and `vertexshader` hold.
  std::map<std::string, Stage> stages_;
  int depth_ = 0;
};

}  // namespace tamaya::render::effect
