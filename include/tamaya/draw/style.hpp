#pragma once

#include <tamaya/draw/colors.hpp>
#include <tamaya/draw/curve.hpp>
#include <tamaya/draw/plane.hpp>
#include <tamaya/draw/render_state.hpp>
#include <tamaya/draw/texture.hpp>

#include <optional>
#include <utility>

namespace tamaya::draw {

/// A colour, a gradient or a picture. A gradient is drawn into a small texture when it is made,
/// so keep one that is used every frame.
struct Paint {
  Color color = kWhite;
  TexturePtr texture = nullptr;
  Transform toUv{};  ///< From the shape's coordinates to the texture's.
  Wrap wrap = Wrap::Clamp;

  Paint() = default;
  Paint(Color solid) : color(solid) {}

  static Paint linear(Vec2 from, Vec2 to, const Gradient& colors);
  static Paint radial(Vec2 center, float radius, const Gradient& colors);
  /// The texture fills `tile`, and repeats beyond it.
  static Paint pattern(TexturePtr texture, Box tile);
};

enum class Join { Miter, Bevel, Round };
enum class Cap { Butt, Square, Round };

/// A line, centred on its path.
struct Stroke {
  Paint paint{};
  float width = 1;
  Join join = Join::Miter;
  Cap cap = Cap::Butt;
  /// A mitre longer than this many widths is bevelled.
  float miterLimit = 4;
  /// The line is dashed if `gap` is above zero. With round caps, a `dash` of zero gives dots.
  float dash = 0;
  float gap = 0;
  float dashOffset = 0;
};

/// How a closed shape is drawn: a colour or Paint fills it, a Stroke outlines it, `{fill, stroke}` does both.
struct Style {
  std::optional<Paint> fill;
  std::optional<Stroke> stroke;

  Style(Color color) : fill(color) {}
  Style(Paint paint) : fill(std::move(paint)) {}
  Style(Stroke outline) : stroke(std::move(outline)) {}
  Style(Paint paint, Stroke outline) : fill(std::move(paint)), stroke(std::move(outline)) {}
};

/// A band along a path. Its curves run from the first point to the last, by distance.
/// By default it tapers and fades.
struct RibbonStyle {
  Curve<float> width = {16, 0};
  Gradient color = {kWhite, fade(kWhite, 0)};
  /// Its x runs along the ribbon, and its y across.
  TexturePtr texture = nullptr;
  /// The distance after which the texture repeats; 0 stretches it once over the whole ribbon.
  float textureLength = 0;
};

}  // namespace tamaya::draw
