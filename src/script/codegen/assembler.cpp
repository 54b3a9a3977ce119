#include "script/codegen/assembler.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tamaya::script {
namespace {

constexpr int kMostRegisters = 32'000;

}  // namespace

Instruction& Assembler::emit(Position position, Op op, Register a, int b, int c) {
  program_.sites.push_back({position, origin});
  Instruction& instruction = program_.code.emplace_back();
  instruction.op = op;
  instruction.a = a;
  instruction.b = b;
  instruction.more.c = c;
  return instruction;
}

Instruction& Assembler::jump(Label& label, Position position, Op op, Register a, int c) {
  label.push_back(here());
  return emit(position, op, a, 0, c);
}

Instruction& Assembler::jumpBack(std::uint32_t target, Position position, Op op, Register a, int c) {
  return emit(position, op, a, -static_cast<int>(here() - target), c);
}

void Assembler::bind(const Label& label) {
  for (const std::uint32_t from : label) program_.code[from].b = static_cast<int>(jumpTarget() - from);
}

void Assembler::closeLoop(std::uint32_t top, Position position) {
  Instruction* last = lastTarget_ < here() ? &program_.code.back() : nullptr;
  if (last == nullptr || (last->op != Op::AddK && last->op != Op::AddIntK) || last->a != last->b) {
    jumpBack(top, position, Op::Loop);
    return;
  }
  last->op = last->op == Op::AddK ? Op::StepAndLoop : Op::StepIntAndLoop;
  last->b = -static_cast<int>(here() - 1 - top);
  program_.sites.back().position = position;
}

void Assembler::reuseTestedElement() {
  if (here() < std::max(lastTarget_, routine_.entry) + 3) return;
  Instruction& read = program_.code.back();
  const Instruction& test = (&read)[-1];
  const Instruction& earlier = (&read)[-2];
  const bool isSame = earlier.op == read.op && earlier.mode == read.mode && earlier.b == read.b &&
                      earlier.constant == read.constant;
  const bool keepsOperands = earlier.a != earlier.b &&
                             (read.op == Op::IndexN || read.op == Op::ItemN || earlier.a != earlier.more.c);
  if (!isSame || !keepsOperands || test.op < Op::JumpIf || test.op > Op::JumpGreaterOrEqualIntK) return;
  if (read.a == earlier.a) {
    program_.code.pop_back();
    program_.sites.pop_back();
  } else {
    read.op = Op::Move;
    read.b = earlier.a;
  }
}

int Assembler::addOperands(std::span<const Value> operands) {
  for (const Value& operand : operands) program_.operands.push_back(interned(operand));
  return static_cast<int>(program_.operands.size() - operands.size());
}

void Assembler::loadConstant(Position position, Register target, const Value& value) {
  const Value& kept = interned(value);
  if (kept.isCounted()) program_.constants.push_back(kept);
  emit(position, Op::Constant, target).constant = kept.bits();
}

const Value& Assembler::interned(const Value& constant) {
  if (!constant.isString()) {
    const bool holdsStrings = constant.isArray() && constant.storage().type == kArrayLevel + kStringType;
    for (const Value& element : holdsStrings ? constant.elements() : std::span<const Value>())
      interned(element);
    return constant;
  }
  const auto [kept, isNew] = program_.strings.insert(constant);
  if (isNew) program_.stringsInOrder.push_back(constant);
  return *kept;
}

Register Assembler::allocate(Position position, bool owning) {
  int& used = owning ? used_.owning : used_.plain;
  int& most = owning ? routine_.owningRegisters : routine_.plainRegisters;
  if (used == kMostRegisters) {
    program_.sources.fail(position,
                          fmt::format("a routine may have at most {} variables at once", kMostRegisters));
  }
  most = std::max(most, ++used);
  if (owning) {
    holdsArrays_.resize(used);
    holdsArrays_.back() = true;
  }
  return static_cast<Register>(owning ? -used : kFirstPlainRegister + used - 1);
}

Register Assembler::allocate(Position position, StaticType type) {
  const Register index = allocate(position, type.mayBeCounted());
  if (isOwning(index)) holdsArrays_.back() = type.mayBeArray();
  return index;
}

void Assembler::release(Position position, Mark mark) {
  while (used_.owning > mark.owning && !holdsArrays_[used_.owning - 1]) --used_.owning;
  if (used_.owning > mark.owning) {
    emit(position, Op::Clear, static_cast<Register>(-mark.owning - 1), 0, used_.owning - mark.owning);
  }
  used_ = mark;
}

}  // namespace tamaya::script
