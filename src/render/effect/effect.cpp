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

Effect::Technique compileTechnique(const Module& module, const Technique& source, Budget& budget) {
  Effect::Technique technique{source.name, nullptr, {}};
  if (source.passes.empty() || source.passes[0].pixel.call == nullptr) return technique;
  const Stage& stage = source.passes[0].pixel;
  Graph graph(budget);
  const std::array<Scalar, 4> color = Lowering(module, graph, budget).pixelColor(*stage.call);
  technique.program = std::make_shared<Program>(schedule(graph, color, stage.call->location));
  technique.takesFog = stage.majorVersion < 3;
  const std::optional<int> first = samplerInFirstRegister(module, *technique.program);
  for (const int used : technique.program->samplers) {
    const SamplerState& state = module.samplers[used];
    technique.samplers.push_back({state.texture, state.filter, state.stage == 0 || used == first});
  }
  return technique;
}

}  // namespace

std::shared_ptr<const Effect> Effect::compile(std::string_view source) {
  if (source.size() > kLongestSource) throw CompileError("an effect has at most 1 MiB of text", {});
  Budget budget;
  const std::vector<Token> tokens = preprocess(tokenize(source), budget);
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
    effect->parameters[global->name] = {global->type, global->cell};
    const std::vector<float> numbers = constants.defaultOf(*global);
    effect->defaults.resize(global->cell);
    effect->defaults.insert(effect->defaults.end(), numbers.begin(), numbers.end());
  }
  for (const effect::Technique& technique : module.techniques) {
    effect->techniques.push_back(compileTechnique(module, technique, budget));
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
