#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "api/parameters.hpp"
#include "render/effect/instance.hpp"

namespace tamaya::api {

// Every world::Shader is one of these.
class ScriptShader : public world::Shader, public render::effect::Instance {
 public:
  using Instance::Instance;

  int passCount() const override { return Instance::passCount(); }
  std::shared_ptr<const draw::PixelShader> snapshot(int pass) override { return shader(pass); }
  void setScreen(const draw::TexturePtr& screen) override;
  bool shade(int pass, const draw::WorldState& space, std::span<const draw::WorldVertex> vertices,
             std::span<const world::Particle> particles, world::ShadedVertices& result) override;

  // Remembers what a script has given a parameter, if the effect has that.
  void note(const std::string& name, std::span<const float> numbers);

  // By parameter. The pictures stay loaded while they are set.
  std::map<std::string, assets::PicturePtr> pictures;
  std::map<std::string, std::vector<float>> given;
};

// Each file is compiled once. Both throw Error for a fault in the effect.
std::shared_ptr<const render::effect::Effect> loadEffect(Script& script, const std::string& path);
// `path` names it in messages, and is where its includes start from.
std::shared_ptr<const render::effect::Effect> compileEffect(Session& session, const std::string& path,
                                                            const std::string& source);

std::vector<float> numbersOf(const Value& array);

}  // namespace tamaya::api

// The shader of an object. A call on an object without one is skipped.
template <>
struct tamaya::script::Parameter<tamaya::api::ScriptShader> {
  static api::ScriptShader* from(api::Script& script, const Value& id) {
    const auto* object = script.objects.find<world::RenderObject>(id.toInt());
    return object != nullptr ? static_cast<api::ScriptShader*>(object->shader.get()) : nullptr;
  }
};
