#pragma once

#include <array>
#include <map>
#include <memory>

#include "render/effect/pixel_shader.hpp"
#include "render/gl/program.hpp"

namespace tamaya::render::gl {

/// The GPU's programs for effects, each for as long as its effect lives.
class Effects {
 public:
  Effects();
  Effects(const Effects&) = delete;
  Effects& operator=(const Effects&) = delete;
  ~Effects();

  const Program& program(const draw::PixelShader& shader, Variant variant);
  void dropDead();

  /// Overrides the texture's own filter, as two samplers may read one texture differently.
  void bindSampler(GLuint unit, draw::Filter filter) const;

 private:
  std::map<std::weak_ptr<const effect::Program>, std::map<Variant, Program>, std::owner_less<>> programs_;
  /// By `draw::Filter`.
  std::array<GLuint, 2> samplers_{};
};

}  // namespace tamaya::render::gl
