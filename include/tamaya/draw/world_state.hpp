#pragma once

#include <tamaya/draw/color.hpp>
#include <tamaya/draw/matrix.hpp>

#include <optional>

namespace tamaya::draw {

/// Mixes in `color` between two depths in view space, linearly, as computed for each vertex.
struct Fog {
  float start = 0;
  float end = 1;
  Color color = kBlack;
};

/// How much red, green and blue a surface gives back, from 0 to 1.
struct Material {
  Vec3 diffuse{1, 1, 1};
  Vec3 ambient{1, 1, 1};
  Vec3 emissive{};
  Vec3 specular{};
  float shininess = 0;  ///< The higher, the smaller its highlights.
};

/// Ambient light and one distant light. A vertex's colour is multiplied by
/// emissive + ambient * `ambient` + diffuse * `color` * max(0, normal . -`direction`).
struct Lighting {
  Vec3 direction{0, 0, 1};  ///< The way the light travels, in world space.
  Vec3 color{1, 1, 1};
  Vec3 ambient{};
  Material material{};
  /// The colour of the light's highlights, which add to the factor above.
  Vec3 highlight{};
};

/// Takes world vertices to the screen. What lies outside the projection's volume is clipped.
struct WorldState {
  Mat4 world{};
  Mat4 view{};
  Mat4 projection{};
  std::optional<Lighting> lighting = std::nullopt;
  std::optional<Fog> fog = std::nullopt;
};

}  // namespace tamaya::draw
