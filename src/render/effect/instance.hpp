#pragma once

#include <array>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "render/effect/effect.hpp"

namespace tamaya::render::effect {

/// An effect with a technique and values for its parameters.
///
/// As in D3DX, a setter does nothing unless there is a parameter of that name which takes such a value.
class Instance {
 public:
  /// Row by row.
  using Matrix = std::array<float, 16>;

  explicit Instance(std::shared_ptr<const Effect> effect);

  /// False if there is none of that name. Until one is chosen, the first runs on the defaults alone,
  /// because ph3 hands over no parameters then.
  bool setTechnique(std::string_view name);

  void setFloat(std::string_view name, float number);
  void setFloats(std::string_view name, std::span<const float> numbers);
  void setVector(std::string_view name, const std::array<float, 4>& vector);
  /// A smaller matrix takes the top left.
  void setMatrix(std::string_view name, const Matrix& matrix);
  void setMatrices(std::string_view name, std::span<const Matrix> matrices);
  /// Returns whether the effect has such a texture.
  bool setTexture(std::string_view name, draw::TexturePtr texture);

  /// Sets the parameters that have a semantic, given in lower case. Sixteen numbers are a matrix.
  void setBySemantic(std::string_view semantic, std::span<const float> numbers);

  [[nodiscard]] const std::shared_ptr<const Effect>& effect() const { return effect_; }
  [[nodiscard]] bool hasTechnique() const { return technique_ != nullptr; }
  [[nodiscard]] int passCount() const { return static_cast<int>(technique().passes.size()); }

  // What to draw with now. Each is the same pointer until something changes, so that draws batch, and is
  // null if the pass has no such stage.
  const std::shared_ptr<const draw::PixelShader>& shader(int pass = 0) {
    return bound(pass, &Effect::Pass::pixel);
  }
  const std::shared_ptr<const draw::PixelShader>& vertexShader(int pass) {
    return bound(pass, &Effect::Pass::vertex);
  }
  const std::shared_ptr<const draw::PixelShader>& linkedShader(int pass) {
    return bound(pass, &Effect::Pass::linkedPixel);
  }

 private:
  [[nodiscard]] const Effect::Technique& technique() const {
    return technique_ != nullptr ? *technique_ : effect_->techniques.front();
  }
  const std::shared_ptr<const draw::PixelShader>& bound(int pass, Effect::Shader Effect::Pass::*stage);
  void store(const Effect::Parameter& parameter, int offset, float number);
  void store(const Effect::Parameter& parameter, const Matrix& matrix);

  std::shared_ptr<const Effect> effect_;
  const Effect::Technique* technique_ = nullptr;
  std::vector<float> values_;
  std::map<std::string, draw::TexturePtr> textures_;
  /// Empty after a change.
  std::map<const Effect::Shader*, std::shared_ptr<const draw::PixelShader>> bound_;
};

}  // namespace tamaya::render::effect
