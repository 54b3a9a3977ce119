#include "lettering.hpp"

#include <array>

namespace tamaya::stock_art {
namespace {

// A parabola whose width swells and thins as a brush is pressed and lifted.
struct BrushStroke {
  Point start;
  Point pull;
  Point end;
  double startWidth = 0;
  double middleWidth = 0;
  double endWidth = 0;
};

template <typename Value>
Value parabola(Value start, Value pull, Value end, double along) {
  return start * ((1 - along) * (1 - along)) + pull * (2 * along * (1 - along)) + end * (along * along);
}

Shape brush(const std::vector<BrushStroke>& strokes) {
  constexpr int kDabs = 90;
  Shape shape;
  for (const BrushStroke& stroke : strokes) {
    for (int dab = 0; dab <= kDabs; ++dab) {
      const double along = static_cast<double>(dab) / kDabs;
      const Point centre = parabola(stroke.start, stroke.pull, stroke.end, along);
      const double half = parabola(stroke.startWidth, stroke.middleWidth, stroke.endWidth, along) / 2;
      // The tip is held at a slant.
      shape += polygon({centre + Point{-half, -half}, centre + Point{half * 0.6, -half * 0.7},
                        centre + Point{half * 1.1, half * 0.8}, centre + Point{-half * 0.5, half * 0.8}});
    }
  }
  return shape;
}

}  // namespace

Canvas digitSheet() {
  const std::array<Shape, 10> digits = {
      "M 0 -12 C 8 -12 11 -7 11 0 C 11 7 8 12 0 12 C -8 12 -11 7 -11 0 C -11 -7 -8 -12 0 -12 Z",
      "M -7 -7 L 2 -12 L 2 12",
      "M -10 -6 C -9 -14 10 -14 10 -5 C 10 2 -6 4 -10 12 L 11 12",
      "M -9 -9 C -4 -14 9 -13 9 -6 C 9 -2 4 -1 -1 -1 C 6 -1 11 1 11 5 C 11 13 -5 14 -10 8",
      "M 5 12 L 5 -12 L -12 5 L 12 5",
      "M 9 -12 L -7 -12 L -9 -1 C -2 -5 11 -4 11 4 C 11 13 -4 14 -10 9",
      "M 7 -12 C -5 -13 -11 -5 -11 4 C -11 15 11 15 11 4 C 11 -5 -7 -6 -11 3",
      "M -10 -12 L 11 -12 C 4 -5 -1 3 -3 12",
      "M 0 -1 C -12 -1 -12 -12 0 -12 C 12 -12 12 -1 0 -1 C -14 -1 -14 12 0 12 C 14 12 14 -1 0 -1",
      "M -7 12 C 5 13 11 5 11 -4 C 11 -15 -11 -15 -11 -4 C -11 5 7 6 11 -3",
  };
  Canvas sheet(512, 64);
  double x = 18;
  for (const Shape& digit : digits) {
    sheet.placed({x, 16}, {1, 0.92}, 0, [&] { sheet.stroke(digit, 4.2, kWhite); });
    x += 36;
  }
  // Digits are drawn at half size or less without mipmaps, where hard edges would flicker.
  sheet = sheet.blurred(1);
  sheet.prepareForAdding();
  return sheet;
}

void drawKanji(Canvas& canvas, const Paint& paint) {
  canvas.fill(brush({{{20, 18}, {50, 16}, {80, 12}, 10, 5, 10},
                     {{49, 18}, {50, 50}, {49, 84}, 10, 8, 9},
                     {{24, 51}, {50, 49}, {74, 46}, 9, 5, 9},
                     {{8, 88}, {50, 83}, {92, 86}, 11, 5, 13},
                     {{68, 60}, {76, 63}, {79, 71}, 4, 10, 11}}),
              paint);
  canvas.at({0, 110}, [&] {
    canvas.fill(brush({{{25, 9}, {52, 7}, {81, 4}, 8, 4, 8},
                       {{82, 5}, {80, 14}, {77, 25}, 9, 7, 6},
                       {{26, 28}, {52, 26}, {78, 24}, 6, 4, 6},
                       {{23, 8}, {26, 66}, {3, 95}, 10, 11, 1},
                       {{37, 42}, {60, 40}, {85, 38}, 7, 4, 8},
                       {{57, 42}, {50, 53}, {40, 61}, 7, 6, 5},
                       {{40, 61}, {60, 60}, {79, 56}, 7, 5, 3},
                       {{72, 48}, {80, 53}, {84, 62}, 3, 7, 9},
                       {{40, 77}, {60, 75}, {79, 74}, 7, 4, 7},
                       {{59, 64}, {60, 78}, {59, 92}, 8, 7, 7},
                       {{26, 95}, {60, 91}, {94, 94}, 9, 4, 11}}),
                paint);
  });
}

void drawWordmark(Canvas& canvas, const Paint& paint) {
  const Shape letterT = "M -6 -7 L 6 -7 M 0 -7 L 0 7";
  const Shape letterA = "M -6.5 7 L 0 -7 L 6.5 7 M -4 2.5 L 4 2.5";
  const Shape letterM = "M -7 7 L -6 -7 L 0 4 L 6 -7 L 7 7";
  const Shape letterY = "M -6 -7 L 0 1 L 6 -7 M 0 1 L 0 7";
  const std::vector<std::pair<double, Shape>> letters = {{-58, letterT}, {-37, letterA}, {-11, letterM},
                                                         {15, letterA},  {36, letterY},  {58, letterA}};
  for (const auto& letter : letters) {
    canvas.at({letter.first, 0}, [&] { canvas.stroke(letter.second, 1.7, paint); });
  }
}

}  // namespace tamaya::stock_art
