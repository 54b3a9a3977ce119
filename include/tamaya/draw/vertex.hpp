#pragma once

#include <tamaya/draw/color.hpp>
#include <tamaya/draw/geometry.hpp>

namespace tamaya::draw {

/// A vertex that is already on the screen (Direct3D's XYZRHW): no matrix or light touches it.
///
/// Positions are in pixels with y downward, and pixel centres lie on whole numbers: pixel (0, 0)
/// reaches from -0.5 to 0.5. Texels meet pixels when a quad's corners lie on halves.
struct Vertex {
  Vec2 position{};
  Color color = kWhite;
  Vec2 uv{};
  float z = 0;    ///< From 0 (near) to 1 (far). Only the depth test reads it.
  float rhw = 1;  ///< 1/w. Where it differs within a primitive, interpolation has perspective.
};

/// A vertex in a left-handed space with y upward (Direct3D's XYZ), which a `WorldState` places.
struct WorldVertex {
  Vec3 position{};
  Color color = kWhite;
  Vec2 uv{};
  Vec3 normal{};  ///< Only lighting reads it.
};

}  // namespace tamaya::draw
