#include "render/effect/instance.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tamaya::render::effect {

Instance::Instance(std::shared_ptr<const Effect> effect)
    : effect_(std::move(effect)), values_(effect_->defaults) {}

bool Instance::setTechnique(std::string_view name) {
  const auto found = std::find_if(effect_->techniques.begin(), effect_->techniques.end(),
                                  [&](const Effect::Technique& technique) { return technique.name == name; });
  const Effect::Technique* chosen = found != effect_->techniques.end() ? &*found : nullptr;
  if (std::exchange(technique_, chosen) != chosen) bound_.clear();
  return technique_ != nullptr;
}

void Instance::store(const Effect::Parameter& parameter, int offset, float number) {
  const Base base = parameter.type.baseAt(offset);
  if (base == Base::Bool) number = number != 0 ? 1 : 0;
  if (base == Base::Int) number = std::trunc(number);
  if (std::exchange(values_[parameter.cell + offset], number) != number) bound_.clear();
}

void Instance::store(const Effect::Parameter& parameter, const Matrix& matrix) {
  const Type& type = parameter.type;
  if (type.shape != Shape::Matrix) return;
  for (int i = 0; i < type.size; ++i) store(parameter, i, matrix[i / type.columns * 4 + i % type.columns]);
}

void Instance::setFloat(std::string_view name, float number) {
  const auto parameter = effect_->parameter(name);
  if (parameter && parameter->type.isNumeric() && parameter->type.size == 1) store(*parameter, 0, number);
}

void Instance::setFloats(std::string_view name, std::span<const float> numbers) {
  const auto parameter = effect_->parameter(name);
  if (!parameter) return;
  for (int i = 0; i < parameter->type.size && i < std::ssize(numbers); ++i) store(*parameter, i, numbers[i]);
}

void Instance::setVector(std::string_view name, const std::array<float, 4>& vector) {
  const auto parameter = effect_->parameter(name);
  if (parameter && parameter->type.isNumeric() && parameter->type.shape != Shape::Matrix)
    setFloats(name, vector);
}

void Instance::setMatrix(std::string_view name, const Matrix& matrix) {
  if (const auto parameter = effect_->parameter(name)) store(*parameter, matrix);
}

void Instance::setMatrices(std::string_view name, std::span<const Matrix> matrices) {
  const auto parameter = effect_->parameter(name);
  if (!parameter || parameter->type.base != Base::Array) return;
  const Type element = parameter->type.element();
  if (std::ssize(matrices) > parameter->type.size / element.size) return;
  for (int i = 0; i < std::ssize(matrices); ++i)
    store({element, parameter->cell + i * element.size}, matrices[i]);
}

bool Instance::setTexture(std::string_view name, draw::TexturePtr texture) {
  const auto found = effect_->parameters.find(name);
  if (found == effect_->parameters.end() || found->second.type.base != Base::Texture) return false;
  textures_[found->first] = std::move(texture);
  bound_.clear();
  return true;
}

void Instance::setBySemantic(std::string_view semantic, std::span<const float> numbers) {
  for (const auto& [name, parameter] : effect_->parameters) {
    if (parameter.semantic != semantic) continue;
    Matrix matrix{};
    if (numbers.size() == matrix.size()) {
      std::ranges::copy(numbers, matrix.begin());
      store(parameter, matrix);
    } else {
      setFloats(name, numbers);
    }
  }
}

const std::shared_ptr<const draw::PixelShader>& Instance::bound(int pass,
                                                                Effect::Shader Effect::Pass::*stage) {
  const bool isChosen = technique_ != nullptr;
  const Effect::Shader& compiled = technique().passes[pass].*stage;
  std::shared_ptr<const draw::PixelShader>& shader = bound_[&compiled];
  if (shader || !compiled.program) return shader;
  auto fresh = std::make_shared<draw::PixelShader>();
  fresh->program = compiled.program;
  fresh->constants = compiled.program->constantsFor(isChosen ? values_ : effect_->defaults);
  fresh->takesFog = compiled.takesFog;
  for (const Effect::Sampler& sampler : compiled.samplers) {
    fresh->samplers.push_back(
        {isChosen ? textures_[sampler.texture] : nullptr, sampler.filter, sampler.isInFirstRegister});
  }
  return shader = std::move(fresh);
}

}  // namespace tamaya::render::effect
