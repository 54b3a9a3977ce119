#include "script/codegen/generator.hpp"

namespace tamaya::script {
namespace {

Value registerOperand(Register index) {
  return Value::adopt(Value::kRegisterTag | static_cast<std::uint32_t>(index));
}

}  // namespace

Value Generator::operand(const Node& node, bool mustLast) {
  return node.kind == NodeKind::Constant ? *node.constant : registerOperand(value(node, mustLast));
}

Value Generator::unboxedOperand(const Node& node) {
  return node.kind == NodeKind::Constant && !node.constant->isCounted() ? *node.constant
                                                                        : registerOperand(integer(node));
}

std::vector<Value> Generator::words(std::span<Node* const> nodes, std::span<Variable* const> parameters) {
  std::size_t lastWithEffects = 0;
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    if (nodes[index]->hasEffects) lastWithEffects = index;
  }
  std::vector<Value> made;
  made.reserve(nodes.size() + 1);
  for (const Node* node : nodes) {
    const bool isUnboxed = !parameters.empty() && holdsUnboxed(*parameters[made.size()]);
    made.push_back(isUnboxed ? unboxedOperand(*node) : operand(*node, made.size() < lastWithEffects));
  }
  return made;
}

Generator::OperandList Generator::operands(std::span<Node* const> nodes) {
  return {code_.addOperands(words(nodes)), static_cast<int>(nodes.size())};
}

void Generator::call(const Node& node, Register target) {
  const Routine& callee = *node.routine;
  const bool isTask = callee.kind == RoutineKind::Task;
  std::vector<Value> arguments = words(node.children, callee.parameters);
  if (const Scope* scope = environmentScope(callee.outer); scope != nullptr && node.isIndirect) {
    const Register kept = plain(node);
    code_.emit(node.position, Op::GetGlobal, kept, 0, callee.pointerSlot);
    code_.emit(node.position, Op::RequireSet, kept);
    arguments.push_back(registerOperand(kept));
  } else if (scope != nullptr) {
    arguments.push_back(registerOperand(environment(routine_.body->position, *scope)));
  }
  code_.emit(node.position, isTask ? Op::Spawn : Op::Call, target, code_.addOperands(arguments), callee.index)
      .more.d = static_cast<int>(arguments.size());
  if (isTask) mayBeInterrupted();
  if (!callee.breaksOut) return;
  Label broken;
  Label unbroken;
  code_.jump(broken, node.position, Op::OnBreak);
  code_.jump(unbroken, node.position);
  code_.bind(broken);
  breakLoop(node.position);
  code_.bind(unbroken);
}

void Generator::native(const Node& node, Register target) {
  const Builtin& builtin = *node.builtin;
  if (builtin.unary != nullptr) {
    code_.emit(node.position, Op::Unary, target, number(node[0], value(node[0]), Op::ToNumber)).unary =
        builtin.unary;
  } else if (builtin.binary != nullptr) {
    auto [left, right] = values(node[0], node[1]);
    left = number(node[0], left, Op::ToNumber);
    right = number(node[1], right, Op::ToNumber);
    code_.emit(node.position, Op::Binary, target, Instruction::pack(left, right)).binary = builtin.binary;
  } else {
    emitNative(node, Op::NativeValue, target);
  }
}

void Generator::emitNative(const Node& node, Op op, Register target) {
  std::vector<Value> arguments = words(node.children);
  if (const int fixed = node.builtin->arity; node.builtin->isVariadic)
    arguments.insert(arguments.begin() + fixed, Value(arguments.size() - fixed));
  Instruction& instruction = code_.emit(node.position, op, target, code_.addOperands(arguments));
  instruction.thunk = node.builtin->thunk;
  instruction.mode = static_cast<std::uint8_t>(arguments.size());
}

void Generator::nativeStatement(const Node& node) {
  emitNative(node, Op::Native, 0);
  mayBeInterrupted();
}

// The caller frees the registers of the parameters and of the body's variables.
void Generator::inlined(const Node& node, Register target) {
  const Node& block = *node.children.back();
  for (const Node* bind : node.children.first(node.children.size() - 1)) {
    if (bind->kind != NodeKind::Assign) continue;
    const bool borrows = bind->variable->writes == 1 && readsRegister((*bind)[0]);
    if (!borrows) bind->variable->index = registerFor(*bind->variable, bind->position);
    assign(*bind);
  }
  program_.origins.push_back({tree_.names.text(node.routine->name), code_.origin, node.position});
  const int outerOrigin = std::exchange(code_.origin, static_cast<int>(program_.origins.size()) - 1);
  Inlined context = {target, block.children.back(), {}};
  Inlined* outer = std::exchange(inlined_, &context);
  enter(block);
  code_.bind(context.end);
  inlined_ = outer;
  code_.origin = outerOrigin;
}

}  // namespace tamaya::script
