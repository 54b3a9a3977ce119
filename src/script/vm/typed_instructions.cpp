// The longer instructions of the dialects that have ints.

#include <fmt/core.h>

#include <cmath>

#include "script/vm/interpreter.hpp"

namespace tamaya::script {
namespace {

// Calls `change` on the element that the indexes lead to, once each array on the way is the variable's own.
template <class Change>
void descend(Value& slot, std::span<const Value> indexes, const Value* registers, Work& work, Change change) {
  if (indexes.empty()) return change(slot);
  const std::size_t at = typed::position(slot, binding::operand(registers, indexes.front()).narrowInt());
  spendOnUnsharing(slot, work);
  Array& array = makeWritable(slot, slot.storage().size);
  descend(array.data()[at], indexes.subspan(1), registers, work, change);
  admit(array, array.data()[at]);
}

void replace(Value& old, Value next, Work& work) {
  const TypeCode type = typeCodeOf(old);
  old = type == typeCodeOf(next) ? std::move(next) : typed::cast(next, type, typed::Casting::Implicit, work);
}

}  // namespace

void Interpreter::setItem(Value& array, const Value& index, Value element) {
  const Value word = Value::adopt(Value::kRegisterTag);
  descend(array, {&word, 1}, &index, work_, [&](Value& old) { replace(old, std::move(element), work_); });
}

void Interpreter::changeAlongPath(const Instruction& instruction, Value& variable, const Value* registers) {
  const std::span<const Value> words = std::span(program_->operands).subspan(instruction.b, instruction.a);
  // A copy, as it may be part of the array that is about to change.
  Value source = binding::operand(registers, words.back());
  descend(variable, words.first(words.size() - 1), registers, work_, [&](Value& slot) {
    if (instruction.op == Op::SetPath) return replace(slot, std::move(source), work_);
    if (instruction.op == Op::PushPath) return typed::concatenateOne(slot, std::move(source), false, work_);
    typed::concatenate(slot, source, false, work_);
  });
}

void Interpreter::addToList(Value& list, const Instruction& instruction, const Value* registers) {
  work_.spend(kAllocationSteps + instruction.more.d);
  for (const Value& word : std::span(program_->operands).subspan(instruction.b, instruction.more.d))
    typed::addToList(list, binding::operand(registers, word), false, work_);
}

Value::Bits Interpreter::calculate(const Instruction& instruction, const Value& left, const Value& right) {
  work_.charge(kAllocationSteps);
  const typed::Operator operation = {Intrinsic{instruction.mode}, program_->dialect.dividesIntsWhole,
                                     instruction.more.d != 0};
  return typed::calculate(operation, left, right, work_).take();
}

std::int64_t Interpreter::limitOf(const Value& bound) {
  if (bound.isInt()) return bound.toInteger();
  const double limit = std::ceil(typed::cast(bound, typed::kFloat, typed::Casting::Implicit, work_).real());
  return limit < 0x1p63 ? truncated<std::int64_t>(limit) : std::numeric_limits<std::int64_t>::max();
}

void Interpreter::badPointer(int argumentCount) {
  throw Error(fmt::format("this is no pointer to a routine that takes {} argument{}", argumentCount,
                          argumentCount == 1 ? "" : "s"));
}

}  // namespace tamaya::script
