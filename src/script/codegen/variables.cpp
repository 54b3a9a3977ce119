#include <algorithm>

#include "script/codegen/generator.hpp"

namespace tamaya::script {
namespace {

bool needsTypeCheck(const Node& assignment) {
  const StaticType both = assignment.variable->type.withoutNone() | assignment[0].type;
  return !assignment.initialises && !both.isReal() && !both.isBool() && !both.isChar();
}

// Whether the node's register is written before all of its operands have been read.
bool writesEarly(const Node& node) {
  return node.kind == NodeKind::And || node.kind == NodeKind::Or || node.kind == NodeKind::Inline;
}

}  // namespace

const Scope* environmentScope(const Scope* scope) {
  while (scope != nullptr && scope->captured == 0) scope = scope->parent;
  return scope;
}

void Generator::receiveParameters() {
  const Position position = routine_.body->position;
  std::vector<Register>& registers = program_.routines.back().parameters;
  for (Variable* parameter : routine_.parameters) {
    const Register arrival = registers.emplace_back(code_.allocate(position, parameter->type.mayBeArray()));
    if (parameter->storage == Storage::Local) {
      parameter->index = arrival;
    } else {
      emitOnVariable(position, Op::Store, *parameter, arrival, 0, kTakesValue);
    }
  }
  if (environmentScope(routine_.outer) != nullptr) registers.push_back(outerEnvironment_);
}

void Generator::createVariables(const Node& block) {
  Scope& scope = *block.scope;
  if (&block == routine_.body && environmentScope(routine_.outer) != nullptr) {
    outerEnvironment_ = code_.allocate(block.position, true);
  }
  if (scope.captured > 0) {
    const Register created = code_.allocate(block.position, true);
    scope.environment = created;
    code_.emit(block.position, Op::NewEnvironment, created, 0, scope.captured + 1);
    if (const Scope* outer = environmentScope(scope.parent)) {
      Variable link;
      link.scope = &scope;
      link.storage = Storage::Captured;
      emitOnVariable(block.position, Op::Store, link, environment(block.position, *outer));
    }
  }
  for (Variable* variable : scope.variables) {
    if (variable->storage != Storage::Local || (variable->constant != nullptr && !variable->usedEarly))
      continue;
    const Register index = code_.allocate(block.position, variable->type.mayBeArray());
    variable->index = index;
    if (!variable->usedEarly) continue;
    if (isOwning(index)) {
      code_.emit(block.position, Op::Clear, index, 0, 1);
    } else {
      code_.loadConstant(block.position, index, {});
    }
  }
}

// A register that holds the scope's environment.
Register Generator::environment(Position position, const Scope& scope) {
  if (scope.routine == &routine_) return static_cast<Register>(scope.environment);
  Register holder = outerEnvironment_;
  for (const Scope* at = environmentScope(routine_.outer); at != &scope; at = environmentScope(at->parent)) {
    const Register inner = holder;
    if (isOwning(holder)) holder = code_.allocate(position, false);
    code_.emit(position, Op::GetField, holder, inner, 0);
  }
  return holder;
}

void Generator::emitOnVariable(Position position, Op op, const Variable& variable, Register a, int b,
                               int flags) {
  const bool isCaptured = variable.storage == Storage::Captured;
  const int holder = isCaptured ? environment(position, *variable.scope) : 0;
  if (isCaptured) flags |= kCapturedVariable;
  if (variable.storage == Storage::Global) flags |= kGlobalVariable;
  Instruction& instruction = code_.emit(position, op, a, b, variable.index);
  instruction.more.d = holder;
  instruction.mode = static_cast<std::uint8_t>(flags);
}

// The target is plain, or the variable's own register.
void Generator::read(const Node& node, Register target) {
  const Variable& variable = *node.variable;
  if (variable.storage == Storage::Global) {
    code_.emit(node.position, Op::GetGlobal, target, 0, variable.index);
  } else if (variable.storage == Storage::Captured) {
    code_.emit(node.position, Op::GetField, target, environment(node.position, *variable.scope),
               variable.index);
  }
  if (!node.allowsUnset && (node.isEarly || variable.type.mayBeNone()))
    code_.emit(node.position, Op::RequireSet, target);
}

void Generator::assign(const Node& node) {
  Variable& variable = *node.variable;
  const Node& source = node[0];
  const bool inRegister = variable.storage == Storage::Local;
  if (node.binds && inRegister && variable.writes == 1 && readsRegister(source)) {
    variable.index = value(source);
    return;
  }
  if (updateInPlace(node)) return;

  const bool checks = needsTypeCheck(node);
  const bool isScalar = !checks && !variable.type.mayBeArray();
  const bool isFresh = node.initialises && !variable.usedEarly;
  if (inRegister && (isFresh || (isScalar && !writesEarly(source)))) {
    return into(source, static_cast<Register>(variable.index));
  }
  const Assembler::Mark mark = code_.mark();
  const Register from = value(source);
  if (isScalar && inRegister) {
    move(node.position, static_cast<Register>(variable.index), from);
  } else if (isScalar && variable.storage == Storage::Global) {
    code_.emit(node.position, Op::SetGlobal, from, 0, variable.index);
  } else if (isScalar) {
    code_.emit(node.position, Op::SetField, from, environment(node.position, *variable.scope),
               variable.index);
  } else {
    const bool takes = isOwning(from) && !isBorrowable(source);
    const bool requiresSet = checks && !variable.writtenEarly && !variable.firstType.mayBeNone();
    emitOnVariable(node.position, Op::Store, variable, from, 0,
                   (checks ? kChecksType : 0) | (requiresSet ? kRequiresSet : 0) | (takes ? kTakesValue : 0));
    if (takes) code_.forget(mark);
  }
}

// `a = a ~ x ~ y`, `a = append(a, x)` and `a = erase(a, i)` reuse the variable's array.
bool Generator::updateInPlace(const Node& node) {
  std::vector<const Node*> steps;
  const Node* first = &node[0];
  for (; arrayStepOf(*first); first = &(*first)[0]) steps.push_back(first);
  if (steps.empty() || first->kind != NodeKind::Read || first->variable != node.variable) return false;
  std::reverse(steps.begin(), steps.end());

  const Assembler::Mark start = code_.mark();
  const Register array = code_.allocate(node.position, true);
  into(*first, array);
  const Assembler::Mark mark = code_.mark();
  // The operands are held by copy, as they may be the very array that is about to change.
  std::vector<Register> held;
  for (const Node* step : steps) {
    const Node& operand = *arrayStepOf(*step)->operand;
    if (operand.kind == NodeKind::Constant || !operand.type.mayBeArray()) {
      held.push_back(value(operand));
    } else {
      into(operand, held.emplace_back(allocate(operand)));
    }
  }
  emitOnVariable(node.position, Op::Detach, *node.variable, array);
  for (std::size_t index = 0; index < steps.size(); ++index) {
    code_.emit(steps[index]->position, arrayStepOf(*steps[index])->op, array, held[index]);
  }
  code_.release(node.position, mark);
  emitOnVariable(node.position, Op::Store, *node.variable, array, 0, kChecksType | kTakesValue);
  code_.forget(start);
  return true;
}

void Generator::assignElement(const Node& node) {
  Node whole = node;
  whole.kind = NodeKind::Read;
  whole.type = node.variable->type;
  if (node.isEarly || whole.type.mayBeNone()) value(whole);
  const Register index = value(node[0], node[1].hasEffects);
  // A bad index is reported before the value is worked out.
  if (node[1].hasEffects) code_.emit(node.position, Op::Index, plain(node), value(whole), index);
  emitOnVariable(node.position, Op::SetElement, *node.variable, value(node[1]), index);
}

}  // namespace tamaya::script
