#include <algorithm>
#include <cmath>

#include "script/codegen/generator.hpp"

namespace tamaya::script {
namespace {

// A longer list is built in pieces, so that it needs few registers.
constexpr std::size_t kLongestListPiece = 256;

bool isSumOfArrays(const Node& node) {
  return (node.is(Intrinsic::Add) || node.is(Intrinsic::Subtract)) && node[0].type.mayBeArray() &&
         node[1].type.mayBeArray();
}

bool makesArray(const Node& node, bool hasInts) {
  return node.kind == NodeKind::List || node.is(Intrinsic::Slice) || arrayStepOf(node, hasInts) ||
         isSumOfArrays(node);
}

bool suitsEitherRegister(const Node& node, const Dialect& dialect) {
  switch (node.kind) {
    case NodeKind::Native: return node.builtin->unary == nullptr && node.builtin->binary == nullptr;
    case NodeKind::Operation:
      return dialect.typing != Typing::Reals && isCalculation(node.intrinsic) && !isOnInts(node, dialect) &&
             !isOnFloats(node);
    case NodeKind::Cast:
      return node.cast.casting == typed::Casting::Deep ||
             (node.cast.type != typed::kInt && node.cast.type != typed::kFloat);
    default:
      return node.kind == NodeKind::Call || node.kind == NodeKind::Inline || node.kind == NodeKind::And ||
             node.kind == NodeKind::Or || node.kind == NodeKind::Choice;
  }
}

std::optional<int> constantIndex(const Node& node) {
  if (!node.isRealConstant()) return {};
  const int index = node.constant->toInt();
  return index >= 0 && index == node.constant->real() ? std::optional(index) : std::nullopt;
}

bool hasExactInverse(double number) {
  int exponent = 0;
  return std::abs(std::frexp(number, &exponent)) == 0.5 && std::isnormal(1 / number);
}

bool isProductOfVariables(const Node& node) {
  const auto varies = [](const Node* factor) { return factor->type.isReal() && !factor->isRealConstant(); };
  return node.is(Intrinsic::Multiply) && std::all_of(node.children.begin(), node.children.end(), varies);
}

// Null for ph3's, which has instructions of its own.
auto otherRemainderOf(const Dialect& dialect) -> double (*)(double, double) {
  if (dialect.typing != Typing::Reals) return typed::remainder;
  return dialect.remainderFollowsDividend ? plainRemainder : nullptr;
}

Op roundingAs(const Dialect& dialect, Op op) {
  if (!dialect.singlePrecision) return op;
  if (op >= Op::Add && op <= Op::Divide) return offsetOp(Op::SingleAdd, op, Op::Add);
  if (op >= Op::AddK && op <= Op::DivideK) return offsetOp(Op::SingleAddK, op, Op::AddK);
  return op == Op::KSubtract || op == Op::KDivide ? offsetOp(Op::SingleKSubtract, op, Op::KSubtract) : op;
}

}  // namespace

std::optional<ArrayStep> arrayStepOf(const Node& node, bool hasInts) {
  if (node.is(Intrinsic::Append)) return ArrayStep{hasInts ? Op::AppendTyped : Op::Append, &node[1]};
  if (node.is(Intrinsic::Erase)) return ArrayStep{hasInts ? Op::EraseTyped : Op::Erase, &node[1]};
  if (!node.is(Intrinsic::Concatenate)) return {};
  if (node[1].kind == NodeKind::List && node[1].children.size() == 1)
    return ArrayStep{hasInts ? Op::JoinOne : Op::Append, &node[1][0]};
  return ArrayStep{hasInts ? Op::Join : Op::Concatenate, &node[1]};
}

// Returns a register that holds the node's value until the caller frees the registers allocated here. An
// array is only borrowed, unless it must last through code that may change variables. No call can change a
// variable in a register.
Register Generator::value(const Node& node, bool mustLast) {
  if (readsRegister(node)) {
    if (!isWideInt(node.type) || isOwning(static_cast<Register>(node.variable->index)))
      return ownRegister(node);
  } else if (node.type.mayBeCounted() && isBorrowable(node) &&
             (!mustLast || node.kind == NodeKind::Constant)) {
    const Register borrowed = plain(node);
    if (!node.type.isInt()) {
      compute(node, borrowed);
    } else if (node.kind == NodeKind::Constant) {
      code_.loadConstant(node.position, borrowed, *node.constant);
    } else {
      node.kind == NodeKind::Read ? read(node, borrowed) : typedElement(node, borrowed, false);
    }
    return borrowed;
  }
  const Register target = allocate(node);
  into(node, target);
  return target;
}

std::pair<Register, Register> Generator::values(const Node& left, const Node& right) {
  return {value(left, right.hasEffects), value(right)};
}

Register Generator::number(const Node& node, Register source, Op conversion) {
  if (node.type.isReal()) return source;
  const Register converted = plain(node);
  code_.emit(node.position, conversion, converted, source);
  return converted;
}

void Generator::move(Position position, Register target, Register source) {
  if (target != source) code_.emit(position, isOwning(target) ? Op::Copy : Op::Move, target, source);
}

// The target must own if the node may be counted, unless it is to get an unboxed int.
void Generator::into(const Node& node, Register target) {
  const Assembler::Mark mark = code_.mark();
  if (isWideInt(node.type)) {
    intoWide(node, target);
  } else if (readsRegister(node)) {
    move(node.position, target, ownRegister(node));
  } else if (suitsEitherRegister(node, program_.dialect) || makesArray(node, hasInts_) == isOwning(target)) {
    compute(node, target);
  } else {
    const Register other = code_.allocate(node.position, !isOwning(target));
    compute(node, other);
    move(node.position, target, other);
  }
  code_.release(node.position, mark);
}

// The target is of the kind that the node's instruction writes.
void Generator::compute(const Node& node, Register target) {
  switch (node.kind) {
    case NodeKind::Constant:
      if (!isWideInt(node.type)) return code_.loadConstant(node.position, target, *node.constant);
      code_.emit(node.position, Op::ConstantInt, target).constant =
          static_cast<Value::Bits>(node.constant->toInteger());
      return;
    case NodeKind::Read: return read(node, target, isWideInt(node.type));
    case NodeKind::Cast: return cast(node, target);
    case NodeKind::Choice: return choose(node[0], node[1], node[2], target);
    case NodeKind::Pointer: return pointer(node, target);
    case NodeKind::Call: return call(node, target);
    case NodeKind::Native: return native(node, target);
    case NodeKind::Inline: return inlined(node, target);
    case NodeKind::List: return list(node, target);
    case NodeKind::Comparison: {
      if (node[0].type.isInt() && node[1].type.isInt()) return truthOf(node, target);
      const auto [left, right] = values(node[0], node[1]);
      code_.emit(node.position, Op::Test, target, left, right).mode =
          static_cast<std::uint8_t>(node.relation);
      return;
    }
    case NodeKind::And:
    case NodeKind::Or: {
      Label decided;
      into(node[0], target);
      code_.jump(decided, node.position, node.kind == NodeKind::And ? Op::JumpUnless : Op::JumpIf, target);
      into(node[1], target);
      return code_.bind(decided);
    }
    default: return operation(node, target);
  }
}

void Generator::operation(const Node& node, Register target) {
  const auto unary = [&](Op op, Register operand, int c = 0) {
    code_.emit(node.position, op, target, operand, c);
  };
  const auto binary = [&](Op op) {
    const auto [left, right] = values(node[0], node[1]);
    code_.emit(node.position, op, target, left, right);
  };
  if (const std::optional<ArrayStep> step = arrayStepOf(node, hasInts_)) {
    into(node[0], target);
    return unary(step->op, value(*step->operand));
  }
  if (hasInts_ && typedOperation(node, target)) return;
  if (isSumOfArrays(node)) {
    binary(node.is(Intrinsic::Add) ? Op::AddAny : Op::SubtractAny);
    if (program_.dialect.singlePrecision) code_.emit(node.position, Op::Narrow, target);
    return;
  }
  switch (node.intrinsic) {
    case Intrinsic::Negative: return unary(Op::Negate, number(node[0], value(node[0])));
    case Intrinsic::Absolute: return unary(Op::Absolute, number(node[0], value(node[0])));
    case Intrinsic::Not: return unary(Op::Not, value(node[0]));
    case Intrinsic::Length: return unary(Op::Length, value(node[0]));
    case Intrinsic::Compare: return binary(Op::Compare);
    case Intrinsic::Index: element(node, target); return code_.reuseTestedElement();
    case Intrinsic::Slice: {
      const OperandList bounds = operands(node.children);
      code_.emit(node.position, Op::Slice, target, bounds.start).more.d = bounds.length;
      return;
    }
    case Intrinsic::Successor:
    case Intrinsic::Predecessor: {
      const int direction = node.is(Intrinsic::Successor) ? 1 : -1;
      if (!node[0].type.isReal()) return unary(Op::Step, value(node[0]), direction);
      code_.emit(node.position, roundingAs(program_.dialect, Op::AddK), target, value(node[0])).constant =
          Value(static_cast<double>(direction)).bits();
      return;
    }
    default: return arithmetic(node, target);
  }
}

void Generator::element(const Node& node, Register target) {
  const Node& index = node[1];
  if (const std::optional<int> whole = constantIndex(index)) {
    code_.emit(node.position, Op::IndexN, target, value(node[0]), *whole);
    return;
  }
  const bool isSum = (index.is(Intrinsic::Add) || index.is(Intrinsic::Subtract)) && index[0].type.isReal();
  const int offset = isSum ? constantIndex(index[1]).value_or(0) : 0;
  const auto [array, base] = values(node[0], offset == 0 ? index : index[0]);
  code_.emit(node.position, offset == 0 ? Op::Index : Op::IndexNear, target, array, base).more.d =
      index.is(Intrinsic::Add) ? offset : -offset;
}

void Generator::arithmetic(const Node& node, Register target) {
  if (arithmeticWithConstant(node, target) || multiplyAdd(node, target)) return;
  auto [left, right] = values(node[0], node[1]);
  left = number(node[0], left, node.intrinsic <= Intrinsic::Subtract ? Op::ToSumOperand : Op::ToOperand);
  right = number(node[1], right);
  if (const auto remainder = otherRemainderOf(program_.dialect);
      node.is(Intrinsic::Remainder) && remainder != nullptr) {
    code_.emit(node.position, Op::Binary, target, Instruction::pack(left, right)).binary = remainder;
    return;
  }
  const Op op = offsetOp(Op::Add, node.intrinsic, Intrinsic::Add);
  code_.emit(node.position, roundingAs(program_.dialect, op), target, left, right);
}

bool Generator::arithmeticWithConstant(const Node& node, Register target) {
  const bool isRight = node[1].isRealConstant();
  if (!isRight && !node[0].isRealConstant()) return false;
  double constant = node[isRight ? 1 : 0].constant->real();
  Op op = Op::Multiply;
  switch (node.intrinsic) {
    case Intrinsic::Add: op = Op::AddK; break;
    case Intrinsic::Subtract:
      op = isRight ? Op::AddK : Op::KSubtract;
      if (isRight) constant = -constant;
      break;
    case Intrinsic::Multiply: op = Op::MultiplyK; break;
    case Intrinsic::Divide:
      op = !isRight ? Op::KDivide : hasExactInverse(constant) ? Op::MultiplyK : Op::DivideK;
      if (op == Op::MultiplyK) constant = 1 / constant;
      break;
    case Intrinsic::Remainder:
      if (!isRight || otherRemainderOf(program_.dialect) != nullptr) return false;
      op = Op::RemainderK;
      break;
    default:
      if (!isRight || constant != 2) return false;
  }
  const Node& other = node[isRight ? 0 : 1];
  const bool startsSum = isRight && node.intrinsic <= Intrinsic::Subtract;
  const Register operand = number(other, value(other), startsSum ? Op::ToSumOperand : Op::ToOperand);
  Instruction& instruction = code_.emit(node.position, op, target, operand, operand);
  if (op == Op::Multiply) return true;
  instruction.op = roundingAs(program_.dialect, op);
  instruction.constant = Value(constant).bits();
  return true;
}

bool Generator::multiplyAdd(const Node& node, Register target) {
  if (program_.dialect.singlePrecision) return false;
  if (!node.is(Intrinsic::Add) || !(node[0].type | node[1].type).isReal()) return false;
  const bool productIsLast = isProductOfVariables(node[1]);
  if (!productIsLast && !isProductOfVariables(node[0])) return false;
  const Node& product = node[productIsLast ? 1 : 0];
  Register addend = 0;
  if (productIsLast) addend = value(node[0]);
  const auto [left, right] = values(product[0], product[1]);
  if (!productIsLast) addend = value(node[1]);
  code_.emit(node.position, Op::MultiplyAdd, target, left, right).more.d = addend;
  return true;
}

void Generator::list(const Node& node, Register target) {
  std::size_t done = 0;
  do {
    const Assembler::Mark mark = code_.mark();
    const Register piece = done == 0 || hasInts_ ? target : code_.allocate(node.position, true);
    const OperandList elements =
        operands(node.children.subspan(done, std::min(node.children.size() - done, kLongestListPiece)));
    const Op op = !hasInts_ ? Op::List : done == 0 ? Op::ListTyped : Op::ListMore;
    code_.emit(node.position, op, piece, elements.start).more.d = elements.length;
    if (piece != target) code_.emit(node.position, Op::Concatenate, target, piece);
    code_.release(node.position, mark);
    done += elements.length;
  } while (done < node.children.size());
}

// Jumps to the label if the node's truth is `when`.
void Generator::branch(const Node& node, bool when, Label& label) {
  const Assembler::Mark mark = code_.mark();
  if (node.kind == NodeKind::Constant) {
    if (node.constant->toBool() == when) code_.jump(label, node.position);
  } else if (node.is(Intrinsic::Not)) {
    branch(node[0], !when, label);
  } else if (node.kind == NodeKind::And || node.kind == NodeKind::Or) {
    const bool deciding = node.kind == NodeKind::Or;
    Label past;
    branch(node[0], deciding, deciding == when ? label : past);
    branch(node[1], when, label);
    code_.bind(past);
  } else if (node.kind == NodeKind::Cast && node.cast.type == typed::kBool &&
             node.cast.casting == typed::Casting::Explicit) {
    branch(node[0], when, label);
  } else if (node.type.isInt()) {
    code_.jump(label, node.position, when ? Op::JumpNotEqualIntK : Op::JumpEqualIntK, integer(node));
  } else if (node.kind == NodeKind::Comparison) {
    compareAndBranch(node, when ? node.relation : opposite(node.relation), label);
  } else {
    code_.jump(label, node.position, when ? Op::JumpIf : Op::JumpUnless, value(node));
  }
  code_.forget(mark);
}

void Generator::compareAndBranch(const Node& node, Relation relation, Label& label) {
  if (node[0].type.isInt() && node[1].type.isInt()) return compareIntsAndBranch(node, relation, label);
  const bool areReals = node[0].type.isReal() && node[1].type.isReal();
  if (areReals && node[1].isRealConstant()) {
    const Op op = offsetOp(Op::JumpLessK, relation, Relation::Less);
    code_.jump(label, node.position, op, value(node[0])).constant = node[1].constant->bits();
    return;
  }
  const auto [left, right] = values(node[0], node[1]);
  const Op op = areReals ? offsetOp(Op::JumpLess, relation, Relation::Less) : Op::JumpTest;
  code_.jump(label, node.position, op, left, right).mode = static_cast<std::uint8_t>(relation);
}

}  // namespace tamaya::script
