#include "render/effect/instance.hpp"

#include <algorithm>
#include <cmath>

namespace tamaya::render::effect {

Instance::Instance(std::shared_ptr<const Effect> effect)
    : effect_(std::move(effect)), values_(effect_->defaults) {}

bool Instance::setTechnique(std::string_view name) {
  const auto found = std::find_if(effect_->techniques.begin(), effect_->techniques.end(),
                                  [&](const Effect::Technique& technique) { return technique.name == name; });
  technique_ = found != effect_->techniques.end() ? &*found : nullptr;
  shader_ = nullptr;
  return technique_ != nullptr;
}

void Instance::store(const Effect::Parameter& parameter, int offset, float number) {
  const Base base = parameter.type.baseAt(offset);
  if (base == Base::Bool) number = number != 0 ? 1 : 0;
  if (base == Base::Int) number = std::trunc(number);
  values_[parameter.cell + offset] = number;
  shader_ = nullptr;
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
  shader_ = nullptr;
  return true;
}

const std::shared_ptr<const draw::PixelShader>& Instance::shader() {
  const bool isChosen = technique_ != nullptr;
  const Effect::Technique& technique = isChosen ? *technique_ : effect_->techniques.front();
  if (shader_ || !technique.program) return shader_;
  auto fresh = std::make_shared<draw::PixelShader>();
  fresh->program = technique.program;
  fresh->constants = technique.program->constantsFor(isChosen ? values_ : effect_->defaults);
  fresh->takesFog = technique.takesFog;
  for (const Effect::Sampler& sampler : technique.samplers) {
    fresh->samplers.push_back(
        {isChosen ? textures_[sampler.texture] : nullptr, sampler.filter, sampler.isInFirstRegister});
  }
  return shader_ = std::move(fresh);
}

}  // namespace tamaya::render::effect
