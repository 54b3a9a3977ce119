#pragma once

#include <tamaya/draw/geometry.hpp>

#include <cstdint>
#include <memory>
#include <optional>

namespace tamaya::draw {

class Texture;
class PixelShader;

/// How a source colour S (texel times vertex colour) with alpha a meets the destination D.
/// The first nine have the values of Danmakufu's constants. A pixel with a = 0 is never drawn.
/// In the modes marked *, a is the texel's alpha alone, or the vertex's if there is no texture.
enum class Blend : std::uint8_t {
  None,           ///< S *
  Alpha,          ///< S a + D (1 - a)
  AddRgb,         ///< S + D *
  Add,            ///< S a + D
  Multiply,       ///< S D *
  Subtract,       ///< D - S a
  Shadow,         ///< D (1 - S) *
  Invert,         ///< S (1 - D) + D (1 - S)
  Negative,       ///< As `Alpha`, with the texel's red, green and blue inverted
  Premultiplied,  ///< S + D (1 - a): for drawing a transparent render target
};

/// What blending does to the target's alpha channel.
enum class TargetAlpha : std::uint8_t {
  /// It says how much is covered, so an opaque target stays opaque and a transparent one holds a
  /// premultiplied picture. `Multiply`, `Subtract`, `Shadow` and `Invert` leave it alone.
  Coverage,
  /// It follows the colours' equation, as in Direct3D 9 and Danmakufu.
  LikeColor,
  /// It becomes a + D (1 - a) in every mode but `None` and `AddRgb`, and the vertex's alpha counts in all.
  Over,
};

enum class Filter : std::uint8_t { Nearest, Bilinear };
enum class Wrap : std::uint8_t { Repeat, Clamp };

/// The winding, as seen on the screen, of the triangles that are left out.
enum class Cull : std::uint8_t { None, Clockwise, CounterClockwise };

/// All that a draw needs beside its geometry. Name what differs: `{.texture = t, .blend = Blend::Add}`.
struct RenderState {
  std::shared_ptr<const Texture> texture = nullptr;
  Blend blend = Blend::Alpha;
  TargetAlpha targetAlpha = TargetAlpha::Coverage;
  Filter filter = Filter::Bilinear;
  Wrap wrap = Wrap::Repeat;
  Cull cull = Cull::CounterClockwise;
  /// Draws only what is no farther than the target's depth, which has 16 bits.
  bool depthTest = false;
  /// Counts only with `depthTest`.
  bool depthWrite = true;
  /// Nothing is drawn outside it.
  std::optional<Rect> scissor = std::nullopt;
  /// Where world vertices are projected to; by default the whole target. It clips every draw,
  /// but does not move what is already on the screen.
  std::optional<Rect> viewport = std::nullopt;
  /// An effect, which gives S in place of texel times vertex colour. Only the engine makes them.
  std::shared_ptr<const PixelShader> shader = nullptr;

  friend bool operator==(const RenderState&, const RenderState&) = default;
};

}  // namespace tamaya::draw
