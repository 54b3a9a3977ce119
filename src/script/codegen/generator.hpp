#pragma once

#include <optional>

#include "script/codegen/assembler.hpp"
#include "script/syntax/tree.hpp"

namespace tamaya::script {

// Writes the bytecode of one routine, from a tree whose types are known.
class Generator {
 public:
  Generator(const Tree& tree, const Routine& routine, Program& program);

  void generate();

 private:
  // In place of the register for a result that nothing uses.
  static constexpr Register kDiscarded = 0;

  // An inlined routine whose body is being written.
  struct Inlined {
    Register result = 0;
    const Node* lastStatement = nullptr;
    Label end;
  };
  // The jumps of a loop's `break`s and `continue`s.
  struct Exits {
    Label broken;
    Label continued;
  };
  struct OperandList {
    int start = 0;
    int length = 0;
  };

  // statements.cpp
  void enter(const Node& block);
  void body(const Node& block);
  void statement(const Node& node);
  void ifStatement(const Node& node);
  Label loopBody(const Node& block);
  void repeat(const Node& node);
  void whileLoop(const Node& node);
  bool countUp(const Node& node);
  void breakLoop(Position position);
  void returnStatement(const Node& node);
  void mayBeInterrupted();

  // variables.cpp
  Register allocate(const Node& node) { return code_.allocate(node.position, node.type); }
  Register plain(const Node& node) { return code_.allocate(node.position, false); }
  void receiveParameters();
  void createVariables(const Node& block);
  Register registerFor(const Variable& variable, Position position);
  void unset(const Variable& variable, Position position);
  Register environment(Position position, const Scope& scope);
  void emitOnVariable(Position position, Op op, const Variable& variable, Register a, int b = 0,
                      int flags = 0);
  Register ownRegister(const Node& read);
  void read(const Node& node, Register target, bool unboxes = false);
  void assign(const Node& node);
  bool updateInPlace(const Node& node);
  void requireArrayIsSet(const Node& assignment);
  void assignElement(const Node& node);

  // expressions.cpp
  Register value(const Node& node, bool mustLast = false);
  std::pair<Register, Register> values(const Node& left, const Node& right);
  Register number(const Node& node, Register source, Op conversion = Op::ToOperand);
  void into(const Node& node, Register target);
  void move(Position position, Register target, Register source);
  void compute(const Node& node, Register target);
  void operation(const Node& node, Register target);
  void element(const Node& node, Register target);
  void arithmetic(const Node& node, Register target);
  bool arithmeticWithConstant(const Node& node, Register target);
  bool multiplyAdd(const Node& node, Register target);
  void list(const Node& node, Register target);
  void branch(const Node& node, bool when, Label& label);
  void compareAndBranch(const Node& node, Relation relation, Label& label);

  // integers.cpp
  Register integer(const Node& node);
  void intoWide(const Node& node, Register target);
  void intOperation(const Node& node, Register target);
  void compareIntsAndBranch(const Node& node, Relation relation, Label& label);
  bool countUpInts(const Node& node);

  // typed_operations.cpp
  bool typedOperation(const Node& node, Register target);
  void typedElement(const Node& node, Register target, bool unboxes);
  void cast(const Node& node, Register target);
  void truthOf(const Node& node, Register target);
  void choose(const Node& condition, const Node& first, const Node& second, Register target);
  void pointer(const Node& node, Register target);
  void changeElement(const Node& node);

  // calls.cpp
  Value operand(const Node& node, bool mustLast);
  Value unboxedOperand(const Node& node);
  std::vector<Value> words(std::span<Node* const> nodes, std::span<Variable* const> parameters = {});
  OperandList operands(std::span<Node* const> nodes);
  void emitNative(const Node& node, Op op, Register target);
  void call(const Node& node, Register target);
  void native(const Node& node, Register target);
  void nativeStatement(const Node& node);
  void inlined(const Node& node, Register target);

  const Tree& tree_;
  const Routine& routine_;
  Program& program_;
  Assembler code_;
  bool hasInts_;
  Register outerEnvironment_ = 0;
  Exits* loop_ = nullptr;
  Inlined* inlined_ = nullptr;
  // The instructions of the open blocks whose Site still needs its `blockEnd`.
  std::vector<std::uint32_t> interruptible_;
};

// The innermost scope, from this one outwards, that has an environment.
const Scope* environmentScope(const Scope* scope);

template <class From>
Op offsetOp(Op first, From chosen, From base) {
  return static_cast<Op>(static_cast<int>(first) + static_cast<int>(chosen) - static_cast<int>(base));
}

// Whether an Operation has instructions for its operands' kind.
bool isOnInts(const Node& node, const Dialect& dialect);
bool isOnFloats(const Node& node);

// Whether it is an int in a plain register.
inline bool holdsUnboxed(const Variable& variable) {
  return variable.storage == Storage::Local && variable.type.isInt() && !variable.usedEarly;
}

inline bool isWideInt(StaticType type) { return type.isInt() && type.mayBeWide(); }

// A change to an array that can be made in place.
struct ArrayStep {
  Op op;
  const Node* operand;
};
std::optional<ArrayStep> arrayStepOf(const Node& node, bool hasInts);

// Whether the node's value can be had without making or counting a reference.
inline bool isBorrowable(const Node& node) {
  return node.kind == NodeKind::Constant || node.kind == NodeKind::Read || node.is(Intrinsic::Index);
}

inline bool readsRegister(const Node& node) {
  return node.kind == NodeKind::Read && node.variable->storage == Storage::Local;
}

}  // namespace tamaya::script
