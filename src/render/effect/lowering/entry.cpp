#include <algorithm>

#include "render/effect/lowering/lowering.hpp"
#include "render/effect/lowering/maths.hpp"

namespace tamaya::render::effect {
namespace {

/// How many operations the loops of one pixel may take. Shader Model 3 promises 65,535 on vectors.
constexpr float kFuel = 200'000;

/// Whether it is `name` or `name0`, with or without `_centroid`.
bool isFirst(std::string_view semantic, std::string_view name) {
  if (!semantic.starts_with(name)) return false;
  semantic.remove_prefix(name.size());
  if (semantic.starts_with('0')) semantic.remove_prefix(1);
  return semantic.empty() || semantic.starts_with('_');
}

void findColor(const Value& output, const std::string& semantic, std::optional<Value>& color) {
  if (output.type.base == Base::Struct) {
    for (const Member& member : output.type.aggregate->members) {
      const auto first = output.parts.begin() + member.offset;
      findColor({member.type, {first, first + member.type.size}},
                member.semantic.empty() ? semantic : member.semantic, color);
    }
  } else if (!color && (isFirst(semantic, "color") || isFirst(semantic, "sv_target"))) {
    color = output;
  }
}

}  // namespace

void Lowering::initialiseGlobals() {
  budget_.spend(module_.cellCount);
  state_.cells.resize(module_.cellCount);
  state_.cells[Module::kFuelCell] = kFuel;
  // A sampler's value is its number from 1 on; 0 is none.
  for (std::size_t i = 0; i < module_.samplers.size(); ++i) {
    state_.cells[module_.samplers[i].cell] = static_cast<float>(i + 1);
  }
  for (const Variable* global : module_.globals) {
    if (global->isUniform && global->type.baseAt(0) <= Base::Float) {
      for (int cell = global->cell; cell < global->cell + global->type.size; ++cell) {
        state_.cells[cell] = graph_.add(Op::Uniform, cell);
      }
    } else if (global->initial != nullptr) {
      write(*global, initialValue(*global));
    }
  }
}

Value Lowering::inputFor(const Type& type, const std::string& semantic, const Variable& parameter) {
  Value value{type};
  if (type.base == Base::Struct) {
    for (const Member& member : type.aggregate->members) {
      const Value part =
          inputFor(member.type, member.semantic.empty() ? semantic : member.semantic, parameter);
      value.parts.insert(value.parts.end(), part.parts.begin(), part.parts.end());
    }
    return value;
  }
  if (semantic.empty()) {
    throw CompileError(quoted(parameter.name) + " lacks a semantic, such as TEXCOORD0", parameter.location);
  }
  const auto input = [&](Input::Kind kind) { return graph_.add(Op::Input, Input{kind}.code()); };
  // No vertex has any other attribute.
  if (isFirst(semantic, "color")) {
    value.parts = {input(Input::kRed), input(Input::kGreen), input(Input::kBlue), input(Input::kAlpha)};
  } else if (isFirst(semantic, "texcoord")) {
    value.parts = {input(Input::kU), input(Input::kV), 0, 1};
  } else if (semantic == "vpos" || semantic == "sv_position") {
    value.parts = {input(Input::kX), input(Input::kY)};
  } else if (semantic == "vface") {
    value.parts = {1};
  }
  value.parts.resize(type.size);
  value.type = Type::array(Type::scalar(Base::Float), type.size);
  return cast(value, type, parameter.location);
}

std::array<Scalar, 4> Lowering::pixelColor(const Expression& entry) {
  const std::vector<Function>& overloads = module_.functions.at(entry.text);
  const auto function = std::find_if(overloads.rbegin(), overloads.rend(),
                                     [](const Function& candidate) { return candidate.body != nullptr; });
  if (function == overloads.rend()) throw CompileError(quoted(entry.text) + " has no body", entry.location);
  initialiseGlobals();

  auto argument = entry.operands.begin();
  for (const Variable* parameter : function->parameters) {
    if (!parameter->isUniform && parameter->type.base != Base::Sampler) {
      if (parameter->isIn) write(*parameter, inputFor(parameter->type, parameter->semantic, *parameter));
    } else if (argument != entry.operands.end()) {
      write(*parameter, converted(evaluate(**argument++), parameter->type, entry.location));
    } else if (parameter->initial != nullptr) {
      write(*parameter, initialValue(*parameter));
    } else {
      throw CompileError("the uniform " + quoted(parameter->name) + " needs an argument", entry.location);
    }
  }
  if (argument != entry.operands.end()) {
    throw CompileError("no uniform parameter is left for this argument", (*argument)->location);
  }
  run(*function, entry.location);

  const Variable& result = *function->result;
  std::optional<Value> color;
  findColor(read(result), result.semantic, color);
  for (const Variable* parameter : function->parameters) {
    if (parameter->isOut) findColor(read(*parameter), parameter->semantic, color);
  }
  if (!color || color->type.size < 4) {
    throw CompileError("a pixel shader must give a float4 with the semantic COLOR0", result.location);
  }
  const std::vector<Scalar>& parts = color->parts;
  return {parts[0], parts[1], parts[2], select(state_.cells[Module::kDiscardedCell], 0, parts[3])};
}

}  // namespace tamaya::render::effect
