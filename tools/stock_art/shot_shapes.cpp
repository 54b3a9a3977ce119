#include "shot_shapes.hpp"

namespace tamaya::stock_art::shots {
namespace {

// Keeps a shot apart from bright backgrounds and from its neighbours in a crowd.
constexpr Colour kShadow = rgb(0x05030f, 0.6);

// Fills a shape with the core colour, shading through the body colour to the rim over `depth` pixels.
void gem(Canvas& canvas, const Shape& shape, double depth, const Look& look) {
  constexpr int kSteps = 12;
  canvas.outlined(shape, look.core, 0.8, kShadow);
  canvas.clipped(shape, [&] {
    for (int step = kSteps; step > 0; --step) {
      const double inward = static_cast<double>(step) / kSteps;
      const Colour colour =
          inward > 0.5 ? mix(look.body, look.core, 2 * inward - 1) : mix(look.rim, look.body, 2 * inward);
      canvas.stroke(shape, 2 * depth * inward, colour);
    }
  });
  canvas.stroke(shape, 0.5, look.rim);
}

void hilt(Canvas& canvas, double top, double bottom, const Look& look) {
  const Shape grip = roundedRectangle(-1.4, top, 2.8, bottom - top, 1.2);
  canvas.outlined(grip, look.body, 0.8, kShadow);
  canvas.outlined(roundedRectangle(-5, top - 1, 10, 2.4, 1.2), mix(look.body, kWhite, 0.35), 0.8, kShadow);
}

// A beam's cross-section. It does not vary along the beam, as lasers stretch it.
void beamOf(Canvas& canvas, const Look& look, Colour left, Colour right) {
  canvas.cover(Paint::linear({-look.half.x, 0}, {look.half.x, 0},
                             {{0.02, fade(left, 0)},
                              {0.16, fade(left, 0.4)},
                              {0.28, left},
                              {0.41, look.core},
                              {0.59, look.core},
                              {0.72, right},
                              {0.84, fade(right, 0.4)},
                              {0.98, fade(right, 0)}}));
}

}  // namespace

void ball(Canvas& canvas, const Look& look) {
  const double radius = look.half.x - 1.2;
  gem(canvas, circle({}, radius), 1 + radius * 0.4, look);
}

void glowingBall(Canvas& canvas, const Look& look) {
  canvas.cover(Paint::radial(
      {}, look.half.x - 0.3,
      {{0.36, look.core}, {0.62, look.body}, {0.8, fade(look.body, 0.5)}, {1, fade(look.body, 0)}}));
}

// Mostly core, so that it still looks like a beam when a laser stretches it.
void rimmedBall(Canvas& canvas, const Look& look) {
  canvas.cover(Paint::radial({}, look.half.x - 0.3, {{0.6, fade(look.body, 0.9)}, {1, fade(look.body, 0)}}));
  const double radius = look.half.x * 0.76;
  gem(canvas, circle({}, radius), 0.8 + radius * 0.3, look);
}

void ringedBall(Canvas& canvas, const Look& look) {
  const Shape ring = circle({}, 7.4);
  canvas.fill(ring, fade(look.body, 0.3));
  canvas.stroke(ring, 3, kShadow);
  canvas.stroke(ring, 1.6, mix(look.body, kWhite, 0.2));
  gem(canvas, circle({}, 4.8), 2.2, look);
}

void bubble(Canvas& canvas, const Look& look) {
  canvas.cover(Paint::radial({}, look.half.x - 0.5,
                             {{0, fade(look.body, 0.12)},
                              {0.45, fade(look.body, 0.3)},
                              {0.7, fade(look.body, 0.9)},
                              {0.8, look.core},
                              {0.86, look.core},
                              {0.92, fade(look.body, 0.6)},
                              {1, fade(look.body, 0)}}));
  const double size = look.half.x / 32;
  canvas.placed({}, {size, size}, 0, [&] {
    canvas.around(
        12, [&] { canvas.fill("M 0 -4 C 3 -11 3 -16 0 -19 C -3 -16 -3 -11 0 -4 Z", fade(look.body, 0.55)); });
    canvas.glow({}, 7, fade(look.core, 0.8));
  });
}

void light(Canvas& canvas, const Look& look) {
  canvas.cover(
      Paint::radial({}, look.half.x - 0.3,
                    {{0.45, fade(look.body, 0.9)}, {0.7, fade(look.body, 0.35)}, {1, fade(look.body, 0)}}));
  canvas.fill(star(4, 12.5, 3.4), fade(mix(look.body, kWhite, 0.6), 0.85));
  canvas.fill(circle({}, 6.8), Paint::radial({}, 6.8, {{0.7, look.core}, {1, look.body}}));
}

void needle(Canvas& canvas, const Look& look) {
  gem(canvas, "M 0 -9 C 2 -4 3.2 0 3.2 3 C 3.2 6 1.5 8 0 9 C -1.5 8 -3.2 6 -3.2 3 C -3.2 0 -2 -4 0 -9 Z", 2.4,
      look);
}

void rice(Canvas& canvas, const Look& look) {
  gem(canvas, ellipse({}, look.half.x - 1.4, look.half.y - 1.2), 0.8 + look.half.x * 0.38, look);
}

void ice(Canvas& canvas, const Look& look) {
  gem(canvas, "M 0 -9 L 4.2 -2 L 3 5 L 0 9 L -3 5 L -4.2 -2 Z", 2.6, look);
  canvas.fill("M 0 -9 L 4.2 -2 L 3 5 L 0 9 Z", fade(look.body, 0.35));
}

void missile(Canvas& canvas, const Look& look) {
  gem(canvas, "M 0 -8.8 C 3 -7 3.6 -4 3.6 0 L 3.6 8.5 L -3.6 8.5 L -3.6 0 C -3.6 -4 -3 -7 0 -8.8 Z", 2.4,
      look);
  canvas.fill(rectangle(-3.6, 4, 7.2, 1.4), look.body);
}

void kunai(Canvas& canvas, const Look& look) {
  const Shape tail = circle({0, 7.2}, 2.1) + line({0, 2}, {0, 5});
  canvas.stroke(tail, 3, kShadow);
  canvas.stroke(tail, 1.5, mix(look.body, kWhite, 0.25));
  gem(canvas, "M 0 -10 L 5 0 L 0 3.6 L -5 0 Z", 2.3, look);
}

void scale(Canvas& canvas, const Look& look) {
  gem(canvas, "M 0 -6.4 C 5 -4.5 7 1 7 6.2 C 4 3 -4 3 -7 6.2 C -7 1 -5 -4.5 0 -6.4 Z", 3.2, look);
}

void bill(Canvas& canvas, const Look& look) {
  canvas.outlined(rectangle(-6, -8, 12, 16), look.core, 0.8, kShadow);
  canvas.fill(rectangle(-5, -7, 10, 14), look.body);
  canvas.fill(star(4, 4, 1.4) + rectangle(-3, -6, 6, 1) + rectangle(-3, 5, 6, 1), look.core);
}

void coin(Canvas& canvas, const Look& look) {
  gem(canvas, circle({}, 7.8), 3.4, look);
  canvas.outlined(rectangle(-1.8, -1.8, 3.6, 3.6), kNight, 1, look.body);
}

void butterfly(Canvas& canvas, const Look& look) {
  const Shape wings = "M 0 0 C 2 -7 8 -13 13.5 -12 C 14.5 -6 11 0 4 1 C 10 2 12 8 9 12.5 C 4 12 1 7 0 0 Z";
  canvas.mirrored([&] {
    canvas.outlined(wings,
                    Paint::radial({}, 17, {{0.2, look.core}, {0.55, look.body}, {1, fade(look.rim, 0.8)}}),
                    0.6, kShadow);
    canvas.stroke(wings, 0.7, mix(look.body, kWhite, 0.55));
    canvas.fill(circle({10, -8}, 1.4) + circle({7, 8}, 1), fade(kWhite, 0.8));
    canvas.stroke("M 0 -5 C 0.5 -8 1.5 -10 3.5 -12", 0.7, mix(look.body, kWhite, 0.6));
  });
  gem(canvas, ellipse({}, 2.6, 6.5), 1.2, look);
}

void fiveTips(Canvas& canvas, const Look& look) {
  const double radius = look.half.x - 0.9;
  gem(canvas, star(5, radius, radius * 0.54), 0.8 + radius * 0.22, look);
}

void sabre(Canvas& canvas, const Look& look) {
  gem(canvas, "M 1.5 -13 C 3 -8 3 -2 2.6 5 L -2.6 5 C -3.4 -2 -2.6 -9 1.5 -13 Z", 1.6, look);
  hilt(canvas, 5.5, 13, look);
}

void dagger(Canvas& canvas, const Look& look) {
  gem(canvas, "M 0 -15 L 3.8 -6 L 2.6 6 L -2.6 6 L -3.8 -6 Z", 2, look);
  hilt(canvas, 6.5, 15, look);
}

void beam(Canvas& canvas, const Look& look) { beamOf(canvas, look, look.body, look.body); }

void rainbowBeam(Canvas& canvas, const Look& look) {
  canvas.fill(
      rectangle(-9, -look.half.y, 18, 2 * look.half.y),
      Paint::linear({0, -look.half.y}, {0, look.half.y},
                    {{0, kVermilion}, {0.25, kGold}, {0.5, rgb(0x30e070)}, {0.75, kAqua}, {1, kViolet}}));
  beamOf(canvas, look, fade(kWhite, 0.2), fade(kWhite, 0.2));
}

void fire(Canvas& canvas, const Look& look) {
  const Shape flame =
      "M 0 -9 C 6 -9 8.6 -4 8.4 0 C 8.2 5 6 8 5.5 12 L 3 9 C 2.5 11 1.5 13 0 15 "
      "C -1 13 -2.5 11 -3 8 L -6 11 C -6 7 -8.2 5 -8.4 0 C -8.6 -4 -6 -9 0 -9 Z";
  const double flicker = look.frame - 1.0;
  canvas.placed({}, {look.frame == 1 ? -1.0 : 1.0, 1}, 9 * flicker, [&] {
    canvas.outlined(
        flame, Paint::radial({0, -1}, 16, {{0.27, look.core}, {0.48, look.body}, {1, fade(look.rim, 0.6)}}),
        0.6, fade(kShadow, 0.6));
  });
}

void tablet(Canvas& canvas, const Look& look) {
  gem(canvas, "M 0 -15 L 5.6 -10 L 4.6 14.6 L -4.6 14.6 L -5.6 -10 Z", 2.4, look);
  for (const double y : {-6.0, 0.0, 6.0}) {
    canvas.stroke(line({-1.6, y}, {1.6, y}) + line({0, y - 1.5}, {0, y + 2}), 0.9, look.rim);
  }
}

void comet(Canvas& canvas, const Look& look) {
  canvas.fill("M 0 -24 C 10 -22 13 -8 12 4 C 10 26 4 46 0 62 C -4 46 -10 26 -12 4 C -13 -8 -10 -22 0 -24 Z",
              Paint::linear({0, -24}, {0, 62},
                            {{0, fade(kAqua, 0.1)}, {0.25, fade(kAqua, 0.55)}, {1, fade(kViolet, 0)}}));
  canvas.placed({0, 4}, {1, 2.6}, 0, [&] { canvas.glow({}, 14, look.core); });
  canvas.fill(circle({}, 9), Paint::radial({}, 9, {{0.6, look.core}, {1, fade(look.core, 0)}}));
}

void pinwheel(Canvas& canvas, const Look& look) {
  const double size = look.half.x / 47;
  canvas.placed({}, {size, size}, 0, [&] {
    canvas.glow({}, 46, look.body);
    canvas.around(8,
                  [&] { gem(canvas, "M 0 -10 C 18 -14 22 -32 8 -43 C 10 -32 2 -24 -9 -20 Z", 3.5, look); });
    gem(canvas, circle({}, 21), 9, look);
  });
}

void cloud(Canvas& canvas, const Look& look) {
  canvas.cover(Paint::radial(
      {}, look.half.x - 0.5,
      {{0.2, kWhite}, {0.5, fade(kWhite, 0.65)}, {0.78, fade(kWhite, 0.18)}, {1, fade(kWhite, 0)}}));
}

}  // namespace tamaya::stock_art::shots
