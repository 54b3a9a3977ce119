#include <tamaya/draw/style.hpp>

namespace tamaya::draw {
namespace {

constexpr int kRampSide = 256;

/// Sends 0 and 1 to the centres of the first and last texels, where the end colours are pure.
constexpr Transform kOntoTexelCenters = Transform::scaling({1 - 1.0F / kRampSide, 1 - 1.0F / kRampSide}) *
                                        Transform::translation({0.5F / kRampSide, 0.5F / kRampSide});

float shareOf(int texel) { return static_cast<float>(texel) / (kRampSide - 1); }

Image ramp(const Gradient& colors) {
  Image image(kRampSide, 1);
  for (int x = 0; x < kRampSide; ++x) {
    image(x, 0) = colors(shareOf(x));
  }
  return image;
}

Paint textured(TexturePtr texture, const Transform& unitSquare, const Transform& inset, Wrap wrap) {
  Paint paint;
  paint.texture = std::move(texture);
  paint.toUv = unitSquare.inverse() * inset;
  paint.wrap = wrap;
  return paint;
}

Transform unitSquareOnto(Box box) {
  return Transform::scaling(box.size()) * Transform::translation(box.corner());
}

}  // namespace

Paint Paint::linear(Vec2 from, Vec2 to, const Gradient& colors) {
  if (from == to) {
    return colors(1);
  }
  return textured(Texture::create(ramp(colors)), {to - from, perpendicular(to - from), from},
                  kOntoTexelCenters, Wrap::Clamp);
}

Paint Paint::radial(Vec2 center, float radius, const Gradient& colors) {
  if (!(radius > 0)) {
    return colors(1);
  }
  const Image line = ramp(colors);
  Image image(kRampSide, kRampSide);
  for (int y = 0; y < kRampSide; ++y) {
    for (int x = 0; x < kRampSide; ++x) {
      const float distance = length({2 * shareOf(x) - 1, 2 * shareOf(y) - 1});
      image(x, y) = line(toChannel(distance * 255), 0);
    }
  }
  return textured(Texture::create(std::move(image)),
                  unitSquareOnto(Box::around(center, {2 * radius, 2 * radius})), kOntoTexelCenters,
                  Wrap::Clamp);
}

Paint Paint::pattern(TexturePtr texture, Box tile) {
  return textured(std::move(texture), unitSquareOnto(tile), {}, Wrap::Repeat);
}

}  // namespace tamaya::draw
