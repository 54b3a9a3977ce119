// Arithmetic on what are known to be ints, in the unboxed form that bytecode.hpp describes.

#include <algorithm>

#include "script/codegen/generator.hpp"

namespace tamaya::script {
namespace {

// Whether the node's instruction gives an unboxed int.
bool givesUnboxed(const Node& node, const Dialect& dialect) {
  if (node.kind == NodeKind::Operation) return node.is(Intrinsic::Index) || isOnInts(node, dialect);
  if (node.kind == NodeKind::Cast) return node.cast.casting != typed::Casting::Deep;
  return node.kind != NodeKind::Native;
}

std::optional<Op> opWithConstant(Intrinsic intrinsic) {
  switch (intrinsic) {
    case Intrinsic::Add:
    case Intrinsic::Subtract: return Op::AddIntK;
    case Intrinsic::Multiply: return Op::MultiplyIntK;
    case Intrinsic::Remainder: return Op::RemainderIntK;
    case Intrinsic::BitAnd: return Op::BitAndK;
    case Intrinsic::ShiftRight: return Op::ShiftRightK;
    default: return std::nullopt;
  }
}

Op opOf(Intrinsic intrinsic) {
  if (intrinsic >= Intrinsic::BitAnd) return offsetOp(Op::BitAnd, intrinsic, Intrinsic::BitAnd);
  return offsetOp(Op::AddInt, intrinsic == Intrinsic::DivideWhole ? Intrinsic::Divide : intrinsic,
                  Intrinsic::Add);
}

}  // namespace

bool isOnInts(const Node& node, const Dialect& dialect) {
  if (!isCalculation(node.intrinsic) || node.is(Intrinsic::Power) || node.is(Intrinsic::Compare))
    return false;
  if (node.is(Intrinsic::Divide) && !dialect.dividesIntsWhole) return false;
  return std::ranges::all_of(node.children, [](const Node* operand) { return operand->type.isInt(); });
}

// Returns a register that holds the node's int, unboxed.
Register Generator::integer(const Node& node) {
  if (!node.type.mayBeWide()) return value(node);
  if (readsRegister(node) && !isOwning(static_cast<Register>(node.variable->index))) return ownRegister(node);
  const Register target = plain(node);
  into(node, target);
  return target;
}

// For an int that may be wide: a plain target gets it unboxed, and an owning one boxed.
void Generator::intoWide(const Node& node, Register target) {
  Register source = target;
  if (readsRegister(node)) {
    source = ownRegister(node);
  } else {
    const bool suitsEither = node.kind == NodeKind::Inline || node.kind == NodeKind::Choice ||
                             node.kind == NodeKind::And || node.kind == NodeKind::Or;
    const bool isUnboxed = givesUnboxed(node, program_.dialect);
    if (!suitsEither && isUnboxed == isOwning(target)) source = isUnboxed ? plain(node) : allocate(node);
    compute(node, source);
  }
  if (isOwning(source) == isOwning(target)) return move(node.position, target, source);
  code_.emit(node.position, isOwning(target) ? Op::Box : Op::Unbox, target, source);
}

void Generator::intOperation(const Node& node, Register target) {
  const auto withConstant = [&](Op op, const Node& operand, std::int64_t constant) {
    code_.emit(node.position, op, target, integer(operand)).constant = static_cast<Value::Bits>(constant);
  };
  switch (node.intrinsic) {
    case Intrinsic::Successor: return withConstant(Op::AddIntK, node[0], 1);
    case Intrinsic::Predecessor: return withConstant(Op::AddIntK, node[0], -1);
    case Intrinsic::Negative: return withConstant(Op::KSubtractInt, node[0], 0);
    case Intrinsic::BitNot: return withConstant(Op::KSubtractInt, node[0], -1);
    default: break;
  }
  const std::optional<Op> op = opWithConstant(node.intrinsic);
  if (op && node[1].isIntConstant()) {
    const auto constant = static_cast<Value::Bits>(node[1].constant->toInteger());
    return withConstant(*op, node[0],
                        static_cast<std::int64_t>(node.is(Intrinsic::Subtract) ? -constant : constant));
  }
  if (op && node[0].isIntConstant() && !node.is(Intrinsic::Remainder) && !node.is(Intrinsic::ShiftRight))
    return withConstant(node.is(Intrinsic::Subtract) ? Op::KSubtractInt : *op, node[1],
                        node[0].constant->toInteger());
  const Register left = integer(node[0]);
  code_.emit(node.position, opOf(node.intrinsic), target, left, integer(node[1]));
}

void Generator::compareIntsAndBranch(const Node& node, Relation relation, Label& label) {
  const Register left = integer(node[0]);
  if (node[1].isIntConstant()) {
    code_.jump(label, node.position, offsetOp(Op::JumpLessIntK, relation, Relation::Less), left).constant =
        static_cast<Value::Bits>(node[1].constant->toInteger());
  } else {
    code_.jump(label, node.position, offsetOp(Op::JumpLessInt, relation, Relation::Less), left,
               integer(node[1]));
  }
}

// A loop that counts an int up to a limit steps and tests in one instruction.
bool Generator::countUpInts(const Node& node) {
  const Node& test = node[0];
  const Node& step = node[2].kind == NodeKind::Block && node[2].children.size() == 1 ? node[2][0] : node[2];
  if (step.kind != NodeKind::Assign || !step[0].is(Intrinsic::Successor) || test.kind != NodeKind::Comparison)
    return false;
  if (test.relation != Relation::Less && test.relation != Relation::Greater) return false;
  const Node* counter = &test[test.relation == Relation::Less ? 0 : 1];
  const Node& limit = test[test.relation == Relation::Less ? 1 : 0];
  const Variable& variable = *step.variable;
  // The limit of an `ascent` does not change, so it can be made an int beforehand.
  const bool isRange = variable.limit != nullptr;
  if (isRange && counter->kind == NodeKind::Cast) counter = &(*counter)[0];
  const auto readsCounter = [&](const Node& read) {
    return readsRegister(read) && read.variable == &variable;
  };
  if (!readsCounter(*counter) || !readsCounter(step[0][0]) || !holdsUnboxed(variable)) return false;

  const bool isConstant = limit.isIntConstant();
  Register end = 0;
  if (readsRegister(limit) && holdsUnboxed(*limit.variable) &&
      !isOwning(static_cast<Register>(limit.variable->index))) {
    end = ownRegister(limit);
  } else if (!isConstant) {
    if (!isRange || variable.limit == &variable) return false;
    end = plain(node);
    code_.emit(node.position, Op::ToLimit, end, value(limit));
  }
  const auto at = static_cast<Register>(variable.index);
  const auto withLimit = [&](Instruction& instruction) {
    if (isConstant) instruction.constant = static_cast<Value::Bits>(limit.constant->toInteger());
  };
  Label done;
  withLimit(code_.jump(done, node.position,
                       isConstant ? Op::JumpGreaterOrEqualIntK : Op::JumpGreaterOrEqualInt, at, end));
  const std::uint32_t top = code_.jumpTarget();
  const Label broken = loopBody(node[1]);
  withLimit(code_.jumpBack(top, node.position, isConstant ? Op::AscendIntK : Op::AscendInt, at, end));
  code_.bind(done);
  code_.bind(broken);
  return true;
}

}  // namespace tamaya::script
