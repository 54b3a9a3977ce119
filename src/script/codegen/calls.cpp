#include "script/codegen/generator.hpp"

namespace tamaya::script {
namespace {

Value registerOperand(Register index) {
  return Value::adopt(Value::kRegisterTag | static_cast<std::uint32_t>(index));
}

}  // namespace

Generator::OperandList Generator::operands(std::span<Node* const> nodes, const Scope* environmentOf) {
  std::size_t lastWithEffects = 0;
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    if (nodes[index]->hasEffects) lastWithEffects = index;
  }
  std::vector<Value> words;
  words.reserve(nodes.size() + 1);
  for (const Node* node : nodes) {
    const bool mustLast = words.size() < lastWithEffects;
    words.push_back(node->kind == NodeKind::Constant ? *node->constant
                                                     : registerOperand(value(*node, mustLast)));
  }
  if (environmentOf != nullptr)
    words.push_back(registerOperand(environment(routine_.body->position, *environmentOf)));
  return {code_.addOperands(words), static_cast<int>(words.size())};
}

void Generator::call(const Node& node, Register target) {
  const Routine& callee = *node.routine;
  const bool isTask = callee.kind == RoutineKind::Task;
  const OperandList arguments = operands(node.children, environmentScope(callee.outer));
  code_.emit(node.position, isTask ? Op::Spawn : Op::Call, target, arguments.start, callee.index).more.d =
      arguments.length;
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
    const OperandList arguments = operands(node.children);
    Instruction& instruction = code_.emit(node.position, Op::NativeValue, target, arguments.start);
    instruction.thunk = builtin.thunk;
    instruction.mode = static_cast<std::uint8_t>(arguments.length);
  }
}

void Generator::nativeStatement(const Node& node) {
  const OperandList arguments = operands(node.children);
  Instruction& instruction = code_.emit(node.position, Op::Native, 0, arguments.start);
  instruction.thunk = node.builtin->thunk;
  instruction.mode = static_cast<std::uint8_t>(arguments.length);
  mayBeInterrupted();
}

// The caller frees the registers of the parameters and of the body's variables.
void Generator::inlined(const Node& node, Register target) {
  const Node& block = *node.children.back();
  for (const Node* bind : node.children.first(node.children.size() - 1)) {
    if (bind->kind != NodeKind::Assign) continue;
    const bool borrows = bind->variable->writes == 1 && readsRegister((*bind)[0]);
    if (!borrows) bind->variable->index = code_.allocate(bind->position, bind->variable->type.mayBeArray());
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
