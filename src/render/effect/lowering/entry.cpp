#include <algorithm>
#include <charconv>

#include "render/effect/lowering/lowering.hpp"
#include "render/effect/lowering/maths.hpp"

namespace tamaya::render::effect {
namespace {

/// How many operations the loops of one pixel may take. Shader Model 3 promises 65,535 on vectors.
constexpr float kFuel = 200'000;

using Outputs = std::vector<std::pair<Attribute, Scalar>>;

/// Which attribute holds a value's number at `offset`. An array or a matrix spans several of one usage.
Attribute attributeOf(std::string_view semantic, const Type& type, int offset) {
  if (semantic.ends_with("_centroid")) semantic = semantic.substr(0, semantic.rfind('_'));
  const std::size_t digits = semantic.find_last_not_of("0123456789") + 1;
  std::uint8_t index = 0;
  std::from_chars(semantic.data() + digits, semantic.data() + semantic.size(), index);
  const int width = type.base == Base::Array || type.shape == Shape::Matrix ? type.element().size : 4;
  const std::string_view usage = semantic.substr(0, digits);
  return {std::string(usage == "sv_target" ? "color" : usage), index + offset / width, offset % width};
}

void listOutputs(const Value& output, const std::string& semantic, Outputs& outputs) {
  if (output.type.base == Base::Struct) {
    for (const Member& member : output.type.aggregate->members) {
      const auto first = output.parts.begin() + member.offset;
      listOutputs({member.type, {first, first + member.type.size}},
                  member.semantic.empty() ? semantic : member.semantic, outputs);
    }
    return;
  }
  for (int i = 0; i < output.type.size; ++i)
    outputs.emplace_back(attributeOf(semantic, output.type, i), output.parts[i]);
}

std::optional<Scalar> outputOf(const Outputs& outputs, const Attribute& attribute) {
  const auto found = std::ranges::find(outputs, attribute, &Outputs::value_type::first);
  return found != outputs.end() ? std::optional(found->second) : std::nullopt;
}

const Function& entryOf(const Module& module, const Expression& entry) {
  const std::vector<Function>& overloads = module.functions.at(entry.text);
  const auto function = std::find_if(overloads.rbegin(), overloads.rend(),
                                     [](const Function& candidate) { return candidate.body != nullptr; });
  if (function == overloads.rend()) throw CompileError(quoted(entry.text) + " has no body", entry.location);
  return *function;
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
  for (int i = 0; i < type.size; ++i)
    value.parts.push_back(inputFor(attributeOf(semantic, type, i), parameter.location));
  value.type = Type::array(Type::scalar(Base::Float), type.size);
  return cast(value, type, parameter.location);
}

Scalar Lowering::inputFor(const Attribute& attribute, Location where) {
  const auto& [usage, index, component] = attribute;
  const auto input = [&](Input::Kind first, int offset) {
    return graph_.add(Op::Input, Input{first}.code() + offset);
  };
  if (usage == "vpos" || usage == "sv_position") return component < 2 ? input(Input::kX, component) : 0;
  if (usage == "vface") return component == 0 ? 1 : 0;
  if (varyings_ != nullptr) {
    const auto which = static_cast<int>(std::ranges::find(*varyings_, attribute) - varyings_->begin());
    if (Input::kFirstVarying + which == Input::kKindCount)
      throw CompileError("this shader has too many inputs", where);
    if (which == std::ssize(*varyings_)) varyings_->push_back(attribute);
    return input(Input::kFirstVarying, which);
  }
  // Without a vertex stage, no vertex has any other attribute.
  if (usage == "color" && index == 0 && component < 4) return input(Input::kRed, component);
  if (usage == "texcoord" && index == 0)
    return component < 2 ? input(Input::kU, component) : Scalar(component == 3 ? 1 : 0);
  return 0;
}

Outputs Lowering::runStage(const Expression& entry) {
  const Function* function = &entryOf(module_, entry);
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

  Outputs outputs;
  listOutputs(read(*function->result), function->result->semantic, outputs);
  for (const Variable* parameter : function->parameters) {
    if (parameter->isOut) listOutputs(read(*parameter), parameter->semantic, outputs);
  }
  return outputs;
}

std::array<Scalar, 4> Lowering::pixelColor(const Expression& entry, std::vector<Attribute>* varyings) {
  varyings_ = varyings;
  const Outputs outputs = runStage(entry);
  if (!outputOf(outputs, {"color", 0, 3})) {
    throw CompileError("a pixel shader must give a float4 with the semantic COLOR0",
                       entryOf(module_, entry).result->location);
  }
  const auto channel = [&](int component) { return *outputOf(outputs, {"color", 0, component}); };
  return {channel(0), channel(1), channel(2), select(state_.cells[Module::kDiscardedCell], 0, channel(3))};
}

std::vector<Scalar> Lowering::vertexOutputs(const Stage& stage, std::span<const Attribute> varyings,
                                            std::vector<Attribute>& attributes) {
  varyings_ = &attributes;
  Outputs outputs = runStage(*stage.call);
  for (auto& [attribute, number] : outputs) {
    if (attribute.usage == "sv_position") attribute.usage = "position";
    if (attribute.usage == "color" && stage.majorVersion < 3) number = saturate(number);
  }
  if (!outputOf(outputs, {"position", 0, 3})) {
    throw CompileError("a vertex shader must give a float4 with the semantic POSITION",
                       entryOf(module_, *stage.call).result->location);
  }
  std::vector<Scalar> numbers;
  const auto add = [&](const char* usage, int count, float missing) {
    for (int component = 0; component < count; ++component)
      numbers.push_back(outputOf(outputs, {usage, 0, component}).value_or(missing));
  };
  add("position", 4, 0);
  add("color", 4, 1);
  add("texcoord", 2, 0);
  for (const Attribute& varying : varyings)
    numbers.push_back(outputOf(outputs, varying).value_or(varying.component == 3 ? 1 : 0));
  return numbers;
}

}  // namespace tamaya::render::effect
