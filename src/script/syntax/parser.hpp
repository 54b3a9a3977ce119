#pragma once

#include <map>

#include "script/syntax/lexer.hpp"
#include "script/syntax/tree.hpp"

namespace tamaya::script {

// Builds the tree of a script, with its names still unresolved. Compound assignments, ranges, `for` and
// `alternative` are written in terms of the simpler nodes. Throws Error, unless the faults are collected.
class Parser {
 public:
  Parser(Lexer& lexer, Tree& tree);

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

  // What precedes a name that is being declared.
  struct Qualifiers {
    TypeCode type = typed::kUntyped;
    bool isConst = false;
    bool isVoid = false;
  };

  // A variable that a loop sets before each pass.
  struct Counter {
    Declaration name;
    TypeCode type = typed::kUntyped;
  };

  // parser.cpp
  bool accept(Token token);
  void expect(Token token, std::string_view what);
  [[noreturn]] void unexpected(std::string_view what) const;
  Declaration expectName();
  Node* takeNodes(NodeKind kind, Position position, std::size_t first);
  void openBlock();
  Node* closeBlock(bool outlivesPass = false);
  Variable* addVariable(Variable* variable);
  Variable* hiddenVariable(Node* value);
  Node* use(NodeKind kind, Variable* variable, Position position, std::initializer_list<Node*> children = {});
  void statements();
  void statement();
  void endStatement();
  void recover(std::size_t openBlocks, std::size_t nodes, Position start);
  bool skipToBrace();
  void braces();
  Node* block();
  Node* body();

  // parser_declarations.cpp
  Variable* declare(Declaration declaration, const Qualifiers& qualifiers);
  Variable* declareByLet(const Declaration& declaration, const Qualifiers& qualifiers);
  bool atQualifiers() const;
  Qualifiers qualifiers();
  Qualifiers variableQualifiers();
  void declarations();
  Routine& openRoutine(RoutineKind kind, NameId name);
  Node* closeRoutine(Position position);
  Node* definition();
  void parameters(Routine& routine);
  Node* async();

  // parser_statements.cpp
  Node* compoundStatement();
  void simpleStatement();
  Node* namedStatement();
  Node* typedAssignment(const Declaration& name);
  Node* ifStatement();
  Node* alternative();

  // parser_loops.cpp
  Node* plainLoop();
  void counter();
  Node* passBody(std::initializer_list<Node*> counterValues = {});
  Node* closeLoop(Node* loop, bool isEmpty);
  Node* range();
  Node* forLoop();
  Node* forEach(Position position);

  // parser_expressions.cpp
  Node* expression();
  Node* logic();
  Node* parenthesised();
  Node* compared(Relation relation, Position position, Node* left, Node* right);
  Node* binary(int lowestRank);
  Node* prefix();
  Node* suffix();
  Node* primary();
  Node* list();
  Node* pointer();
  Node* named(NodeKind kind, const Declaration& name, std::initializer_list<Node*> children = {});
  Node* nameAndArguments(const Declaration& name);
  Node* commaList(NodeKind kind, Position position, Token closing, std::string_view what);

  Lexer& lexer_;
  const Dialect& dialect_;
  Tree& tree_;
  NameId resultName_;
  int resultMentions_ = 0;
  int depth_ = 0;
  bool inForHead_ = false;
  Scope* scope_ = nullptr;
  Routine* routine_ = nullptr;
  std::vector<OpenBlock> blocks_;
  // Those of the loop whose head is being read.
  std::vector<Counter> counters_;
  std::vector<Node*> nodes_;
  std::vector<Declaration> declarations_;
  std::vector<Variable*> variables_;
  // Filled only if the dialect allows redeclaring.
  std::map<std::pair<const Scope*, NameId>, Variable*> letVariables_;
};

// The function behind a binary operator, with or without its `=`; otherwise Intrinsic::None.
Intrinsic arithmeticOf(Token token);

}  // namespace tamaya::script
