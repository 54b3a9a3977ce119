#pragma once

#include <tamaya/draw/curve.hpp>
#include <tamaya/draw/particles/particle.hpp>
#include <tamaya/draw/texture.hpp>

#include <vector>

namespace tamaya::draw {

enum class ParticleShape {
  Point,   ///< One pixel.
  Circle,  ///< A disc, or a dot at size zero.
  Sprite,  ///< The texture, `size` wide; a square if there is none.
  Trail,   ///< A ribbon through past positions. Needs ParticleOptions::trailLength.
};

enum class ParticleOrder { NewestOnTop, OldestOnTop, NearestOnTop };

/// How particles look. Curves run over each one's life, and multiply its own size and colour.
struct ParticleStyle {
  ParticleShape shape = ParticleShape::Circle;
  Curve<float> size = 1;
  Gradient color = kWhite;

  TexturePtr texture = nullptr;
  /// Parts of the texture, in texels, shown in turn. With none, the whole texture.
  std::vector<Box> frames{};
  /// How many times the frames play in a life. 0 holds the first.
  float frameCycles = 1;
  bool randomFirstFrame = false;
  /// Factors on a sprite's width and height.
  Vec2 stretch{1, 1};
  /// Turns the sprite's x axis along the velocity, on top of its rotation.
  bool faceVelocity = false;

  /// From a trail's head to its tail.
  Curve<float> trailWidth = {1, 0};
  Gradient trailColor = {kWhite, fade(kWhite, 0)};

  ParticleOrder order = ParticleOrder::NewestOnTop;
  Layers layers = kAllLayers;
};

}  // namespace tamaya::draw
