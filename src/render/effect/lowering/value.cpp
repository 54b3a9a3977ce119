#include "render/effect/lowering/value.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "render/effect/lowering/maths.hpp"

namespace tamaya::render::effect {
namespace {

bool holdsNumbers(const Type& type) {
  for (int i = 0; i < type.size; ++i) {
    if (type.baseAt(i) > Base::Float) return false;
  }
  return type.size > 0;
}

Scalar rebased(Scalar number, Base from, Base to) {
  if (to == Base::Bool && from != Base::Bool) return truth(number);
  return to == Base::Int && from == Base::Float ? trunc(number) : number;
}

bool isLine(const Type& type) { return type.rows == 1 || type.columns == 1; }
bool areMatrices(const Type& a, const Type& b) {
  return a.shape == Shape::Matrix && b.shape == Shape::Matrix;
}

Value reshaped(const Value& value, const Type& to) {
  const Type& from = value.type;
  Value result{to};
  for (int i = 0; i < to.size; ++i) {
    const int source = from.size == 1          ? 0
                       : areMatrices(from, to) ? i / to.columns * from.columns + i % to.columns
                                               : i;
    result.parts.push_back(rebased(value.parts[source], from.baseAt(source), to.baseAt(i)));
  }
  return result;
}

[[noreturn]] void failToConvert(const Type& from, const Type& to, Location where) {
  throw CompileError("cannot convert " + from.name() + " to " + to.name(), where);
}

std::vector<int> run(int first, int count) {
  std::vector<int> offsets(count);
  std::iota(offsets.begin(), offsets.end(), first);
  return offsets;
}

/// The first pick stands in wherever no other counts.
Value picked(const Value& value, const Type& type, const std::vector<Pick>& picks) {
  Value result{type};
  for (const int offset : picks.front().offsets) result.parts.push_back(value.parts[offset]);
  for (const Pick& pick : std::span(picks).subspan(1)) {
    for (int i = 0; i < type.size; ++i) {
      result.parts[i] = select(pick.when, value.parts[pick.offsets[i]], result.parts[i]);
    }
  }
  for (const Pick& place : value.home) {
    for (const Pick& pick : picks) {
      Pick& narrowed = result.home.emplace_back(Pick{both(place.when, pick.when), {}});
      for (const int offset : pick.offsets) narrowed.offsets.push_back(place.offsets[offset]);
    }
  }
  return result;
}

/// `xyzw` or `rgba`. Empty if it is neither.
std::vector<int> vectorSwizzle(std::string_view name, int size) {
  for (const std::string_view all : {"xyzw", "rgba"}) {
    const std::string_view letters = all.substr(0, size);
    if (name.find_first_not_of(letters) != std::string_view::npos) continue;
    std::vector<int> offsets;
    for (const char letter : name) offsets.push_back(static_cast<int>(letters.find(letter)));
    return offsets;
  }
  return {};
}

/// `_m00_m11` counts from 0, and `_11_22` from 1.
std::vector<int> matrixSwizzle(std::string_view name, const Type& type) {
  std::vector<int> offsets;
  while (!name.empty()) {
    const bool isFromZero = name.starts_with("_m");
    const std::size_t length = isFromZero ? 4 : 3;
    if (name.size() < length || name[0] != '_') return {};
    const int row = name[length - 2] - (isFromZero ? '0' : '1');
    const int column = name[length - 1] - (isFromZero ? '0' : '1');
    if (row < 0 || row >= type.rows || column < 0 || column >= type.columns) return {};
    offsets.push_back(row * type.columns + column);
    name.remove_prefix(length);
  }
  return offsets;
}

[[noreturn]] void failOnBits(const std::string& symbol, Location where) {
  throw CompileError("Shader Model 3 has no operator " + quoted(symbol), where);
}

}  // namespace

std::optional<int> conversionCost(const Type& from, const Type& to) {
  enum { kWidened = 1, kNarrowed = 2, kReshaped = 4, kSpread = 16, kCut = 64 };
  if (from == to) return 0;
  if (!from.isNumeric() || !to.isNumeric()) {
    const bool fits = from.size == to.size && from.base != Base::Struct && to.base != Base::Struct;
    return fits && holdsNumbers(from) && holdsNumbers(to) ? std::optional<int>(kCut) : std::nullopt;
  }
  const int cost = from.base == to.base ? 0 : from.base < to.base ? kWidened : kNarrowed;
  if (from.rows == to.rows && from.columns == to.columns)
    return cost + (from.shape == to.shape ? 0 : kReshaped);
  if (from.size == 1) return cost + kSpread;
  if (areMatrices(from, to)) {
    return from.rows >= to.rows && from.columns >= to.columns ? std::optional(cost + kCut) : std::nullopt;
  }
  if (from.size == to.size) return cost + kReshaped;
  if (to.size == 1 || (from.size > to.size && isLine(from) && isLine(to))) return cost + kCut;
  return std::nullopt;
}

Value converted(const Value& value, const Type& to, Location where) {
  if (value.type == to) return {to, value.parts};
  if (!conversionCost(value.type, to)) failToConvert(value.type, to, where);
  return reshaped(value, to);
}

Value cast(const Value& value, const Type& to, Location where) {
  const Type& from = value.type;
  if (to.base == Base::Void) return {};
  if (from == to || (from.isNumeric() && to.isNumeric())) return converted(value, to, where);
  if (!holdsNumbers(from) || !holdsNumbers(to) || (from.size != 1 && from.size < to.size)) {
    failToConvert(from, to, where);
  }
  return reshaped(value, to);
}

Value assembled(std::span<const Value> values, const Type& type, Location where) {
  const int count = std::accumulate(values.begin(), values.end(), 0,
                                    [](int sum, const Value& value) { return sum + value.type.size; });
  if (count != type.size) {
    throw CompileError(
        type.name() + " takes " + std::to_string(type.size) + " numbers, not " + std::to_string(count),
        where);
  }
  Value result{type};
  for (const Value& value : values) {
    for (int i = 0; i < value.type.size; ++i) {
      const Type wanted = Type::scalar(type.baseAt(static_cast<int>(result.parts.size())));
      result.parts.push_back(
          converted(Value::scalar(value.type.baseAt(i), value.parts[i]), wanted, where).parts[0]);
    }
  }
  return result;
}

void unify(std::span<Value> values, Base leastBase, Location where) {
  Type common = Type::scalar(leastBase);
  for (const Value& value : values) {
    const Type& type = value.type;
    if (!type.isNumeric()) throw CompileError("expected a number, but found " + type.name(), where);
    const Base base = std::max(common.base, type.base);
    if (areMatrices(common, type) && common.size > 1 && type.size > 1) {
      common = Type::matrix(base, std::min(common.rows, type.rows), std::min(common.columns, type.columns));
    } else {
      common = (common.size == 1 || (type.size > 1 && type.size < common.size) ? type : common).of(base);
    }
  }
  for (Value& value : values) value = converted(value, common, where);
}

Value memberOf(const Value& value, const std::string& name, Location where) {
  const Type& type = value.type;
  if (const Member* member = type.member(name)) {
    return picked(value, member->type, {{1, run(member->offset, member->type.size)}});
  }
  std::vector<int> offsets;
  if (type.isNumeric()) {
    offsets = type.shape == Shape::Matrix ? matrixSwizzle(name, type) : vectorSwizzle(name, type.size);
  }
  const auto count = static_cast<int>(offsets.size());
  if (count < 1 || count > 4) throw CompileError(type.name() + " has no member " + quoted(name), where);
  return picked(value, count == 1 ? Type::scalar(type.base) : Type::vector(type.base, count), {{1, offsets}});
}

Value elementOf(const Value& value, Scalar index, Location where) {
  if (value.type.base != Base::Array && !value.type.isNumeric()) {
    throw CompileError(value.type.name() + " has no elements", where);
  }
  const Type element = value.type.element();
  const int count = value.type.size / element.size;
  const Scalar position = clamp(index, 0, static_cast<float>(count - 1));
  if (position.isLiteral()) {
    return picked(value, element,
                  {{1, run(static_cast<int>(position.literal()) * element.size, element.size)}});
  }
  std::vector<Pick> picks(count);
  for (int i = 0; i < count; ++i) {
    picks[i] = {equal(position, static_cast<float>(i)), run(i * element.size, element.size)};
  }
  return picked(value, element, picks);
}

Value unary(const std::string& symbol, const Value& operand, Location where) {
  if (symbol == "~") failOnBits(symbol, where);
  return binary(symbol == "!" ? "==" : symbol, Value::scalar(Base::Int, 0), operand, where);
}

Value binary(const std::string& symbol, const Value& left, const Value& right, Location where) {
  using Function = Scalar (*)(Scalar, Scalar);
  struct Operator {
    bool givesBool;
    Function onFloats;
    Function onIntegers = onFloats;
  };
  static const std::map<std::string, Operator> kOperators = {
      {"+", {false, operator+ } },
       {"-", {false, operator- } },
        {"*", {false, operator* } }, {"/", {false, operator/, quotient}},
         {"%", {false, fmod, [](Scalar a, Scalar b) { return a - b * quotient(a, b); }}}, {"<", {true, less}},
         {"<=", {true, lessEqual}}, {">", {true, [](Scalar a, Scalar b) { return less(b, a); }}},
         {">=", {true, [](Scalar a, Scalar b) { return lessEqual(b, a); }}}, {"==", {true, equal}},
         {"!=", {true, [](Scalar a, Scalar b) { return negation(equal(a, b)); }}},
         {"&&", {true, [](Scalar a, Scalar b) { return both(truth(a), truth(b)); }}},
         {"||", {true, [](Scalar a, Scalar b) { return either(truth(a), truth(b)); }}}};
  const auto found = kOperators.find(symbol);
  if (found == kOperators.end()) failOnBits(symbol, where);
  const Operator& operation = found->second;

  std::array<Value, 2> operands{{{left.type, left.parts}, {right.type, right.parts}}};
  unify(operands, Base::Int, where);
  Value& result = operands[0];
  std::transform(result.parts.begin(), result.parts.end(), operands[1].parts.begin(), result.parts.begin(),
                 result.type.base == Base::Int ? operation.onIntegers : operation.onFloats);
  if (operation.givesBool) result.type.base = Base::Bool;
  return std::move(result);
}

Value choice(const Value& test, const Value& ifTrue, const Value& ifFalse, Location where) {
  std::array<Value, 3> operands{test, ifTrue, ifFalse};
  auto& [tests, result, others] = operands;
  if (test.type.isNumeric()) tests = converted(test, test.type.of(Base::Bool), where);
  if (result.type.isNumeric()) {
    unify(operands, Base::Bool, where);
  } else {
    tests.parts.assign(result.parts.size(), converted(tests, Type::scalar(Base::Bool), where).parts[0]);
    others = converted(others, result.type, where);
  }
  for (std::size_t i = 0; i < result.parts.size(); ++i) {
    result.parts[i] = select(tests.parts[i], result.parts[i], others.parts[i]);
  }
  return {result.type, result.parts};
}

}  // namespace tamaya::render::effect
