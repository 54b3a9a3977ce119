#include <fmt/core.h>

#include <array>

#include "api/ph3sx/language/families.hpp"
#include "script/typed/static_types.hpp"

namespace tamaya::api::ph3sx {
namespace {

using script::Host;
using script::StaticType;
using script::TypeCode;
using script::Value;
namespace typed = script::typed;

// The VAR_ constants.
constexpr int kArrayConstant = 16;
constexpr std::array<std::pair<TypeCode, int>, 6> kConstants = {{{typed::kUntyped, 0},
                                                                 {typed::kInt, 1},
                                                                 {typed::kFloat, 2},
                                                                 {typed::kChar, 4},
                                                                 {typed::kBool, 8},
                                                                 {script::kStringType, 64}}};

int constantFor(TypeCode type) {
  for (const auto& [known, constant] : kConstants) {
    if (known == type) return constant;
  }
  return kArrayConstant;
}

TypeCode typeFor(int constant, bool allowsString) {
  for (const auto& [type, known] : kConstants) {
    if (known == constant && type != typed::kUntyped && (allowsString || type != script::kStringType))
      return type;
  }
  throw Error(fmt::format("nothing can be converted to the type {}; is it a VAR_ constant?", constant));
}

Value withElementsOf(Host& host, const Value& array, TypeCode type) {
  typed::requireArray(array);
  return typed::cast(array, type, typed::Casting::Deep, host.work);
}

template <TypeCode Type>
void addArrayCast(script::Library& library, const std::string& typeName) {
  const std::string name = "as_" + typeName + "_array";
  library.add(name + "(array)",
              "A copy of the array with every innermost element converted to " + typeName + ".",
              [](Host& host, const Value& array) { return withElementsOf(host, array, Type); });
  library.inferResults(
      [](std::span<const StaticType> types) {
        return typed::castType(types[0].onlyArrays(), Type, typed::Casting::Deep);
      },
      {name});
}

}  // namespace

void addTypes(script::Library& library) {
  library.add("typeof(value)", "The VAR_ constant for the value's type.",
              [](const Value& value) { return constantFor(script::typeCodeOf(value)); });
  library.add(
      "ftypeof(value)", "The VAR_ constant for the type of the value's innermost elements.",
      [](const Value& value) { return constantFor(script::typeCodeOf(value) % script::kArrayLevel); });
  library.add("as_x(value, type)", "The value converted to the type that a VAR_ constant names.",
              [](Host& host, const Value& value, int constant) {
                const TypeCode type = typeFor(constant, true);
                return type == script::kStringType
                           ? Value(value.toText(host.typing()))
                           : typed::cast(value, type, typed::Casting::Explicit, host.work);
              });
  library.add(
      "as_x_array(array, type)",
      "A copy of the array with every innermost element converted to the type that a VAR_ constant names.",
      [](Host& host, const Value& array, int constant) {
        return withElementsOf(host, array, typeFor(constant, false));
      });
  addArrayCast<typed::kInt>(library, "int");
  addArrayCast<typed::kFloat>(library, "float");
  addArrayCast<typed::kBool>(library, "bool");
  addArrayCast<typed::kChar>(library, "char");
}

}  // namespace tamaya::api::ph3sx
