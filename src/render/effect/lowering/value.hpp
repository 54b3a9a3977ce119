#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "render/effect/lowering/graph.hpp"
#include "render/effect/type.hpp"

// HLSL's rules for types. Whatever breaks one throws CompileError at `where`.
namespace tamaya::render::effect {

/// Positions in a run of numbers, which count for the pixels where `when` is true.
struct Pick {
  Scalar when;
  std::vector<int> offsets;
};

struct Value {
  Type type;
  std::vector<Scalar> parts{};
  /// The cells that an assignment writes. There are several picks under an index that is no literal,
  /// and none if it cannot be assigned.
  std::vector<Pick> home{};

  static Value scalar(Base base, Scalar number) { return {Type::scalar(base), {number}}; }
};

/// How poorly `from` fits `to` without a cast, from 0 on; empty if it does not.
std::optional<int> conversionCost(const Type& from, const Type& to);
Value converted(const Value& value, const Type& to, Location where);
Value cast(const Value& value, const Type& to, Location where);
/// Fills a type with the numbers of all the values, as a constructor or braces do.
Value assembled(std::span<const Value> values, const Type& type, Location where);

/// Brings numeric values to one type, whose base is `leastBase` or a wider one. Scalars spread, and
/// longer vectors are cut.
void unify(std::span<Value> values, Base leastBase, Location where);

/// A struct's member, or a swizzle of a vector or a matrix.
Value memberOf(const Value& value, const std::string& name, Location where);
/// An index past either end gives that end.
Value elementOf(const Value& value, Scalar index, Location where);

Value unary(const std::string& symbol, const Value& operand, Location where);
Value binary(const std::string& symbol, const Value& left, const Value& right, Location where);
Value choice(const Value& test, const Value& ifTrue, const Value& ifFalse, Location where);

}  // namespace tamaya::render::effect
