#pragma once

#include <string>

#include "render/effect/program.hpp"

namespace tamaya::render::effect {

/// The function `vec4 effect(vec4 color, vec2 uv)` for GLSL 3.30 and GLSL ES 3.00. It reads the uniforms
/// `vec4 constants[]`, which hold the program's first `uniformCount`, and `sampler2D image0` and on.
std::string toGlsl(const Program& program);

}  // namespace tamaya::render::effect
