#include "characters.hpp"

#include "sprites.hpp"

namespace tamaya::stock_art {
namespace {

constexpr Colour kInk = rgb(0x1c0c1e);
constexpr Colour kScarlet = rgb(0xe8281e);
constexpr Colour kFur = rgb(0xfffaf0);
constexpr Colour kFurShade = rgb(0xd8c4d8);

// A fin that grows downwards and to the right from the origin.
void drawFin(Canvas& canvas) {
  const Shape fin =
      "M 0 0 C 6 -1 15 3 17.5 11 C 15 10.5 14.5 14.5 11.5 13.5 C 10.5 17 7.5 16 6.5 15 C 3 16 0 9 0 0 Z";
  canvas.outlined(fin,
                  Paint::radial({}, 19, {{0.1, kScarlet}, {0.55, rgb(0xff7a48)}, {1, rgb(0xffe8d8, 0.9)}}),
                  0.45, fade(kInk, 0.7));
  canvas.stroke(
      "M 1 1 C 7 2 12 5 15 10 M 1 1 C 6 4 9 8 11 12.5 M 1 1 C 4 5 6 10 6.5 14 M 0.6 1 C 2 5 2.5 8 3.4 12",
      0.35, fade(kCream, 0.7));
}

void drawFishBody(Canvas& canvas) {
  const Shape body =
      "M 0 -21 C 6 -21 9.6 -13 9.6 -6 C 9.6 2 4.6 7 2 11 L -2 11 C -4.6 7 -9.6 2 -9.6 -6 C -9.6 -13 -6 -21 0 "
      "-21 Z";
  canvas.outlined(body, kFur, 0.6, fade(kInk, 0.85));
  canvas.clipped(body, [&] {
    const Paint red = Paint::radial({0, -8}, 20, {{0, rgb(0xff7030)}, {0.7, kScarlet}});
    canvas.fill(
        "M -6 -22 L 6 -22 C 7 -16 4 -11 0 -11.5 C -4 -10 -7 -16 -6 -22 Z "
        "M 11 -10 C 5 -10 1 -7 3 -2 C 0 2 -5 -3 -10 -3 L -8 12 L 10 12 Z",
        red);
    for (int row = 0; row < 6; ++row) {
      for (int column = -3; column <= 3; ++column) {
        canvas.at({column * 3.2 + (row % 2) * 1.6, row * 2.9 - 9},
                  [&] { canvas.stroke("M -1.6 0 C -1.2 2 1.2 2 1.6 0", 0.28, fade(kGold, 0.75)); });
      }
    }
    canvas.cover(Paint::linear({-10, 0}, {10, 0},
                               {{0, rgb(0x501040, 0.45)},
                                {0.3, fade(kWhite, 0.08)},
                                {0.6, fade(kWhite, 0)},
                                {1, rgb(0x501040, 0.5)}}));
  });
  canvas.fill("M 0 -7 C 1.6 -3 1.4 3 0 8 C -0.8 3 -1 -3 0 -7 Z", fade(kCream, 0.85));
  canvas.mirrored([&] {
    canvas.outlined(ellipse({6.6, -15}, 2.3, 2.6), kCream, 0.45, kInk);
    canvas.fill(ellipse({7, -15.2}, 1.6, 1.9), kInk);
    canvas.fill(circle({6.6, -16}, 0.55), kWhite);
  });
}

// A tail that grows upwards from the origin.
void drawFoxTail(Canvas& canvas) {
  const Shape tail =
      "M 0 0 C -12 -10 -15 -28 -7 -39 C -4 -43 1 -46 1 -53 C 12 -44 15 -30 11 -18 C 9 -10 5 -4 0 0 Z";
  canvas.outlined(
      tail,
      Paint::linear({}, {0, -53},
                    {{0.1, rgb(0x9a78b0)}, {0.5, kFur}, {0.66, kCream}, {0.8, kGold}, {1, kVermilion}}),
      0.6, rgb(0x502038, 0.9));
  canvas.stroke("M -4 -16 C -7 -24 -6 -31 -3 -36 M 4 -15 C 7 -22 8 -30 5 -38", 0.5, rgb(0xc09078, 0.6));
}

void drawFireworkCrest(Canvas& canvas, Point centre, double radius, Colour colour) {
  canvas.at(centre, [&] {
    canvas.around(10, [&] {
      canvas.stroke(line({0, radius * 0.3}, {0, radius * 0.7}), 0.5, colour);
      canvas.fill(circle({0, radius}, 0.5), colour);
    });
  });
}

void drawYukata(Canvas& canvas, double sway) {
  const Paint cloth = Paint::linear({0, -8}, {0, 34}, {{0, rgb(0x4658d8)}, {1, rgb(0x24206e)}});
  canvas.mirrored([&] {
    canvas.outlined(ellipse({4.4, 34}, 2.6, 3.6), kFur, 0.6, kInk);
    canvas.placed({6, -5}, {1, 1}, -3 * sway, [&] {
      canvas.outlined(circle({17.5, 6.5}, 2.6), kFur, 0.6, kInk);
      canvas.outlined("M 0 0 C 6 0 11 2 16.5 3 C 17 11 19 18 16 24 C 10 25 5 20 1 12 Z", cloth, 0.6, kInk);
      canvas.stroke("M 16 3.6 C 16.5 11 18.4 18 15.6 23.4", 1.3, kVermilion);
      drawFireworkCrest(canvas, {10, 14}, 4.4, kGold);
    });
  });
  canvas.outlined("M -7 -6 L 7 -6 C 8 6 9 18 13 31 C 5 34 -5 34 -13 31 C -9 18 -8 6 -7 -6 Z", cloth, 0.6,
                  kInk);
  canvas.stroke("M 3 13 C 4 20 3 27 1 32.6", 0.6, fade(kInk, 0.7));
  drawFireworkCrest(canvas, {-4.6, 24}, 4.8, kRose);
  drawFireworkCrest(canvas, {7.4, 26}, 2.8, kAqua);
  canvas.stroke("M -4.6 -5 L 0 2 M 4.6 -5 L -2.4 6", 1.7, kCream);
  canvas.outlined(roundedRectangle(-8.4, 6, 16.8, 6.6, 1), kVermilion, 0.5, kInk);
  canvas.stroke(line({-8, 9.3}, {8, 9.3}), 0.9, kGold);
  canvas.outlined(circle({0, 9.6}, 1.8), kGold, 0.4, kInk);
}

void drawFoxHead(Canvas& canvas) {
  canvas.mirrored([&] {
    canvas.outlined("M 3 -9 C 5 -16 9 -22 13.5 -24.5 C 16 -18 15.5 -10 13 -3 Z", kFur, 0.6, kInk);
    canvas.fill("M 6.6 -9 C 8 -14 10 -18 12.6 -20.4 C 13.8 -16 13.4 -11 12 -6 Z", kScarlet);
  });
  canvas.outlined(
      "M 0 -12 C 8 -12 13 -8 14 -1 L 17.5 3.4 L 14 4 L 15 7 C 10 8.5 5 11 0 13 "
      "C -5 11 -10 8.5 -15 7 L -14 4 L -17.5 3.4 L -14 -1 C -13 -8 -8 -12 0 -12 Z",
      Paint::radial({0, -2}, 19, {{0.55, kFur}, {1, kFurShade}}), 0.6, kInk);
  canvas.mirrored([&] {
    canvas.fill("M 2.6 2.4 C 4 -3 8 -4 12.4 -4.4 C 11 -1 9 0 2.6 2.4 Z", kScarlet);
    canvas.stroke("M 3.2 2.2 C 5 -1.2 8 -1.8 10.6 -0.8", 1.2, kInk);
    canvas.stroke("M 8.4 3.6 L 12.6 2.6 M 7.6 6 L 11.6 5.6", 0.9, kScarlet);
    canvas.fill(ellipse({4.6, -6}, 1.3, 0.9), kScarlet);
    canvas.stroke("M 0 8.2 C 0.6 10 2.6 9.8 3.6 8.4", 0.55, kInk);
  });
  canvas.fill("M 0 -11 C 2.2 -8 2 -5.6 0 -4 C -2 -5.6 -2.2 -8 0 -11 Z", kGold);
  canvas.fill("M -1.6 6.2 L 1.6 6.2 L 0 8.2 Z", kInk);
}

// Centred on the origin. The motion repeats every 360 degrees of `phase`.
void drawFox(Canvas& canvas, double phase) {
  for (const double spread : {112.0, 74.0, 36.0}) {
    canvas.mirrored([&] {
      canvas.placed({2, 14}, {0.92, 0.96}, spread + 5 * sinDegrees(phase - spread),
                    [&] { drawFoxTail(canvas); });
    });
  }
  drawYukata(canvas, sinDegrees(phase));
  canvas.placed({0, -16}, {1, 1}, 2 * cosDegrees(phase), [&] { drawFoxHead(canvas); });
}

}  // namespace

void drawGoldfish(Canvas& canvas, double sway) {
  canvas.mirrored([&] { canvas.placed({7.5, -9}, {0.55, 0.5}, -12 + 9 * sway, [&] { drawFin(canvas); }); });
  canvas.placed({0, 8}, {1, 1}, 11 * sway, [&] {
    canvas.placed({}, {0.86, 0.86}, 42, [&] { drawFin(canvas); });
    canvas.mirrored([&] { drawFin(canvas); });
  });
  drawFishBody(canvas);
}

void drawPaperCrane(Canvas& canvas, double sway) {
  const Paint paper = Paint::linear({}, {24, 0}, {{0.2, kFur}, {0.62, kCream}, {0.64, kScarlet}});
  canvas.outlined("M 0 25 L -3.4 4 L 3.4 4 Z", kFur, 0.5, kInk);
  canvas.fill("M 0 25 L 0 4 L 3.4 4 Z", kFurShade);
  canvas.mirrored([&] {
    canvas.placed({}, {0.92 + 0.08 * sway, 1}, 4 * sway, [&] {
      canvas.outlined("M 2 -8 L 11 -9.5 L 24 3 L 10 9 L 2 7 Z", paper, 0.5, kInk);
      canvas.fill("M 2 0 L 24 3 L 10 9 L 2 7 Z", rgb(0x603070, 0.22));
      canvas.stroke("M 2 0 L 24 3 M 11 -9.5 L 8 0.8 L 10 9", 0.3, fade(kInk, 0.5));
      canvas.at({12, -3}, [&] { canvas.fill(star(5, 2.2, 1.1), kGold); });
    });
  });
  canvas.outlined("M 0 -21 L 3.2 -4 L -3.2 -4 Z", kFur, 0.5, kInk);
  canvas.fill("M 0 -21 L 3.2 -4 L 0 -4 Z", kFurShade);
  canvas.outlined("M 0 -26 L 2.3 -19 L 0 -16.5 L -2.3 -19 Z", kScarlet, 0.5, kInk);
  canvas.outlined("M 0 -9 L 5.6 0 L 0 9 L -5.6 0 Z", kFur, 0.5, kInk);
  canvas.fill("M 0 -9 L 5.6 0 L 0 9 Z M -5.6 0 L 5.6 0 L 0 9 Z", rgb(0x603070, 0.2));
}

void drawFirefly(Canvas& canvas, double sway) {
  constexpr Colour kLamp = rgb(0xd8ff58);
  constexpr Colour kShell = rgb(0x2c2a58);
  constexpr Colour kSheen = rgb(0xa8b0f0);
  canvas.glow({0, 11}, 16, fade(kLamp, 0.85 + 0.15 * sway));
  canvas.outlined(ellipse({0, 6}, 5.6, 13),
                  Paint::radial({0, 12}, 14, {{0.1, kWhite}, {0.5, kLamp}, {1, kShell}}), 0.5, kInk);
  canvas.stroke("M -5 4 C -2 6 2 6 5 4 M -5 9 C -2 11 2 11 5 9", 0.4, fade(kInk, 0.5));
  canvas.mirrored([&] {
    canvas.placed({2, -6}, {1, 1}, -38 + 10 * sway, [&] {
      canvas.outlined(ellipse({0, 12}, 4.6, 12), rgb(0xd0f0ff, 0.6), 0.3, fade(kWhite, 0.5));
      canvas.stroke("M 0 1 L 0 22 M 0 6 L 2.6 17 M 0 6 L -2.6 17", 0.25, fade(kShell, 0.6));
    });
    canvas.placed({2, -8}, {1, 1}, -76 + 3 * sway, [&] {
      canvas.outlined("M 0 0 C 6 2 6 14 0 20 C -3 14 -3 4 0 0 Z",
                      Paint::linear({-3, 0}, {5, 0}, {{0, kShell}, {1, rgb(0x6868c0)}}), 0.5, kSheen);
    });
    canvas.stroke("M 1.4 -18 C 2 -23 6 -25.5 10 -24", 0.8, kSheen);
  });
  canvas.outlined(ellipse({0, -16}, 4, 3.4), kShell, 0.5, kSheen);
  canvas.mirrored([&] { canvas.fill(circle({2.5, -17}, 1.2), kCream); });
  canvas.outlined("M 0 -14.6 C 5 -14.6 6.4 -10 6 -6 C 2 -4.6 -2 -4.6 -6 -6 C -6.4 -10 -5 -14.6 0 -14.6 Z",
                  kVermilion, 0.5, kInk);
  canvas.fill("M 0 -14 L 2 -9.6 L 0 -5.4 L -2 -9.6 Z", kInk);
}

Canvas playerSheet(PlayerPainter painter) {
  Canvas sheet(256, 256);
  double y = 32.5;
  for (const double lean : {0, 14, -14}) {
    for (int frame = 0; frame < 4; ++frame) {
      sheet.placed({25.0 + 48 * frame, y}, {0.94, 0.94}, lean,
                   [&] { painter(sheet, sinDegrees(90 * frame)); });
    }
    y += 64;
  }
  sheet.draw(burst(kVermilion), {192, 0});
  return sheet;
}

Canvas playerCutIn(PlayerPainter painter) {
  Canvas canvas(256, 256);
  canvas.placed({128, 128}, {4.5, 4.5}, 16, [&] { painter(canvas, 0.7); });
  return canvas;
}

Canvas smallFoxSheet() {
  Canvas sheet(256, 64);
  double x = 32;
  for (const double lean : {0, 0, -12, 12}) {
    sheet.placed({x, 34}, {0.57, 0.62}, lean, [&] { drawFox(sheet, 2 * x); });
    x += 64;
  }
  return sheet;
}

Canvas foxSheet() {
  Canvas sheet(512, 256);
  for (int row = 0; row < 2; ++row) {
    for (int column = 0; column < 4; ++column) {
      sheet.at({64.0 + 128 * column, 64.0 + 128 * row}, [&] { drawFox(sheet, 45 * (4 * row + column)); });
    }
  }
  return sheet;
}

Canvas foxPortrait() {
  Canvas canvas(512, 512);
  canvas.placed({256, 256}, {3.8, 3.8}, -6, [&] { drawFox(canvas, 60); });
  return canvas;
}

}  // namespace tamaya::stock_art
