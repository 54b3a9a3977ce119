#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "render/effect/error.hpp"
#include "render/effect/pixel_shader.hpp"
#include "render/effect/type.hpp"

namespace tamaya::render::effect {

/// A compiled Direct3D 9 effect file.
struct Effect {
  struct Parameter {
    Type type;
    /// Where its numbers start in `defaults`.
    int cell = 0;
  };

  struct Sampler {
    /// The name of a texture parameter, or empty.
    std::string texture;
    std::optional<draw::Filter> filter;
    bool isInFirstRegister = false;
  };

  /// The pixel stage of a technique's first pass.
  struct Technique {
    std::string name;
    /// Null if there is none.
    std::shared_ptr<const Program> program;
    std::vector<Sampler> samplers;
    bool takesFog = false;
  };

  /// Takes UTF-8, and throws CompileError.
  static std::shared_ptr<const Effect> compile(std::string_view source);

  /// Also finds a part of one, such as `lights[2].color`.
  [[nodiscard]] std::optional<Parameter> parameter(std::string_view name) const;

  std::map<std::string, Parameter, std::less<>> parameters;
  std::vector<float> defaults;
  /// There is at least one.
  std::vector<Technique> techniques;
};

}  // namespace tamaya::render::effect
