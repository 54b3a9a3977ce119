#include <fmt/core.h>

#include <array>

#include "base/error.hpp"
#include "script/typed/operations.hpp"

namespace tamaya::script::typed {
namespace {

constexpr int kElementSteps = 4;

char16_t characterOf(const Value& value) {
  switch (value.kind()) {
    case Value::Kind::Bool: return value.toBool() ? u'1' : u'0';
    case Value::Kind::Real: return static_cast<char16_t>(value.toInt());
    case Value::Kind::Array: return 0;
    default: return static_cast<char16_t>(value.toInteger());
  }
}

Value scalarOf(const Value& value, TypeCode type) {
  switch (type) {
    case kFloat: return Value(value.toNumber(Typing::IntsAndFloats));
    case kInt: return Value(value.toInteger());
    case kBool: return Value(value.toBool());
    default: return Value(characterOf(value));
  }
}

[[noreturn]] void cannotConvert(TypeCode from, TypeCode to) {
  if (from == kUntyped) requireValue({});
  throw Error(fmt::format("cannot convert {} to {}", nameOf(from), nameOf(to)));
}

Value converted(const Value& value, TypeCode type, Work& work) {
  if (type % kArrayLevel == kUntyped) return value;
  if (type < kArrayLevel) return scalarOf(value, type);
  if (!value.isArray()) {
    if (type != kStringType) cannotConvert(typeCodeOf(value), type);
    return Value(value.toText(Typing::IntsAndFloats));
  }
  work.spend(kAllocationSteps + kElementSteps * std::ssize(value.elements()));
  Value result = newArray(value.elements().size());
  for (const Value& element : value.elements())
    pushElement(result, converted(element, type - kArrayLevel, work));
  result.storage().type = type;
  return result;
}

Value convertedDeep(const Value& value, TypeCode type, Work& work) {
  if (!value.isArray()) return value.isNone() ? value : scalarOf(value, type);
  work.spend(kAllocationSteps + kElementSteps * std::ssize(value.elements()));
  Value result = emptyOf(arrayOf(type));
  for (const Value& element : value.elements()) pushElement(result, convertedDeep(element, type, work));
  return result;
}

}  // namespace

TypeCode arrayOf(TypeCode element) {
  checkDepth(element / kArrayLevel + 1);
  return element + kArrayLevel;
}

std::string nameOf(TypeCode type) {
  static constexpr std::array kNames = {"float", "", "bool", "char", "int"};
  if (type < kArrayLevel) return type == kUntyped ? "no value" : kNames[type];
  if (type == kStringType) return "string";
  return (type == kArrayLevel + kUntyped ? "" : nameOf(type - kArrayLevel)) + "[]";
}

bool converts(TypeCode from, TypeCode to) {
  if (to == kUntyped || from == to) return true;
  if (from < kArrayLevel || to < kArrayLevel)
    return from != kUntyped && from < kArrayLevel && to < kArrayLevel;
  from -= kArrayLevel;
  to -= kArrayLevel;
  if (from == kUntyped || to == kUntyped) return true;
  if (from >= kArrayLevel && to >= kArrayLevel) return converts(from, to);
  return (from == kInt && to == kFloat) || (from == kFloat && to == kInt);
}

Value cast(const Value& value, TypeCode type, Casting casting, Work& work) {
  if (casting == Casting::Deep) return convertedDeep(value, type, work);
  if (casting == Casting::Operand) requireValue(value);
  if (casting == Casting::Implicit) {
    const TypeCode from = typeCodeOf(value);
    if (from == type) return value;
    if (!converts(from, type)) cannotConvert(from, type);
  }
  return converted(value, type, work);
}

Value emptyOf(TypeCode type) {
  if (type < kArrayLevel) return type == kChar ? Value(u'\0') : scalarOf(Value(0), type);
  Value empty = newArray(0);
  empty.storage().type = type;
  return empty;
}

}  // namespace tamaya::script::typed
