// Every shape, smooth on the left and crisp on the right.

#include "example.hpp"

using namespace tamaya;

namespace {

constexpr Color kCoral = hex(0xFF6F61);
constexpr Color kGold = hex(0xFFC845);
constexpr Color kMint = hex(0x4ED6A7);
constexpr Color kSky = hex(0x4FA8FF);

void drawRound(Painter& painter) {
  painter.circle({50, 50}, 34, kCoral);
  painter.circle({130, 50}, 32, Stroke{kGold, 4});
  painter.circle({130, 50}, 0, kWhite);
  painter.ellipse({210, 50}, {36, 20}, {kSky, Stroke{kWhite, 2}});
  painter.ring({290, 50}, 18, 34, degrees(-200), degrees(60), kMint);
  painter.sector({370, 50}, 34, degrees(30), degrees(330), kGold);
}

void drawStraight(Painter& painter) {
  painter.rectangle({16, 106, 68, 56}, Paint::linear({16, 0}, {84, 0}, {kCoral, kGold, kMint}));
  painter.roundedRectangle({96, 106, 68, 56}, 14, Stroke{.paint = kSky, .width = 3, .dash = 9, .gap = 5});
  painter.regularPolygon({210, 134}, 34, 6, Paint::radial({210, 134}, 34, {kWhite, kSky}));
  painter.star({290, 136}, 14, 36, 5, {kCoral, Stroke{kWhite, 2}});
  painter.polygon(
      {{338, 104}, {402, 104}, {402, 164}, {354, 164}, {354, 150}, {386, 148}, {384, 120}, {340, 132}},
      kMint);
}

void drawLines(Painter& painter) {
  const auto zigzag = [&](float x, Join join, Cap cap) {
    const auto scope = painter.save();
    painter.translate({x, 196});
    painter.polyline({{0, 52}, {22, 6}, {48, 52}, {70, 14}}, {fade(kGold, 0.7F), 14, join, cap});
  };
  zigzag(22, Join::Miter, Cap::Butt);
  zigzag(128, Join::Bevel, Cap::Square);
  zigzag(234, Join::Round, Cap::Round);
  painter.arc({370, 226}, 30, degrees(120), degrees(420), {kSky, 7, Join::Round, Cap::Round});
}

void drawCurves(Painter& painter) {
  painter.spline({{16, 330}, {44, 288}, {76, 336}, {112, 292}, {132, 326}}, {kMint, 3});
  painter.bezier({150, 336}, {170, 250}, {230, 380}, {250, 288},
                 {.paint = kWhite, .width = 4, .cap = Cap::Round, .gap = 8});
  Trail wave(60);
  for (int step = 0; step < 60; ++step) {
    wave.add({270 + 2.2F * step, 312 + 18 * std::sin(step / 7.0F)});
  }
  painter.ribbon(wave.points(), {.width = {20, 0}, .color = {kGold, kCoral, fade(kCoral, 0)}});
}

}  // namespace

int main(int argc, char** argv) {
  return runExample(argc, argv, {"Shapes", 840, 356}, 0, [](Canvas& canvas, int) {
    canvas.clear(hex(0x161A26));
    const auto scope = canvas.save();
    for (const Edge edge : {Edge::Smooth, Edge::Crisp}) {
      canvas.setEdge(edge);
      drawRound(canvas);
      drawStraight(canvas);
      drawLines(canvas);
      drawCurves(canvas);
      canvas.translate({420, 0});
    }
  });
}
