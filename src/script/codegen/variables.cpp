#include <algorithm>

#include "script/codegen/generator.hpp"

namespace tamaya::script {
namespace {

bool isOneKind(StaticType type) { return type.isReal() || type.isInt() || type.isBool() || type.isChar(); }

bool needsTypeCheck(const Node& assignment) {
  const StaticType both = assignment.variable->type.withoutNone() | assignment[0].type;
  return (!assignment.initialises || assignment.variable->outlivesPass) && !isOneKind(both);
}

// Whether an assignment or a read must be able to tell that it has no value yet.
bool startsUnset(const Variable& variable) {
  return variable.usedEarly || (variable.outlivesPass && !isOneKind(variable.type));
}

// With shared variables, a task may outlive the block, whose next entry unsets them.
bool mayBeUnsetAgain(const Variable& variable, const Dialect& dialect) {
  return dialect.sharesBlockVariables && variable.storage != Storage::Local && startsUnset(variable) &&
         variable.scope != variable.scope->routine->body->scope;
}

// Whether the node's register is written before all of its operands have been read.
bool writesEarly(const Node& node) {
  return node.kind == NodeKind::And || node.kind == NodeKind::Or || node.kind == NodeKind::Inline ||
         node.kind == NodeKind::Choice;
}

// A read of the variable that the node changes.
Node wholeOf(const Node& assignment) {
  Node whole = assignment;
  whole.kind = NodeKind::Read;
  whole.type = assignment.variable->type;
  return whole;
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
    const Register arrival = registers.emplace_back(registerFor(*parameter, position));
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
      link.holder = &scope;
      link.storage = Storage::Captured;
      emitOnVariable(block.position, Op::Store, link, environment(block.position, *outer));
    }
  }
  for (Variable* variable : scope.variables) {
    if (variable->constant != nullptr && !variable->usedEarly) continue;
    const bool inRegister = variable->storage == Storage::Local;
    if (inRegister) variable->index = registerFor(*variable, block.position);
    if (inRegister ? startsUnset(*variable) : mayBeUnsetAgain(*variable, program_.dialect))
      unset(*variable, block.position);
  }
}

Register Generator::registerFor(const Variable& variable, Position position) {
  return code_.allocate(position, holdsUnboxed(variable) ? StaticType::narrowInt() : variable.type);
}

void Generator::unset(const Variable& variable, Position position) {
  const auto index = static_cast<Register>(variable.index);
  if (variable.storage != Storage::Local) {
    const Register none = code_.allocate(position, false);
    code_.loadConstant(position, none, {});
    emitOnVariable(position, Op::Store, variable, none);
  } else if (isOwning(index)) {
    code_.emit(position, Op::Clear, index, 0, 1);
  } else {
    code_.loadConstant(position, index, {});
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
  const int holder = isCaptured ? environment(position, *variable.holder) : 0;
  if (isCaptured) flags |= kCapturedVariable;
  if (variable.storage == Storage::Global) flags |= kGlobalVariable;
  Instruction& instruction = code_.emit(position, op, a, b, variable.index);
  instruction.more.d = holder;
  instruction.mode = static_cast<std::uint8_t>(flags);
}

Register Generator::ownRegister(const Node& read) {
  const auto own = static_cast<Register>(read.variable->index);
  this->read(read, own);
  return own;
}

// The target is plain, or the variable's own register.
void Generator::read(const Node& node, Register target, bool unboxes) {
  const Variable& variable = *node.variable;
  const bool mayBeUnset = !node.allowsUnset && (node.isEarly || variable.type.mayBeNone() ||
                                                mayBeUnsetAgain(variable, program_.dialect));
  const bool unboxesAtOnce = unboxes && !mayBeUnset;
  if (variable.storage == Storage::Global) {
    code_.emit(node.position, unboxesAtOnce ? Op::GetGlobalInt : Op::GetGlobal, target, 0, variable.index);
  } else if (variable.storage == Storage::Captured) {
    code_.emit(node.position, unboxesAtOnce ? Op::GetFieldInt : Op::GetField, target,
               environment(node.position, *variable.holder), variable.index);
  }
  if (mayBeUnset) code_.emit(node.position, Op::RequireSet, target);
  if (mayBeUnset && unboxes) code_.emit(node.position, Op::Unbox, target, target);
}

void Generator::assign(const Node& node) {
  Variable& variable = *node.variable;
  const Node& source = node[0];
  const bool inRegister = variable.storage == Storage::Local;
  if (node.binds && inRegister && variable.writes == 1 && readsRegister(source)) {
    variable.index = ownRegister(source);
    return;
  }
  if (updateInPlace(node)) return;
  if (isWideInt(variable.type) && !inRegister) {
    const Register from = integer(source);
    if (variable.storage == Storage::Global) {
      code_.emit(node.position, Op::SetGlobalInt, from, 0, variable.index);
    } else {
      code_.emit(node.position, Op::SetFieldInt, from, environment(node.position, *variable.holder),
                 variable.index);
    }
    return;
  }

  const bool checks = needsTypeCheck(node);
  const bool isScalar = !checks && (!variable.type.mayBeCounted() || holdsUnboxed(variable));
  const bool isFresh = node.initialises && !startsUnset(variable);
  if (inRegister && (isFresh || (isScalar && !writesEarly(source)))) {
    return into(source, static_cast<Register>(variable.index));
  }
  const Assembler::Mark mark = code_.mark();
  const Register from = isScalar && source.type.isInt() ? integer(source) : value(source);
  if (isScalar && inRegister) {
    move(node.position, static_cast<Register>(variable.index), from);
  } else if (isScalar && variable.storage == Storage::Global) {
    code_.emit(node.position, Op::SetGlobal, from, 0, variable.index);
  } else if (isScalar) {
    code_.emit(node.position, Op::SetField, from, environment(node.position, *variable.holder),
               variable.index);
  } else {
    const bool takes = isOwning(from) && !isBorrowable(source);
    const bool requiresSet =
        checks && !node.initialises && !variable.writtenEarly && !variable.firstType.mayBeNone();
    emitOnVariable(node.position, Op::Store, variable, from, 0,
                   (checks ? kChecksType : 0) | (requiresSet ? kRequiresSet : 0) | (takes ? kTakesValue : 0));
    if (takes) code_.forget(mark);
  }
}

// `a = a ~ x ~ y`, `a = append(a, x)` and `a = erase(a, i)` reuse the variable's array.
bool Generator::updateInPlace(const Node& node) {
  std::vector<const Node*> steps;
  const Node* first = &node[0];
  for (; arrayStepOf(*first, hasInts_); first = &(*first)[0]) steps.push_back(first);
  if (steps.empty() || first->kind != NodeKind::Read || first->variable != node.variable) return false;
  std::reverse(steps.begin(), steps.end());

  const Assembler::Mark start = code_.mark();
  const Register array = code_.allocate(node.position, true);
  into(*first, array);
  const Assembler::Mark mark = code_.mark();
  // The operands are held by copy, as they may be the very array that is about to change.
  std::vector<Register> held;
  for (const Node* step : steps) {
    const Node& operand = *arrayStepOf(*step, hasInts_)->operand;
    if (operand.kind == NodeKind::Constant || !operand.type.mayBeArray()) {
      held.push_back(value(operand, true));
    } else {
      into(operand, held.emplace_back(allocate(operand)));
    }
  }
  emitOnVariable(node.position, Op::Detach, *node.variable, array);
  for (std::size_t index = 0; index < steps.size(); ++index) {
    code_.emit(steps[index]->position, arrayStepOf(*steps[index], hasInts_)->op, array, held[index]);
  }
  code_.release(node.position, mark);
  emitOnVariable(node.position, Op::Store, *node.variable, array, 0, kChecksType | kTakesValue);
  code_.forget(start);
  return true;
}

void Generator::requireArrayIsSet(const Node& assignment) {
  if (assignment.isEarly || assignment.variable->type.mayBeNone()) value(wholeOf(assignment));
}

void Generator::assignElement(const Node& node) {
  requireArrayIsSet(node);
  const Register index = value(node[0], node[1].hasEffects);
  // A bad index is reported before the value is worked out.
  if (node[1].hasEffects) code_.emit(node.position, Op::Index, plain(node), value(wholeOf(node)), index);
  emitOnVariable(node.position, Op::SetElement, *node.variable, value(node[1]), index);
}

}  // namespace tamaya::script
