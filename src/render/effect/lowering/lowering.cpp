#include "render/effect/lowering/lowering.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "render/effect/lowering/intrinsics.hpp"
#include "render/effect/lowering/maths.hpp"

namespace tamaya::render::effect {
namespace {

float literalOf(Scalar number, Location where) {
  if (!number.isLiteral()) throw CompileError("this value must be a constant", where);
  return number.literal();
}

std::optional<int> costOfCall(const Function& function, std::span<const Value> arguments) {
  if (function.body == nullptr || arguments.size() > function.parameters.size()) return std::nullopt;
  int total = 0;
  for (std::size_t i = 0; i < function.parameters.size(); ++i) {
    const Variable& parameter = *function.parameters[i];
    if (i >= arguments.size() && parameter.initial != nullptr) continue;
    if (i >= arguments.size()) return std::nullopt;
    const std::optional<int> cost = parameter.isIn ? conversionCost(arguments[i].type, parameter.type)
                                                   : conversionCost(parameter.type, arguments[i].type);
    if (!cost) return std::nullopt;
    total += *cost;
  }
  return total;
}

}  // namespace

void Lowering::prepareForConstants() {
  isForConstants_ = true;
  state_.cells.resize(module_.cellCount);
}

float Lowering::constant(const Expression& expression) {
  prepareForConstants();
  return literalOf(evaluateScalar(expression, Base::Float), expression.location);
}

int Lowering::sizeOf(const Expression& initialiser) {
  prepareForConstants();
  std::vector<Value> values;
  flatten(initialiser, values);
  return std::accumulate(values.begin(), values.end(), 0,
                         [](int sum, const Value& value) { return sum + value.type.size; });
}

std::vector<float> Lowering::defaultOf(const Variable& variable) {
  prepareForConstants();
  std::vector<float> numbers;
  for (const Scalar& part : read(variable).parts) numbers.push_back(literalOf(part, variable.location));
  return numbers;
}

Value Lowering::read(const Variable& variable) {
  if (isForConstants_ && !initialised_.contains(&variable)) write(variable, initialValue(variable));
  const auto first = state_.cells.begin() + variable.cell;
  Value value{variable.type, {first, first + variable.type.size}};
  if (!variable.isConst) {
    std::vector<int>& cells = value.home.emplace_back(Pick{1, std::vector<int>(variable.type.size)}).offsets;
    std::iota(cells.begin(), cells.end(), variable.cell);
  }
  return value;
}

void Lowering::write(const Variable& variable, const Value& value) {
  budget_.spend(value.parts.size());
  if (isForConstants_) initialised_.insert(&variable);
  std::copy(value.parts.begin(), value.parts.end(), state_.cells.begin() + variable.cell);
}

Value Lowering::initialValue(const Variable& variable) {
  const Expression* initial = variable.initial;
  // The size of an array may follow from items that read a texture, whichever it is.
  if (isForConstants_ && variable.type.base == Base::Sampler && !module_.samplers.empty())
    return {variable.type, {Scalar(1)}};
  if (initial == nullptr) return {variable.type, std::vector<Scalar>(variable.type.size)};
  std::vector<Value> values;
  flatten(*initial, values);
  return initial->kind == Expression::Kind::List ? assembled(values, variable.type, initial->location)
                                                 : converted(values[0], variable.type, initial->location);
}

void Lowering::flatten(const Expression& initialiser, std::vector<Value>& values) {
  if (initialiser.kind != Expression::Kind::List) return values.push_back(evaluate(initialiser));
  const Nesting nesting(depth_, kDeepest, initialiser.location);
  budget_.spend(initialiser.operands.size());
  for (const Expression* item : initialiser.operands) flatten(*item, values);
}

Value Lowering::assign(const Value& target, const Value& value, Location where) {
  if (target.home.empty()) throw CompileError("only a variable that is not const can be assigned", where);
  Value stored = converted(value, target.type, where);
  for (const Pick& place : target.home) {
    for (std::size_t i = 0; i < place.offsets.size(); ++i) {
      Scalar& cell = state_.cells[place.offsets[i]];
      cell = select(place.when, stored.parts[i], cell);
    }
  }
  return stored;
}

Scalar Lowering::evaluateScalar(const Expression& expression, Base base) {
  return converted(evaluate(expression), Type::scalar(base), expression.location).parts[0];
}

// HLSL evaluates every operand, even of `&&`, `||` and `?:`.
Value Lowering::evaluate(const Expression& expression) {
  constexpr std::size_t kStepsPerExpression = 4;
  const Nesting nesting(depth_, kDeepest, expression.location);
  if (expression.kind == Expression::Kind::Assign || expression.kind == Expression::Kind::Postfix) {
    return evaluateAssignment(expression);
  }
  std::vector<Value> operands;
  operands.reserve(expression.operands.size());
  for (const Expression* operand : expression.operands) operands.push_back(evaluate(*operand));
  budget_.place = expression.location;
  Value result = combine(expression, operands);
  budget_.spend(kStepsPerExpression + result.parts.size());
  return result;
}

Value Lowering::evaluateAssignment(const Expression& expression) {
  Value value = evaluate(*expression.operands[1]);
  const Value target = evaluate(*expression.operands[0]);
  if (!expression.text.empty()) value = binary(expression.text, target, value, expression.location);
  value = assign(target, value, expression.location);
  if (expression.kind == Expression::Kind::Postfix) value.parts = target.parts;
  return value;
}

Value Lowering::combine(const Expression& expression, std::vector<Value>& operands) {
  using Kind = Expression::Kind;
  const Location where = expression.location;
  switch (expression.kind) {
    case Kind::Literal: return {expression.type, {expression.number}};
    case Kind::Variable: return read(*expression.variable);
    case Kind::Member: return memberOf(operands[0], expression.text, where);
    case Kind::Index:
      return elementOf(operands[0], converted(operands[1], Type::scalar(Base::Int), where).parts[0], where);
    case Kind::Call: return call(expression, operands);
    case Kind::Construct: return assembled(operands, expression.type, where);
    case Kind::Cast: return cast(operands[0], expression.type, where);
    case Kind::Unary: return unary(expression.text, operands[0], where);
    case Kind::Binary: return binary(expression.text, operands[0], operands[1], where);
    case Kind::Choice: return choice(operands[0], operands[1], operands[2], where);
    default: return std::move(operands.back());
  }
}

const Function* Lowering::overloadFor(const std::string& name, std::span<const Value> arguments) {
  const auto overloads = module_.functions.find(name);
  if (overloads == module_.functions.end()) return nullptr;
  const Function* best = nullptr;
  int leastCost = 0;
  for (const Function& function : overloads->second) {
    for (const Variable* parameter : function.parameters) budget_.spend(parameter->type.size);
    const std::optional<int> cost = costOfCall(function, arguments);
    if (cost && (best == nullptr || *cost < leastCost)) {
      best = &function;
      leastCost = *cost;
    }
  }
  // An overload of an intrinsic that calls the intrinsic is not calling itself.
  return isIntrinsic(name) && running_.contains(best) ? nullptr : best;
}

Value Lowering::call(const Expression& expression, std::vector<Value>& arguments) {
  const Location where = expression.location;
  const Function* function = overloadFor(expression.text, arguments);
  if (function == nullptr && isIntrinsic(expression.text)) {
    IntrinsicCall intrinsic{std::move(arguments),
                            where,
                            graph_,
                            module_.samplers,
                            [&](const Value& target, const Value& value) { assign(target, value, where); },
                            [&](Scalar when) {
                              Scalar& isDiscarded = state_.cells[Module::kDiscardedCell];
                              isDiscarded = either(isDiscarded, when);
                            }};
    return callIntrinsic(expression.text, intrinsic);
  }
  if (function == nullptr) {
    std::string types;
    for (const Value& argument : arguments) types += (types.empty() ? "" : ", ") + argument.type.name();
    throw CompileError("no definition of " + quoted(expression.text) + " takes (" + types + ")", where);
  }

  const std::vector<const Variable*>& parameters = function->parameters;
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    const bool isGiven = i < arguments.size() && parameters[i]->isIn;
    write(*parameters[i],
          isGiven ? converted(arguments[i], parameters[i]->type, where) : initialValue(*parameters[i]));
  }
  run(*function, where);
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    if (parameters[i]->isOut) assign(arguments[i], read(*parameters[i]), where);
  }
  return {function->result->type, read(*function->result).parts};
}

void Lowering::run(const Function& function, Location where) {
  const Variable& result = *function.result;
  if (!running_.insert(&function).second) throw CompileError(quoted(result.name) + " calls itself", where);
  const Scalar isCalled = state_.isReached;
  State returned;
  const Exits outer = std::exchange(exits_, {.returned = &returned, .function = &function});
  write(result, initialValue(result));
  execute(*function.body);
  if (result.type.base != Base::Void && !returned.isPossible()) {
    throw CompileError(quoted(result.name) + " does not return a value", result.location);
  }
  join(state_, returned);
  state_.isReached = isCalled;
  exits_ = outer;
  running_.erase(&function);
}

}  // namespace tamaya::render::effect
