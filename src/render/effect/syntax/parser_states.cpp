#include <algorithm>

#include "render/effect/syntax/parser.hpp"

namespace tamaya::render::effect {
namespace {

/// A state's value is one of these names, or its position among them from `first` on.
template <std::size_t kCount>
int choiceOf(const Token& value, const std::array<const char*, kCount>& names, int first) {
  const double position = value.isNumber()
                              ? value.number() - first
                              : std::find(names.begin(), names.end(), lowered(value.text)) - names.begin();
  if (position < 0 || position >= kCount) {
    throw CompileError(quoted(value.text) + " is not a value of this sampler state", value.location);
  }
  return static_cast<int>(position);
}

draw::Filter filterOf(const Token& value) {
  constexpr std::array kFilters{"none", "point", "linear", "anisotropic", "pyramidalquad", "gaussianquad"};
  return choiceOf(value, kFilters, 0) < 2 ? draw::Filter::Nearest : draw::Filter::Bilinear;
}

Address addressOf(const Token& value) {
  return static_cast<Address>(
      choiceOf(value, std::array{"wrap", "mirror", "clamp", "border", "mirroronce"}, 1));
}

}  // namespace

const Token& Parser::parseStateValue() {
  const bool isAngled = accept("<");
  const bool isBracketed = !isAngled && accept("(");
  const Token& value = peek().isNumber() ? take() : expectName();
  if (isAngled || isBracketed) expect(isAngled ? ">" : ")");
  return value;
}

void Parser::skipStateValue() {
  while (!peek().is(";")) {
    if (peek().kind == Token::Kind::End || peek().is("}")) failExpecting("';'");
    if (peek().is("{")) {
      skipGroup("{", "}");
    } else {
      take();
    }
  }
}

SamplerState Parser::parseSamplerState() {
  accept("sampler_state");
  expect("{");
  SamplerState state;
  for (; !accept("}"); expect(";")) {
    const std::string name = lowered(expectName().text);
    expect("=");
    if (name == "texture") {
      const Token& texture = parseStateValue();
      if (lowered(texture.text) == "null") continue;
      const Variable* variable = variableNamed(texture.text);
      if (variable == nullptr || variable->type.base != Base::Texture) {
        throw CompileError(quoted(texture.text) + " is not a texture", texture.location);
      }
      state.texture = texture.text;
    } else if (name == "magfilter") {
      state.filter = filterOf(parseStateValue());
    } else if (name == "minfilter") {
      // The renderers have one filter for both directions, and magnifying shows it most.
      state.filter = state.filter.value_or(filterOf(parseStateValue()));
    } else if (name == "addressu" || name == "addressv") {
      state.address[name == "addressv" ? 1 : 0] = addressOf(parseStateValue());
    } else if (name == "bordercolor" && peek().kind == Token::Kind::Integer) {
      state.borderColor = static_cast<std::uint32_t>(std::min<double>(take().number(), UINT32_MAX));
    } else {
      skipStateValue();
    }
  }
  return state;
}

void Parser::addSamplers(const Variable& variable, SamplerState state) {
  for (int i = 0; i < variable.type.size; ++i) {
    if (variable.samplerRegister) state.stage = *variable.samplerRegister + i;
    state.cell = variable.cell + i;
    module_.samplers.push_back(state);
  }
}

Stage Parser::parseStage() {
  if (lowered(peek().text) == "asm") throw CompileError("shader assembly is not supported", peek().location);
  if (!accept("compile")) {
    const Token& name = parseStateValue();
    if (lowered(name.text) == "null" || name.is("0")) return {};
    const auto found = stages_.find(name.text);
    if (found == stages_.end()) throw CompileError(quoted(name.text) + " is not a shader", name.location);
    return found->second;
  }
  const Token& profile = expectName();
  const std::string version = lowered(profile.text);
  if (version.size() < 6 || version.substr(1, 2) != "s_" || version[3] < '1' || version[3] > '3') {
    throw CompileError(quoted(profile.text) + " is not a profile of Direct3D 9, such as ps_3_0",
                       profile.location);
  }
  const Token& function = expectName();
  if (!module_.functions.contains(function.text)) {
    throw CompileError("there is no function named " + quoted(function.text), function.location);
  }
  return {parseArguments({Expression::Kind::Call, function.location, function.text}), version[3] - '0'};
}

Pass Parser::parsePass() {
  if (lowered(peek().text) != "pass") failExpecting("'pass'");
  take();
  if (peek().isName()) take();
  skipGroup("<", ">");
  expect("{");
  Pass pass;
  for (; !accept("}"); expect(";")) {
    const std::string state = lowered(expectName().text);
    skipGroup("[", "]");
    expect("=");
    if (state == "pixelshader") {
      pass.pixel = parseStage();
    } else if (state == "vertexshader") {
      pass.vertex = parseStage();
    } else {
      skipStateValue();
    }
  }
  return pass;
}

void Parser::parseTechnique() {
  take();
  Technique technique;
  if (peek().isName()) technique.name = take().text;
  skipGroup("<", ">");
  expect("{");
  while (!accept("}")) {
    if (!accept(";")) technique.passes.push_back(parsePass());
  }
  module_.techniques.push_back(std::move(technique));
}

}  // namespace tamaya::render::effect
