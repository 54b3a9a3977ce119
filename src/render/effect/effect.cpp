#include "render/effect/effect.hpp"

#include <algorithm>
#include <charconv>

#include "render/effect/lowering/intrinsics.hpp"
#include "render/effect/lowering/lowering.hpp"
#include "render/effect/lowering/schedule.hpp"
#include "render/effect/syntax/parser.hpp"
#include "render/effect/syntax/preprocessor.hpp"

namespace tamaya::render::effect {
namespace {

constexpr std::size_t kLongestSource = 1 << 20;

/// Unless a sampler that is used asks for s0, the first used one that names no register gets it.
std::optional<int> samplerInFirstRegister(const Module& module, const Program& program) {
  std::optional<int> first;
  for (const int used : program.samplers) {
    if (module.samplers[used].stage == 0) return used;
    if (!module.samplers[used].stage) first = std::min(used, first.value_or(used));
  }
  return first;
}

Effect::Shader shaderOf(const Module& module, const Stage& stage, Program program) {
  Effect::Shader shader{nullptr, {}, stage.majorVersion < 3};
  const std::optional<int> first = samplerInFirstRegister(module, program);
  for (const int used : program.samplers) {
    const SamplerState& state = module.samplers[used];
    shader.samplers.push_back({state.texture, state.filter, state.stage == 0 || used == first});
  }
  shader.program = std::make_shared<Program>(std::move(program));
  return shader;
}

/// With `varyings` it follows a vertex stage, and lists there those that it really reads.
Effect::Shader compilePixelStage(const Module& module, const Stage& stage, Budget& budget,
                                 std::vector<Attribute>* varyings) {
  if (stage.call == nullptr) return {};
  Graph graph(budget);
  std::vector<Attribute> declared;
  const auto color =
      Lowering(module, graph, budget).pixelColor(*stage.call, varyings != nullptr ? &declared : nullptr);
  Program program = schedule(graph, color, stage.call->location);
  for (Input& input : program.inputs) {
    if (varyings == nullptr || input.kind < Input::kFirstVarying) continue;
    const Attribute& attribute = declared[input.kind - Input::kFirstVarying];
    const auto which = static_cast<int>(std::ranges::find(*varyings, attribute) - varyings->begin());
    if (which == Input::kMostVaryings)
      throw CompileError("a pixel shader reads at most 48 numbers of a vertex", stage.call->location);
    if (which == program.varyingCount) varyings->push_back(attribute);
    program.varyingCount = static_cast<int>(varyings->size());
    input.kind = Input::varying(which).kind;
  }
  return shaderOf(module, stage, std::move(program));
}

Effect::Shader compileVertexStage(const Module& module, const Stage& stage, Budget& budget,
                                  std::span<const Attribute> varyings) {
  // In the order of VertexAttribute.
  constexpr std::array<std::string_view, 8> kNames = {"position0", "color0",    "texcoord0", "normal0",
                                                      "color1",    "texcoord1", "texcoord2", "texcoord3"};
  Graph graph(budget);
  std::vector<Attribute> declared;
  Program program = schedule(graph, Lowering(module, graph, budget).vertexOutputs(stage, varyings, declared),
                             stage.call->location);
  for (Input& input : program.inputs) {
    const Attribute attribute =
        input.kind >= Input::kFirstVarying ? declared[input.kind - Input::kFirstVarying] : Attribute{};
    const auto place =
        std::ranges::find(kNames, attribute.usage + std::to_string(attribute.index)) - kNames.begin();
    input = Input::varying(4 * static_cast<int>(place) + attribute.component % 4);
  }
  return shaderOf(module, stage, std::move(program));
}

Effect::Technique compileTechnique(const Module& module, const Technique& source, Budget& budget,
                                   bool hasAllStages) {
  Effect::Technique technique{source.name, {}};
  for (const Pass& stages : source.passes) {
    Effect::Pass& pass = technique.passes.emplace_back();
    pass.pixel = compilePixelStage(module, stages.pixel, budget, nullptr);
    if (!hasAllStages) break;
    if (stages.vertex.call == nullptr) continue;
    std::vector<Attribute> varyings;
    pass.linkedPixel = compilePixelStage(module, stages.pixel, budget, &varyings);
    pass.vertex = compileVertexStage(module, stages.vertex, budget, varyings);
  }
  if (technique.passes.empty()) technique.passes.emplace_back();
  return technique;
}

}  // namespace

std::shared_ptr<const Effect> Effect::compile(std::string_view source, const EffectOptions& options) {
  if (source.size() > kLongestSource) throw CompileError("an effect has at most 1 MiB of text", {});
  Budget budget;
  const std::vector<Token> tokens = preprocess(tokenize(source), budget, options.readInclude);
  Module module;
  Graph scratch(budget);
  Lowering constants(module, scratch, budget);
  const Parser::Meanings meanings{[&](const Expression& size) { return constants.constant(size); },
                                  [&](const Expression& list) { return constants.sizeOf(list); },
                                  isIntrinsic};
  Parser(tokens, meanings, module).parseModule();

  auto effect = std::make_shared<Effect>();
  for (const Variable* global : module.globals) {
    if (!global->isUniform) continue;
    effect->parameters[global->name] = {global->type, global->cell, global->semantic};
    const std::vector<float> numbers = constants.defaultOf(*global);
    effect->defaults.resize(global->cell);
    effect->defaults.insert(effect->defaults.end(), numbers.begin(), numbers.end());
  }
  for (const effect::Technique& technique : module.techniques) {
    effect->techniques.push_back(compileTechnique(module, technique, budget, options.hasAllStages));
  }
  return effect;
}

std::optional<Effect::Parameter> Effect::parameter(std::string_view name) const {
  const auto takeWord = [&name] {
    const std::string_view word = name.substr(0, name.find_first_of(".["));
    name.remove_prefix(word.size());
    return word;
  };
  const auto found = parameters.find(takeWord());
  if (found == parameters.end()) return std::nullopt;
  Parameter part = found->second;
  while (!name.empty()) {
    const bool isMember = name.front() == '.';
    name.remove_prefix(1);
    const std::string_view word = takeWord();
    if (isMember) {
      const Member* member = part.type.member(word);
      if (member == nullptr) return std::nullopt;
      part = {member->type, part.cell + member->offset};
      continue;
    }
    int index = -1;
    std::from_chars(word.data(), word.data() + word.size(), index);
    if (part.type.base != Base::Array || index < 0 || index >= part.type.size / part.type.element().size) {
      return std::nullopt;
    }
    part = {part.type.element(), part.cell + index * part.type.element().size};
  }
  return part;
}

}  // namespace tamaya::render::effect
