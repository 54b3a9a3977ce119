#include <fmt/core.h>

#include <cmath>

#include "base/error.hpp"
#include "script/typed/operations.hpp"

namespace tamaya::script::typed {
namespace {

constexpr int kElementSteps = 12;

// Ints wrap round.
using Unsigned = std::uint64_t;
Value wrapped(Unsigned bits) { return Value(static_cast<std::int64_t>(bits)); }

double floatOf(const Value& value) { return value.toNumber(Typing::IntsAndFloats); }

void requireDivisor(std::int64_t divisor) {
  if (divisor == 0) throw Error("an int cannot be divided by 0");
}

Value onBits(Intrinsic intrinsic, const Value& left, const Value& right) {
  const std::int64_t x = left.toInteger();
  const std::int64_t y = right.toInteger();
  const std::int64_t bits = intrinsic == Intrinsic::BitNot      ? ~x
                            : intrinsic == Intrinsic::BitAnd    ? x & y
                            : intrinsic == Intrinsic::BitOr     ? x | y
                            : intrinsic == Intrinsic::BitXor    ? x ^ y
                            : intrinsic == Intrinsic::ShiftLeft ? shiftLeft(x, y)
                                                                : shiftRight(x, y);
  const auto makesFloat = [](const Value& operand) { return operand.isReal() || operand.isArray(); };
  const bool isFloat = makesFloat(left) || (intrinsic < Intrinsic::ShiftLeft && makesFloat(right));
  return isFloat ? Value(static_cast<double>(bits)) : Value(bits);
}

[[gnu::always_inline]] inline Value onFloats(Intrinsic intrinsic, double x, double y) {
  switch (intrinsic) {
    case Intrinsic::Add: return Value(x + y);
    case Intrinsic::Subtract: return Value(x - y);
    case Intrinsic::Multiply: return Value(x * y);
    case Intrinsic::Divide: return Value(x / y);
    case Intrinsic::DivideWhole: return Value(truncated<std::int64_t>(x / y));
    case Intrinsic::Remainder: return Value(remainder(x, y));
    case Intrinsic::Power: return Value(power(x, y));
    case Intrinsic::Negative: return Value(-x);
    default: return Value(intrinsic == Intrinsic::Successor ? x + 1 : x - 1);
  }
}

Value onInts(Intrinsic intrinsic, std::int64_t x, std::int64_t y) {
  switch (intrinsic) {
    case Intrinsic::Add: return wrapped(static_cast<Unsigned>(x) + y);
    case Intrinsic::Subtract: return wrapped(static_cast<Unsigned>(x) - y);
    case Intrinsic::Multiply: return wrapped(static_cast<Unsigned>(x) * y);
    case Intrinsic::Divide:
    case Intrinsic::DivideWhole: return Value(quotient(x, y));
    case Intrinsic::Remainder: return Value(remainder(x, y));
    case Intrinsic::Power:
      // The hundredth is meant to undo rounding, but takes a negative power one towards zero.
      return Value(truncated<std::int64_t>(power(static_cast<double>(x), static_cast<double>(y)) + 0.01));
    case Intrinsic::Negative: return wrapped(-static_cast<Unsigned>(x));
    default: return wrapped(static_cast<Unsigned>(x) + (intrinsic == Intrinsic::Successor ? 1 : -1));
  }
}

// Elements without a partner stay as they are.
Value onElements(Operator operation, const Value& left, const Value& right, Work& work) {
  const std::span<const Value> elements = left.elements();
  work.spend(kAllocationSteps + kElementSteps * std::ssize(elements));
  const bool keepsType = std::exchange(operation.keepsType, false);
  Value result = newArray(elements.size());
  Array& storage = result.storage();
  for (std::size_t index = 0; index < elements.size(); ++index) {
    const Value* partner = !right.isArray()                  ? &right
                           : index < right.elements().size() ? &right.elements()[index]
                                                             : nullptr;
    const Value& element = elements[index];
    Value next = partner == nullptr ? element
                 : element.isReal() && partner->isNumber()
                     ? onFloats(operation.intrinsic, element.real(), floatOf(*partner))
                     : calculate(operation, element, *partner, work);
    admit(storage, next);
    new (storage.data() + storage.size++) Value(std::move(next));
  }
  result.storage().type = left.storage().type;
  return keepsType ? cast(result, left.storage().type, Casting::Explicit, work) : result;
}

}  // namespace

Value calculate(Operator operation, const Value& left, const Value& right, Work& work) {
  const Intrinsic intrinsic = operation.intrinsic;
  if (intrinsic == Intrinsic::Absolute) return Value(std::abs(floatOf(left)));
  if (intrinsic == Intrinsic::Compare) return Value(compare(left, right, work));
  requireValue(left);
  requireValue(right);
  if (intrinsic >= Intrinsic::BitNot) return onBits(intrinsic, left, right);
  if (left.isArray()) return onElements(operation, left, right, work);
  const bool steps = intrinsic == Intrinsic::Successor || intrinsic == Intrinsic::Predecessor;
  if (steps && !left.isNumber()) return step(left, intrinsic == Intrinsic::Successor ? 1 : -1);
  if (left.isReal() || right.isReal() || (intrinsic == Intrinsic::Divide && !operation.dividesIntsWhole))
    return onFloats(intrinsic, floatOf(left), floatOf(right));
  return onInts(intrinsic, left.toInteger(), right.toInteger());
}

int compare(const Value& left, const Value& right, Work& work) {
  if (left.isNarrowInt() && right.isNarrowInt()) return orderOf(left.bits(), right.bits());
  if (left.isArray() && right.isArray()) {
    const std::span<const Value> first = left.elements();
    const std::span<const Value> second = right.elements();
    int found = orderOf(first.size(), second.size());
    std::size_t index = 0;
    for (; found == 0 && index < first.size(); ++index) {
      if (first[index].bits() != second[index].bits() || first[index].isReal() || first[index].isArray())
        found = compare(first[index], second[index], work);
    }
    work.spend(static_cast<std::int64_t>(index));
    return found;
  }
  requireValue(left);
  requireValue(right);
  if (left.isArray() || right.isArray())
    throw Error(
        fmt::format("cannot compare {} with {}", nameOf(typeCodeOf(left)), nameOf(typeCodeOf(right))));
  if (left.isReal() || right.isReal()) return orderOf(floatOf(left), floatOf(right));
  if (left.isInt() || right.isInt() || left.kind() == right.kind())
    return orderOf(left.toInteger(), right.toInteger());
  return orderOf(cast(left, kChar, Casting::Explicit, work).bits(),
                 cast(right, kChar, Casting::Explicit, work).bits());
}

double remainder(double x, double y) {
  if (x > 0 && y > 0) return script::signedRemainder(x, y);
  if (y < 0) return x < 0 ? -std::fmod(-x, -y) : std::fmod(std::fmod(x, -y) + y, y);
  return x < 0 ? std::fmod(y - std::fmod(-x, y), y) : std::fmod(x, y);
}

std::int64_t signedRemainder(std::int64_t x, std::int64_t y) {
  requireDivisor(y);
  const std::int64_t rest = y == -1 ? 0 : x % y;
  return rest != 0 && (rest < 0) != (y < 0) ? rest + y : rest;
}

std::int64_t quotient(std::int64_t x, std::int64_t y) {
  requireDivisor(y);
  return y == -1 ? static_cast<std::int64_t>(-static_cast<Unsigned>(x)) : x / y;
}

}  // namespace tamaya::script::typed
