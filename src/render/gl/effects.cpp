#include "render/gl/effects.hpp"

namespace tamaya::render::gl {

Effects::Effects() {
  glGenSamplers(samplers_.size(), samplers_.data());
  for (const GLenum name : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER}) {
    glSamplerParameteri(samplers_[0], name, GL_NEAREST);
    glSamplerParameteri(samplers_[1], name, GL_LINEAR);
  }
}

Effects::~Effects() { glDeleteSamplers(samplers_.size(), samplers_.data()); }

const Program& Effects::program(const draw::PixelShader& shader, Variant variant) {
  return programs_[shader.program].try_emplace(variant, variant, shader.program.get()).first->second;
}

void Effects::dropDead() {
  std::erase_if(programs_, [](const auto& entry) { return entry.first.expired(); });
}

void Effects::bindSampler(GLuint unit, draw::Filter filter) const {
  glBindSampler(unit, samplers_[static_cast<std::size_t>(filter)]);
}

}  // namespace tamaya::render::gl
