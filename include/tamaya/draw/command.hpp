#pragma once

#include <tamaya/draw/color.hpp>
#include <tamaya/draw/instances.hpp>
#include <tamaya/draw/render_state.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>

namespace tamaya::draw {

/// A world vertex after its matrices, light and fog, before clipping and the division by w.
struct ClipVertex {
  Vec4 position{};
  Color color{};
  Vec2 uv{};
  float visibility = 1;  ///< 1 is clear of fog, 0 is lost in it.
};

/// One step of a `DrawList`, as a renderer reads it.
struct Command {
  enum class Kind : std::uint8_t { ClearColor, ClearDepth, Points, Lines, Triangles, Sprites, Circles };

  Kind kind = Kind::ClearColor;
  RenderState state{};
  /// A range of the list's sprites, of its circles, or for other primitives of its indices.
  std::size_t first = 0;
  std::size_t count = 0;
  /// The indices refer to the list's clip vertices, not to its screen vertices.
  bool inClipSpace = false;
  std::optional<Color> fogColor = std::nullopt;
  Edge edge = Edge::Crisp;
  Color clearColor{};
  float clearDepth = 1;
  /// How many varyings each clip vertex has. Those of vertex i start at `varyingOrigin + i * varyingCount`.
  std::ptrdiff_t varyingCount = 0;
  std::ptrdiff_t varyingOrigin = 0;
};

}  // namespace tamaya::draw
