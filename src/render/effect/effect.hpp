#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "render/effect/error.hpp"
#include "render/effect/pixel_shader.hpp"
#include "render/effect/syntax/preprocessor.hpp"
#include "render/effect/type.hpp"

namespace tamaya::render::effect {

/// The numbers that a vertex shader can read, four of each. The last four belong to an instance.
enum class VertexAttribute {
  Position,
  Color0,
  Texcoord0,
  Normal,
  Color1,
  Texcoord1,
  Texcoord2,
  Texcoord3,
  Missing
};

struct EffectOptions {
  /// Otherwise only the pixel shader of each technique's first pass is compiled.
  bool hasAllStages = false;
  /// Without one, `#include` is an error.
  IncludeReader readInclude{};
};

/// A compiled Direct3D 9 effect file.
struct Effect {
  struct Parameter {
    Type type;
    /// Where its numbers start in `defaults`.
    int cell = 0;
    /// In lower case.
    std::string semantic{};
  };

  struct Sampler {
    /// The name of a texture parameter, or empty.
    std::string texture;
    std::optional<draw::Filter> filter;
    bool isInFirstRegister = false;
  };

  struct Shader {
    /// Null if there is none.
    std::shared_ptr<const Program> program;
    std::vector<Sampler> samplers;
    bool takesFog = false;
  };

  struct Pass {
    Shader pixel;
    /// Varying i of its inputs is component i % 4 of `VertexAttribute` i / 4.
    Shader vertex;
    /// The pixel stage as it runs after the vertex stage.
    Shader linkedPixel;
  };

  struct Technique {
    std::string name;
    /// There is at least one.
    std::vector<Pass> passes;
  };

  /// Takes UTF-8, and throws CompileError.
  static std::shared_ptr<const Effect> compile(std::string_view source, const EffectOptions& options = {});

  /// Also finds a part of one, such as `lights[2].color`.
  [[nodiscard]] std::optional<Parameter> parameter(std::string_view name) const;

  std::map<std::string, Parameter, std::less<>> parameters;
  std::vector<float> defaults;
  /// There is at least one.
  std::vector<Technique> techniques;
};

}  // namespace tamaya::render::effect
