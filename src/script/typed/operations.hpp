#pragma once

// What the operators do where there are ints and floats. Each throws an Error without a place.
//
// Here an array's type is only a label, which decides what is converted. `[1, 2] * 0.5` holds floats under
// the label int[], and what `~=` adds to `[]` is kept as it is, under no label.

#include "script/library.hpp"
#include "script/operations.hpp"

namespace tamaya::script::typed {

constexpr TypeCode typeCode(Value::Kind kind) { return static_cast<TypeCode>(kind); }
constexpr TypeCode kFloat = typeCode(Value::Kind::Real);
constexpr TypeCode kInt = typeCode(Value::Kind::Int);
constexpr TypeCode kBool = typeCode(Value::Kind::Bool);
constexpr TypeCode kChar = typeCode(Value::Kind::Char);
// Of "no value", of the elements of `[]`, and of a variable that is declared by `let`.
constexpr TypeCode kUntyped = typeCode(Value::Kind::None);

// Throws if no array may be nested so deep.
TypeCode arrayOf(TypeCode element);
// As a script writes it.
std::string nameOf(TypeCode type);

// conversions.cpp

// What a conversion does with an array, where it is to give a scalar, and with "no value".
enum class Casting : std::uint8_t {
  Explicit,  // they give a length or the number in a string, and 0
  Operand,   // "no value" is an error
  Implicit,  // both are errors, and so is an array of an unrelated type
  Deep,      // the type is that of the innermost elements; "no value" stays as it is
};

Value cast(const Value& value, TypeCode type, Casting casting, Work& work);
// Whether an assignment converts the one to the other.
bool converts(TypeCode from, TypeCode to);
// The type's zero, or an empty array.
Value emptyOf(TypeCode type);

// arithmetic.cpp

struct Operator {
  Intrinsic intrinsic = Intrinsic::None;
  bool dividesIntsWhole = false;
  // As in `a += b`, the elements of a result are converted to the type of the left array.
  bool keepsType = false;
};

// An operator that takes one operand ignores the second.
Value calculate(Operator operation, const Value& left, const Value& right, Work& work);
int compare(const Value& left, const Value& right, Work& work);

// These two take the sign of y.
double remainder(double x, double y);
std::int64_t signedRemainder(std::int64_t x, std::int64_t y);
inline std::int64_t remainder(std::int64_t x, std::int64_t y) {
  if (x < 0 || y <= 0) [[unlikely]]
    return signedRemainder(x, y);
  // Some processors divide 32 bits several times as fast as 64.
  return (x | y) >> 32 == 0 ? static_cast<std::uint32_t>(x) % static_cast<std::uint32_t>(y) : x % y;
}
std::int64_t quotient(std::int64_t x, std::int64_t y);
// Only the low byte of a count matters.
constexpr std::int64_t shiftLeft(std::int64_t x, std::int64_t count) {
  return (count & 0xC0) != 0 ? 0 : x << (count & 63);
}
constexpr std::int64_t shiftRight(std::int64_t x, std::int64_t count) {
  return x >> ((count & 0xC0) != 0 ? 63 : count & 63);
}

// arrays.cpp

void requireArray(const Value& value);

// A negative index counts from the end.
std::size_t otherPosition(const Value& array, std::int64_t index);
inline std::size_t position(const Value& array, std::int64_t index) {
  if (array.isArray() && static_cast<std::uint64_t>(index) < array.storage().size) [[likely]]
    return index;
  return otherPosition(array, index);
}

Value slice(const Value& array, std::int64_t begin, std::int64_t end, Work& work);

// These change the array in place, after copying it if it is shared.

// The next element of `[a, b]`. One that is an array is converted only if the whole list is a literal.
void addToList(Value& list, const Value& element, bool isLiteral, Work& work);
void append(Value& array, Value element, Work& work);
// `array ~ tail`, where an array without a label takes that of the tail; or `array ~= tail`, where it does
// not.
void concatenate(Value& array, const Value& tail, bool takesLabel, Work& work);
// The same for a tail of `[element]`.
void concatenateOne(Value& array, Value element, bool takesLabel, Work& work);

}  // namespace tamaya::script::typed
