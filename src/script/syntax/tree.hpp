#pragma once

// The syntax tree. The parser builds it, and each later pass fills in the fields that are marked as its own.

#include <deque>
#include <initializer_list>
#include <limits>
#include <memory_resource>
#include <span>
#include <vector>

#include "script/dialect.hpp"
#include "script/library.hpp"
#include "script/syntax/names.hpp"
#include "script/syntax/sources.hpp"
#include "script/typed/operations.hpp"

namespace tamaya::script {

struct Node;
struct Routine;
struct Scope;

// Bounds the recursion of every pass.
constexpr int kTallestTree = 5000;

// Counts the uses of variables and routines in the order of the text.
using Moment = std::uint32_t;
constexpr Moment kNever = std::numeric_limits<Moment>::max();

enum class Storage : std::uint8_t {
  Local,  // in a register
  Global,
  Captured,  // in its holder's environment, an array that nested routines share
};

struct Variable {
  Scope* scope = nullptr;
  TypeCode declaredType = typed::kUntyped;
  bool isConst = false;
  // It belongs to a loop's body, but is made outside it, so that it keeps its value and type between passes.
  bool outlivesPass = false;
  // For a loop's hidden counter: it steps by one, and never past this variable.
  const Variable* limit = nullptr;
  // Resolver.
  Storage storage = Storage::Local;
  Scope* holder = nullptr;
  bool changesInPlace = false;
  int index = 0;  // among the globals or in the environment; the generator sets a register's
  int writes = 0;
  Moment setAt = kNever;  // from here on it has surely been assigned
  // Flow.
  bool usedEarly = false;     // something may use it before `setAt`
  bool writtenEarly = false;  // so its first value is unknown
  // Optimiser.
  const Node* constant = nullptr;
  // Inference.
  StaticType firstType{};
  StaticType type{};
};

struct Declaration {
  NameId name = 0;
  Position position = 0;
  Variable* variable = nullptr;
  Routine* routine = nullptr;
  bool isBound = false;  // a parameter or a loop's counter
  // Resolver: an earlier declaration of the name in the same block.
  const Declaration* overloaded = nullptr;
};

struct Scope {
  Position begin = 0;
  Position end = 0;
  Scope* parent = nullptr;
  Routine* routine = nullptr;
  std::span<Declaration> declarations{};
  std::span<Variable*> variables{};  // hidden ones too, but no parameters
  // Resolver.
  int captured = 0;
  // Generator.
  int environment = 0;
};

enum class RoutineKind : std::uint8_t { TopLevel, Function, Sub, Event, Task };

struct Routine {
  RoutineKind kind = RoutineKind::TopLevel;
  NameId name = 0;
  Scope* outer = nullptr;  // where it is declared
  std::span<Variable*> parameters;
  Variable* result = nullptr;  // only if the text names it
  Node* body = nullptr;
  bool hasNested = false;
  TypeCode declaredResult = typed::kUntyped;
  bool isVoid = false;
  bool hasFaultyHead = false;  // so its parameters are unknown
  // Resolver. If there is a pointer to it: the global that keeps the environment where one was last taken.
  int pointerSlot = -1;
  // Flow.
  Moment firstCall = kNever;  // the earliest moment in the enclosing routine at which it may start
  bool breaksOut = false;     // a `break` may leave it
  // Its place among the routines that can run, or -1.
  int index = -1;
  // Inference.
  StaticType resultType;

  Routine* parent() const { return outer == nullptr ? nullptr : outer->routine; }
};

// What each kind has as children, and in brackets the field that it uses.
enum class NodeKind : std::uint8_t {
  Constant,    // [constant]
  Name,        // [name] arguments; the resolver replaces it
  Read,        // [variable]
  Call,        // [routine] arguments
  Native,      // [builtin] arguments
  Operation,   // [intrinsic] operands
  Comparison,  // [relation] left, right
  And,         // left, right
  Or,          // left, right
  List,        // elements
  Inline,      // [routine] an Assign for each parameter, body
  Choice,      // condition, value if it holds, value if not
  Cast,        // [cast] value
  Pointer,     // [routine, or null for a built-in] its number

  Block,          // [scope, or null] statements
  Definition,     // [routine]
  Assign,         // [variable] value
  AssignElement,  // [variable] indexes, value
  Extend,         // [variable] any indexes, the array that `~=` adds
  If,             // condition, block, condition, block, ..., and perhaps a last block
  Loop,           // body
  Repeat,         // count, body
  While,          // condition, body, and perhaps a step
  Break,
  Continue,
  Return,  // perhaps a value
  Yield,
  Sleep,  // count
};

struct Cast {
  TypeCode type;
  typed::Casting casting;
};

struct Node {
  NodeKind kind = NodeKind::Constant;
  Intrinsic intrinsic = Intrinsic::None;
  Relation relation = Relation::Equal;
  bool hasParentheses : 1 = false;  // Name
  bool isEarly : 1 = false;         // a use of a variable that may not have been assigned yet
  bool allowsUnset : 1 = false;     // Read: gives no value in place of an error
  bool initialises : 1 = false;     // Assign: surely the first
  bool binds : 1 = false;           // Assign: a variable that it reads stays unchanged while this one lives
  bool hasEffects : 1 = false;      // an expression that may change variables
  bool isWritten : 1 = false;       // its name stands in the text at its position
  bool keepsType : 1 = false;       // Operation, Assign, AssignElement: part of an assignment such as `+=`
  bool isIndirect : 1 = false;      // Call: made through a pointer
  bool isLive : 1 = false;          // Assign: of the array of `for each (x in ref array)`
  std::uint16_t height = 1;
  Position position = 0;
  NameId name = 0;
  StaticType type;
  std::span<Node*> children;
  union {
    Variable* variable = nullptr;
    Routine* routine;
    Scope* scope;
    const Builtin* builtin;
    const Value* constant;
    Cast cast;
  };

  Node& operator[](std::size_t index) const { return *children[index]; }
  bool is(Intrinsic operation) const { return kind == NodeKind::Operation && intrinsic == operation; }
  bool isIntConstant() const { return kind == NodeKind::Constant && constant->isInt(); }
  bool usesVariable() const {
    return kind == NodeKind::Read || (kind >= NodeKind::Assign && kind <= NodeKind::Extend);
  }
  bool isRealConstant() const { return kind == NodeKind::Constant && constant->isReal(); }
};

// What an Operation node does, where there are ints.
inline typed::Operator operatorOf(const Node& node, const Dialect& dialect) {
  return {node.intrinsic, dialect.dividesIntsWhole, node.keepsType};
}

// Whether typed::calculate carries it out.
constexpr bool isCalculation(Intrinsic intrinsic) {
  return (intrinsic > Intrinsic::None && intrinsic <= Intrinsic::Compare && intrinsic != Intrinsic::Not) ||
         (intrinsic >= Intrinsic::DivideWhole && intrinsic <= Intrinsic::ShiftRight);
}

// Owns all the parts of one script's tree.
class Tree {
 public:
  explicit Tree(Sources& files) : sources(files) {}

  template <class T>
  T* make(const T& initial = {}) {
    static_assert(std::is_trivially_destructible_v<T>);
    return new (arena_.allocate(sizeof(T), alignof(T))) T(initial);
  }

  template <class T>
  std::span<T> copy(std::span<const T> items) {
    if (items.empty()) return {};
    T* first = static_cast<T*>(arena_.allocate(items.size_bytes(), alignof(T)));
    std::uninitialized_copy(items.begin(), items.end(), first);
    return {first, items.size()};
  }

  // Throws Error if the tree grows too tall.
  Node* node(NodeKind kind, Position position, std::span<Node* const> children = {});
  Node* node(NodeKind kind, Position position, std::initializer_list<Node*> children) {
    return node(kind, position, std::span(children.begin(), children.size()));
  }
  Node* constant(Position position, Value value);
  Node* operation(Intrinsic intrinsic, Position position, std::initializer_list<Node*> operands);

  // The value itself if the type is kUntyped.
  Node* cast(Node* value, TypeCode type, typed::Casting casting);

  // Adds a routine to `reachable`, once, after those that enclose it.
  void reach(Routine& routine);

  Sources& sources;
  Typing typing = Typing::Reals;
  Names names;
  Routine* topLevel = nullptr;
  std::vector<Routine*> events;
  std::vector<Routine*> reachable;
  int globalCount = 0;
  // For working out constants.
  Work work;

 private:
  std::pmr::monotonic_buffer_resource arena_;
  std::deque<Value> constants_;
};

}  // namespace tamaya::script
