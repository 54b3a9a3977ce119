#include "script/operations.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

#include "base/error.hpp"

namespace tamaya::script {
namespace {

std::string describe(TypeCode type, bool plural = false) {
  static constexpr std::array kOne = {"a number", "no value", "a boolean", "a character", "an int"};
  static constexpr std::array kMany = {"numbers", "nothing", "booleans", "characters", "ints"};
  if (type < kArrayLevel) return plural ? kMany[type] : kOne[type];
  if (type == kStringType) return plural ? "strings" : "a string";
  return (plural ? "arrays of " : "an array of ") + describe(type - kArrayLevel, true);
}

std::string describe(const Value& value) {
  if (value.isString() && value.elements().empty()) return "an empty string (which is what [] is)";
  return describe(typeCodeOf(value));
}

// The pattern's two fields take the types of the values.
[[noreturn]] void mismatch(const char* pattern, const Value& first, const Value& second = {}) {
  throw Error(fmt::format(fmt::runtime(pattern), describe(first), describe(second)));
}

// A whole number from 0 to `last`.
std::size_t checkPosition(const Value& array, double number, double last) {
  if (!array.isArray()) mismatch("{} has no elements", array);
  if (number != std::trunc(number)) throw Error(fmt::format("the index {} is not a whole number", number));
  if (number < 0 || number > last) {
    throw Error(
        fmt::format("the index {} is outside an array of length {}", number, array.elements().size()));
  }
  return static_cast<std::size_t>(number);
}

}  // namespace

void noValue() { throw Error("there is no value to compute with; did a function end without a result?"); }

int compareAlike(const Value& left, const Value& right, Work& work) {
  if (left.isReal() && right.isReal()) return orderOf(left.real(), right.real());
  requireValue(left);
  if (typeCodeOf(left) != typeCodeOf(right)) mismatch("cannot compare {} with {}", left, right);
  if (!left.isArray()) return orderOf(left.bits(), right.bits());
  const std::span<const Value> first = left.elements();
  const std::span<const Value> second = right.elements();
  const std::size_t shared = std::min(first.size(), second.size());
  std::size_t index = 0;
  int order = 0;
  if (left.isString()) {
    while (index < shared && first[index].bits() == second[index].bits()) ++index;
    if (index < shared) order = orderOf(first[index].bits(), second[index].bits());
  }
  for (; index < shared && order == 0; ++index) order = compareAlike(first[index], second[index], work);
  work.spend(static_cast<std::int64_t>(index));
  if (order != 0) return order;
  return orderOf(first.size(), second.size());
}

double arithmeticOperand(const Value& value) {
  requireValue(value);
  return value.toNumber();
}

double sumOperand(const Value& value) {
  if (value.isArray()) mismatch("only another array can be added to or taken from {}; '~' joins text", value);
  return arithmeticOperand(value);
}

Value sum(const Value& left, const Value& right, double sign, Work& work) {
  if (!left.isArray() || !right.isArray()) return Value(sumOperand(left) + sign * arithmeticOperand(right));
  if (typeCodeOf(left) != typeCodeOf(right)) mismatch("cannot add or subtract {} and {}", left, right);
  const std::size_t length = left.elements().size();
  if (length != right.elements().size()) {
    throw Error(
        fmt::format("cannot add or subtract arrays of lengths {} and {}", length, right.elements().size()));
  }
  if (length == 0) return {};
  work.spend(kAllocationSteps + 4 * static_cast<std::int64_t>(length));
  Value result = newArray(length);
  for (std::size_t index = 0; index < length; ++index) {
    Value element = sum(left.elements()[index], right.elements()[index], sign, work);
    // The sum of two strings is a string.
    if (left.isString()) element = Value(static_cast<char16_t>(element.toInt()));
    pushElement(result, element);
  }
  return result;
}

double otherRemainder(double x, double y) {
  const auto wholeX = truncated<std::int64_t>(x);
  const auto wholeY = truncated<std::int64_t>(y);
  if (wholeX >= 0 && wholeY > 0 && static_cast<double>(wholeX) == x && static_cast<double>(wholeY) == y)
    return static_cast<double>(wholeX % wholeY);
  const double rest = std::fmod(x, y);
  return (x < 0) != (y < 0) ? rest + y : rest;
}

double plainRemainder(double x, double y) {
  return x >= 0 && y > 0 ? signedRemainder(x, y) : std::fmod(x, y);
}

void narrow(Value& value) {
  if (value.isReal()) value = Value(single(value.real()));
  for (std::size_t index = 0; index < value.elements().size(); ++index) narrow(value.storage().data()[index]);
}

Value step(const Value& value, int direction) {
  switch (value.kind()) {
    case Value::Kind::Real: return Value(value.real() + direction);
    case Value::Kind::Bool: return Value(direction > 0);
    case Value::Kind::Char: return Value(static_cast<char16_t>(value.bits() + direction));
    default: mismatch("cannot count up or down from {}", value);
  }
}

void checkReplacement(const Value& old, const Value& next) {
  if (typeCodeOf(old) == typeCodeOf(next) || old.isNone()) return;
  if (old.isArray() && next.isArray() && old.storage().size + next.storage().size > 0) return;
  mismatch("cannot replace {} with {}: a variable keeps the type of its first value", old, next);
}

std::size_t checkOtherIndex(const Value& array, double index) {
  return checkPosition(array, index, static_cast<double>(array.elements().size()) - 1);
}

Value slice(const Value& array, const Value& begin, const Value& end, Work& work) {
  const auto length = static_cast<double>(array.elements().size());
  const std::size_t first = checkPosition(array, arithmeticOperand(begin), length);
  const std::size_t last = checkPosition(array, arithmeticOperand(end), length);
  if (first > last) throw Error(fmt::format("the slice {}..{} ends before it starts", first, last));
  work.spend(kAllocationSteps + static_cast<std::int64_t>(last - first));
  return copyArray(array, first, last, last - first);
}

void setElement(Value& array, const Value& index, Value element, Work& work) {
  const std::size_t at = checkIndex(array, index);
  requireValue(element);
  checkReplacement(array.elements()[at], element);
  spendOnUnsharing(array, work);
  Array& storage = makeWritable(array, array.storage().size);
  admit(storage, element);
  storage.data()[at] = std::move(element);
}

void append(Value& array, Value element, Work& work) {
  requireValue(element);
  if (!array.isArray() ||
      (array.storage().size > 0 && array.storage().type != typeCodeOf(element) + kArrayLevel)) {
    mismatch("{} cannot take {} as an element", array, element);
  }
  spendOnUnsharing(array, work);
  pushElement(array, std::move(element));
}

void concatenate(Value& array, const Value& tail, Work& work) {
  if (!array.isArray() || !tail.isArray())
    mismatch("cannot join {} and {}: '~' needs two arrays", array, tail);
  const Array& added = tail.storage();
  if (array.storage().size == 0) {
    array = tail;
  } else if (added.size > 0) {
    if (array.storage().type != added.type) mismatch("cannot join {} and {}", array, tail);
    spendOnUnsharing(array, work);
    work.spend(added.size);
    Array& storage = makeWritable(array, std::size_t{array.storage().size} + added.size);
    pushElements(storage, tail.elements(), added.depth);
  }
}

void erase(Value& array, std::size_t at, Work& work) {
  spendOnUnsharing(array, work);
  Array& storage = makeWritable(array, array.storage().size);
  Value* elements = storage.data();
  work.spend(static_cast<std::int64_t>(storage.size - at) / 4);
  Value::release(elements[at].bits());
  --storage.size;
  std::memmove(static_cast<void*>(elements + at), static_cast<void*>(elements + at + 1),
               (storage.size - at) * sizeof(Value));
}

}  // namespace tamaya::script
