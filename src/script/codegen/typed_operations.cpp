// What is written differently where there are ints.

#include <algorithm>
#include <array>

#include "script/codegen/generator.hpp"

namespace tamaya::script {

bool isOnFloats(const Node& node) {
  const auto isFloat = [](const Node* operand) { return operand->type == StaticType::real(); };
  return node.intrinsic <= Intrinsic::Predecessor && std::ranges::all_of(node.children, isFloat);
}

// False for what is written as it is without ints.
bool Generator::typedOperation(const Node& node, Register target) {
  if (node.is(Intrinsic::Index)) {
    typedElement(node, target, node.type.isInt());
    code_.reuseTestedElement();
  } else if (node.is(Intrinsic::Length)) {
    code_.emit(node.position, Op::LengthInt, target, value(node[0]));
  } else if (node.is(Intrinsic::Invoke)) {
    code_.emit(node.position, Op::BadPointer, 0, 0, static_cast<int>(routine_.parameters.size()) - 1);
  } else if (isOnInts(node, program_.dialect)) {
    intOperation(node, target);
  } else if (isCalculation(node.intrinsic) && !isOnFloats(node)) {
    const auto [left, right] =
        node.children.size() == 2 ? values(node[0], node[1]) : std::pair(value(node[0]), Register{});
    const Op op = node.intrinsic <= Intrinsic::Multiply
                      ? offsetOp(Op::AddValues, node.intrinsic, Intrinsic::Add)
                      : Op::Calculate;
    Instruction& instruction =
        code_.emit(node.position, op, target, left, node.children.size() == 2 ? right : left);
    instruction.mode = static_cast<std::uint8_t>(node.intrinsic);
    instruction.more.d = node.keepsType ? 1 : 0;
  } else {
    return false;
  }
  return true;
}

// The target is plain.
void Generator::typedElement(const Node& node, Register target, bool unboxes) {
  const Node* index = &node[1];
  const auto smallConstant = [](const Node& part) {
    return part.isIntConstant() && part.constant->toInteger() == part.constant->toInt() &&
           part.constant->toInt() != INT32_MIN;
  };
  const Register array = value(node[0], index->hasEffects);
  if (smallConstant(*index)) {
    code_.emit(node.position, Op::ItemN, target, array, index->constant->toInt()).mode = unboxes ? 1 : 0;
    return;
  }
  int offset = 0;
  if ((index->is(Intrinsic::Add) || index->is(Intrinsic::Subtract)) && (*index)[0].type.isInt() &&
      smallConstant((*index)[1])) {
    offset = (*index)[1].constant->toInt() * (index->is(Intrinsic::Add) ? 1 : -1);
    index = &(*index)[0];
  }
  Instruction& instruction = code_.emit(node.position, Op::Item, target, array, integer(*index));
  instruction.more.d = offset;
  instruction.mode = unboxes ? 1 : 0;
}

void Generator::cast(const Node& node, Register target) {
  const Node& operand = node[0];
  const auto [type, casting] = node.cast;
  if (type == typed::kBool && casting == typed::Casting::Explicit) return truthOf(operand, target);
  if (type == typed::kFloat && operand.type.isInt()) {
    code_.emit(node.position, Op::IntToFloat, target, integer(operand));
    return;
  }
  const bool givesNumber = (type == typed::kFloat || type == typed::kInt) && casting != typed::Casting::Deep;
  const Op op = !givesNumber ? Op::Convert : type == typed::kFloat ? Op::ToFloat : Op::ToInt;
  code_.emit(node.position, op, target, value(operand), type).mode = static_cast<std::uint8_t>(casting);
}

void Generator::truthOf(const Node& node, Register target) {
  std::array<Node, 2> answers;
  const std::array<Value, 2> truths = {Value(true), Value(false)};
  for (std::size_t index = 0; index < answers.size(); ++index) {
    answers[index].position = node.position;
    answers[index].type = StaticType::boolean();
    answers[index].constant = &truths[index];
  }
  choose(node, answers[0], answers[1], target);
}

void Generator::choose(const Node& condition, const Node& first, const Node& second, Register target) {
  Label otherwise;
  Label end;
  branch(condition, false, otherwise);
  into(first, target);
  code_.jump(end, condition.position);
  code_.bind(otherwise);
  into(second, target);
  code_.bind(end);
}

// A pointer to a nested routine means it where the pointer was last taken.
void Generator::pointer(const Node& node, Register target) {
  if (const Scope* scope = node.routine != nullptr ? environmentScope(node.routine->outer) : nullptr) {
    const Variable slot = {.storage = Storage::Global, .index = node.routine->pointerSlot};
    emitOnVariable(node.position, Op::Store, slot, environment(node.position, *scope));
  }
  into(node[0], target);
}

void Generator::changeElement(const Node& node) {
  requireArrayIsSet(node);
  const std::span<Node* const> indexes = node.children.first(node.children.size() - 1);
  const Node* source = node.children.back();
  if (node.kind == NodeKind::AssignElement && indexes.size() == 1) {
    const Register index = integer(node[0]);
    const bool isInt = source->type.isInt();
    return emitOnVariable(node.position, isInt ? Op::SetItemInt : Op::SetItem, *node.variable,
                          isInt ? integer(*source) : value(*source), index);
  }
  const bool addsOne =
      node.kind == NodeKind::Extend && source->kind == NodeKind::List && source->children.size() == 1;
  std::vector<Value> words;
  for (const Node* index : indexes) words.push_back(unboxedOperand(*index));
  words.push_back(operand(addsOne ? (*source)[0] : *source, false));
  const Op op = node.kind == NodeKind::AssignElement ? Op::SetPath : addsOne ? Op::PushPath : Op::JoinPath;
  emitOnVariable(node.position, op, *node.variable, static_cast<Register>(words.size()),
                 code_.addOperands(words));
}

}  // namespace tamaya::script
