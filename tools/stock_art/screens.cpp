#include "screens.hpp"

#include <algorithm>

#include "lettering.hpp"
#include "scenery.hpp"

namespace tamaya::stock_art {
namespace {

constexpr int kWidth = 640;
constexpr int kHeight = 480;

Canvas riverside(int width, int horizon, double pagodaX, const std::vector<Firework>& fireworks) {
  Canvas canvas(width, kHeight);
  drawSky(canvas, horizon);
  Canvas lights(width, kHeight);
  for (const Firework& firework : fireworks) {
    drawFirework(lights, firework);
  }
  lights.bloom(5, 0.55);
  canvas.adding([&] { canvas.draw(lights); });
  drawHills(canvas, horizon, 62, 40, rgb(0x221a4c));
  drawHills(canvas, horizon, 34, 200, rgb(0x120f32));
  drawTown(canvas, horizon, pagodaX);
  drawWater(canvas, horizon);
  return canvas;
}

// Lanterns that are nearer, and so larger, the further they lie below the horizon.
void floatLanterns(Canvas& canvas, double horizon, const std::vector<Point>& places) {
  for (const Point place : places) {
    const double size = 0.12 + (place.y - horizon) / 110;
    canvas.placed(place, {size, size}, 0, [&] { drawFloatingLantern(canvas); });
  }
}

void drawLogo(Canvas& canvas, Point top, double size) {
  Canvas logo(canvas.width(), canvas.height());
  logo.placed(top, {size, size}, 0, [&] {
    logo.at({-50, 0}, [&] {
      drawKanji(logo, Paint::linear({}, {0, 210}, {{0, kWhite}, {0.4, kCream}, {1, kGold}}));
    });
    logo.at({0, 236}, [&] { drawWordmark(logo, kCream); });
  });
  Canvas shadow = logo.blurred(6);
  shadow.shade([&](int x, int y) { return fade(kNight, shadow.pixel(x, y).alpha); });
  canvas.draw(shadow);
  canvas.draw(shadow);
  canvas.draw(logo);
}

}  // namespace

Canvas titleScreen() {
  constexpr int kHorizon = 372;
  Canvas canvas = riverside(kWidth, kHorizon, 96,
                            {{{292, 150}, 124, kAqua, kGold},
                             {{116, 108}, 72, kGold, kRose},
                             {{424, 258}, 52, kRose, kAqua},
                             {{176, 256}, 40, kCream, kViolet, 0.3}});
  floatLanterns(canvas, kHorizon,
                {{250, 384}, {420, 390}, {150, 398}, {500, 408}, {340, 416}, {70, 436}, {580, 448}});
  drawLogo(canvas, {548, 48}, 0.92);
  return canvas;
}

Canvas scriptSelectScreen() {
  constexpr int kHorizon = 404;
  Canvas canvas = riverside(
      kWidth, kHorizon, 560,
      {{{520, 130}, 112, kAqua, kGold}, {{404, 282}, 54, kGold, kRose}, {{604, 286}, 38, kCream, kViolet}});
  floatLanterns(canvas, kHorizon, {{300, 414}, {470, 422}, {150, 428}, {380, 444}, {590, 452}});
  // Text lies over it, above all on the left.
  canvas.cover(Paint::linear({}, {kWidth, 0}, {{0, fade(kNight, 0.66)}, {1, fade(kNight, 0.42)}}));
  return canvas;
}

Canvas stageFrame() {
  constexpr int kPanelLeft = 416;
  constexpr int kHorizon = 432;
  Canvas panel = riverside(kWidth - kPanelLeft, kHorizon, 34,
                           {{{92, 318}, 60, kAqua, kGold}, {{38, 276}, 25, kGold, kRose}});
  floatLanterns(panel, kHorizon, {{120, 441}, {62, 452}});
  drawLogo(panel, {180, 270}, 0.46);

  Canvas waves(kWidth, kHeight);
  drawWaves(waves, 16, rgb(0x0e1238), rgb(0x35418e));
  waves.shade([&](int x, int y) {
    const double underPanel = std::clamp((x - kPanelLeft) / 24.0, 0.0, 1.0);
    return fade(waves.pixel(x, y), 1 - underPanel * std::min(1.0, 0.72 + y / 800.0));
  });

  Canvas canvas(kWidth, kHeight);
  canvas.draw(panel, {kPanelLeft, 0});
  canvas.draw(waves);
  canvas.stroke(rectangle(32, 16, 384, 448), 12, fade(kNight, 0.85));
  canvas.stroke(rectangle(27.5, 11.5, 393, 457), 1, fade(kGold, 0.35));
  canvas.fill(rectangle(31, 15, 386, 450),
              Paint::linear({}, {kPanelLeft, kHeight}, {{0, kGold}, {0.5, rgb(0x9a6a30)}, {1, kGold}}));
  canvas.fill(rectangle(32, 16, 384, 448), kBlack);
  return canvas;
}

Canvas playerPortrait(PlayerPainter painter) {
  Canvas canvas(kWidth, kHeight);
  canvas.at({440, 240}, [&] {
    canvas.glow({}, 200, fade(kAqua, 0.3));
    for (const double radius : {96.0, 136.0, 164.0, 182.0}) {
      canvas.stroke(circle({}, radius), 1.5, fade(kAqua, 0.8 - radius / 280));
    }
    canvas.placed({6, -16}, {6.4, 6.4}, 24, [&] { painter(canvas, 0.7); });
  });
  return canvas;
}

}  // namespace tamaya::stock_art
