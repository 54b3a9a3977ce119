#pragma once

// What the language's operators do to values of any type. Each throws an Error without a place.

#include <cstdint>

#include "base/work.hpp"
#include "script/arrays.hpp"

namespace tamaya::script {

// About what allocating an array costs, in steps.
constexpr int kAllocationSteps = 16;

inline void spendOnUnsharing(const Value& array, Work& work) {
  if (array.storage().references > 1) work.spend(kAllocationSteps + array.storage().size);
}

[[noreturn]] void noValue();
inline void requireValue(const Value& value) {
  if (value.isNone()) noValue();
}

// A comparison, as the set of outcomes for which it holds. What is neither less nor equal, NaN too, is
// greater.
enum class Relation : std::uint8_t { Less = 1, Equal, LessOrEqual, Greater, NotEqual, GreaterOrEqual };

constexpr Relation opposite(Relation relation) {
  return static_cast<Relation>(static_cast<int>(relation) ^ 7);
}
constexpr bool holds(Relation relation, int order) {
  return ((static_cast<int>(relation) >> (order + 1)) & 1) != 0;
}

// -1, 0 or 1.
template <class T>
constexpr int orderOf(T left, T right) {
  return left < right ? -1 : static_cast<int>(left != right);
}
// For values of one type.
int compareAlike(const Value& left, const Value& right, Work& work);

// An operand of arithmetic, which "no value" cannot be.
double arithmeticOperand(const Value& value);
// The left operand of + or -, when the right one is no array.
double sumOperand(const Value& value);
// left + sign * right, element by element if left is an array.
Value sum(const Value& left, const Value& right, double sign, Work& work);
double otherRemainder(double x, double y);
inline double signedRemainder(double x, double y) {
  // Scripts mostly divide by a whole number. Integers find its multiple many times as fast as fmod.
  constexpr double kLimit = 0x1p31;
  if (x >= 0 && x < kLimit && y >= 1 && y < kLimit) {
    const auto wholeX = static_cast<std::int32_t>(x);
    const auto wholeY = static_cast<std::int32_t>(y);
    if (wholeY == y)
      return x -
             (wholeX - static_cast<std::int32_t>(static_cast<std::uint32_t>(wholeX) %
                                                 static_cast<std::uint32_t>(wholeY))) +
             0.0;
  }
  return otherRemainder(x, y);
}
// With the sign of x.
double plainRemainder(double x, double y);
// Rounds a real, or those of an array that a sum has just made, to single precision.
void narrow(Value& value);
// The successor or predecessor, for a direction of 1 or -1.
Value step(const Value& value, int direction);

// Throws unless a variable or element that holds `old` may be given `next`.
void checkReplacement(const Value& old, const Value& next);

std::size_t checkOtherIndex(const Value& array, double index);
inline std::size_t checkIndex(const Value& array, double index) {
  // Adding this leaves the nearest whole number in the low bits. For NaN or a negative number, the difference
  // is huge.
  constexpr double kShifter = 0x1p52;
  const double shifted = index + kShifter;
  const auto whole = std::bit_cast<std::uint64_t>(shifted) - std::bit_cast<std::uint64_t>(kShifter);
  const bool isExact =
      std::bit_cast<std::uint64_t>(shifted - kShifter) == std::bit_cast<std::uint64_t>(index);
  if (isExact && array.isArray() && whole < array.storage().size) [[likely]]
    return whole;
  return checkOtherIndex(array, index);
}
inline std::size_t checkIndex(const Value& array, const Value& index) {
  return checkIndex(array, index.isReal() ? index.real() : arithmeticOperand(index));
}

Value slice(const Value& array, const Value& begin, const Value& end, Work& work);

// These change the array in place, after copying it if it is shared.
void setElement(Value& array, const Value& index, Value element, Work& work);
void append(Value& array, Value element, Work& work);
void concatenate(Value& array, const Value& tail, Work& work);
void erase(Value& array, std::size_t at, Work& work);

}  // namespace tamaya::script
