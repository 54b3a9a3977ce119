#pragma once

#include <map>

#include "script/syntax/lexer.hpp"
#include "script/syntax/tree.hpp"

namespace tamaya::script {

// Builds the tree of a script, with its names still unresolved. Compound assignments, ranges and
// `alternative` are written in terms of the simpler nodes. Throws Error.
class Parser {
 public:
  Parser(Lexer& lexer, Tree& tree) : lexer_(lexer), tree_(tree), resultName_(tree.names.intern("result")) {}

  // A block's script stands between braces, and ends with them.
  void parseScript(bool isBlock = false);

 private:
  // Guards the parser's own recursion.
  class Nesting {
   public:
    explicit Nesting(Parser& parser);
    Nesting(const Nesting&) = delete;
    Nesting& operator=(const Nesting&) = delete;
    ~Nesting() { --depth_; }

   private:
    int& depth_;
  };

  // Where the parts of a block that is being read start in the stacks below.
  struct OpenBlock {
    Position position;
    std::size_t nodes;
    std::size_t declarations;
    std::size_t variables;
  };

  // parser.cpp
  bool accept(Token token);
  void expect(Token token, std::string_view what);
  [[noreturn]] void unexpected(std::string_view what) const;
  Declaration expectName();
  Node* takeNodes(NodeKind kind, Position position, std::size_t first);
  OpenBlock openBlock();
  Node* closeBlock(const OpenBlock& block);
  Variable* declare(Declaration declaration);
  Variable* declareByLet(const Declaration& declaration);
  Variable* addVariable(Variable* variable);
  Variable* hiddenVariable(Node* value);
  Node* use(NodeKind kind, Variable* variable, Position position, std::initializer_list<Node*> children = {});
  void statements();
  void braces();
  Node* block();
  Node* definition();
  void parameters(Routine& routine);

  // parser_statements.cpp
  Node* compoundStatement();
  Node* simpleStatement();
  Node* namedStatement();
  Node* loopBody();
  Node* ifStatement();
  Node* alternative();
  Node* range();

  // parser_expressions.cpp
  Node* expression();
  Node* parenthesised();
  Node* comparison();
  Node* compared(Relation relation, Position position, Node* left, Node* right);
  Node* binary(int lowestRank);
  Node* prefix();
  Node* suffix();
  Node* primary();
  Node* nameAndArguments(const Declaration& name);
  Node* commaList(NodeKind kind, Position position, Token closing, std::string_view what);

  Lexer& lexer_;
  Tree& tree_;
  NameId resultName_;
  int resultMentions_ = 0;
  int depth_ = 0;
  Scope* scope_ = nullptr;
  Routine* routine_ = nullptr;
  std::vector<Node*> nodes_;
  std::vector<Declaration> declarations_;
  std::vector<Variable*> variables_;
  // Filled only if the dialect allows redeclaring.
  std::map<std::pair<const Scope*, NameId>, Variable*> letVariables_;
};

// The function behind an arithmetic operator, with or without its `=`; otherwise Intrinsic::None.
Intrinsic arithmeticOf(Token token);

}  // namespace tamaya::script
