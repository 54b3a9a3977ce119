#include "scenery.hpp"

#include <cmath>

#include "random.hpp"

namespace tamaya::stock_art {
namespace {

constexpr Colour kSilhouette = rgb(0x060718);
constexpr Colour kFlame = rgb(0xff9436);

// One spark's path from the centre, brightening to its tip.
void drawTrail(Canvas& canvas, const Firework& firework, Point reach, Colour root, Colour tip) {
  constexpr int kDabs = 26;
  const double width = 0.55 + firework.radius / 150;
  const auto place = [&](double along) {
    return firework.centre + reach * along + Point{0, firework.droop * firework.radius * std::pow(along, 3)};
  };
  for (int dab = 7; dab < kDabs; ++dab) {
    const double along = static_cast<double>(dab) / kDabs;
    canvas.stroke(line(place(along), place(along + 0.8 / kDabs)), width * (0.3 + 0.8 * along),
                  fade(mix(root, tip, along * along), 0.75 * along * along));
  }
  canvas.glow(place(1), width * 4.5, fade(tip, 0.7));
  canvas.fill(circle(place(1), width * 0.75), mix(tip, kWhite, 0.65));
}

// Sparks spread evenly over a sphere, as a shell throws them.
void drawShell(Canvas& canvas, const Firework& firework, double radius, Colour root, Colour tip) {
  constexpr double kGoldenAngle = 137.508;
  const int sparks = static_cast<int>(12 + radius * 1.3);
  Random random(static_cast<std::uint32_t>(sparks));
  for (int spark = 0; spark < sparks; ++spark) {
    const double depth = (spark + 0.5) / sparks;
    const double reach = radius * std::sqrt(1 - depth * depth) * random.between(0.95, 1.03);
    drawTrail(canvas, firework, polar(reach, spark * kGoldenAngle), root, tip);
  }
}

void drawRoof(Canvas& canvas, Point eaves, double halfWidth) {
  canvas.placed(eaves, {halfWidth / 10, halfWidth / 10}, 0, [&] {
    canvas.fill("M -11 -1.6 C -7 -1.4 -5 -3 -3.5 -5 L 3.5 -5 C 5 -3 7 -1.4 11 -1.6 L 9 0.4 L -9 0.4 Z",
                kSilhouette);
  });
}

void drawStorey(Canvas& canvas, Point ground, double halfWidth, double height) {
  canvas.fill(rectangle(ground.x - halfWidth * 0.68, ground.y - height, halfWidth * 1.36, height),
              kSilhouette);
  drawRoof(canvas, {ground.x, ground.y - height}, halfWidth);
  const Point window{ground.x, ground.y - height * 0.6};
  canvas.fill(rectangle(window.x - halfWidth * 0.3, window.y - 1, halfWidth * 0.6, 2), fade(kGold, 0.8));
  canvas.glow(window, halfWidth, fade(kFlame, 0.35));
}

}  // namespace

void drawFirework(Canvas& canvas, const Firework& firework) {
  canvas.adding([&] {
    canvas.glow(firework.centre, firework.radius * 1.5, fade(firework.outer, 0.16));
    canvas.glow(firework.centre, firework.radius * 0.3, fade(firework.inner, 0.4));
    drawShell(canvas, firework, firework.radius, kFlame, firework.outer);
    drawShell(canvas, firework, firework.radius * 0.48, fade(firework.inner, 0.3), fade(firework.inner, 0.7));
  });
}

void drawSky(Canvas& canvas, double horizon) {
  canvas.cover(Paint::linear({}, {0, horizon},
                             {{0, kNight}, {0.5, rgb(0x111645)}, {0.82, rgb(0x2c2160)}, {1, rgb(0x5c2d68)}}));
  Random random(7);
  for (int count = static_cast<int>(canvas.width() * horizon / 700); count > 0; --count) {
    const Point place{random.between(0, canvas.width()), random.between(0, horizon)};
    const double brightness = std::pow(random.between(0.3, 1), 3);
    canvas.fill(circle(place, 0.45 + 0.5 * brightness),
                fade(kCream, (0.2 + 0.6 * brightness) * (1 - place.y / horizon)));
  }
}

void drawHills(Canvas& canvas, double horizon, double height, double phase, const Paint& paint) {
  std::vector<Point> ridge = {{static_cast<double>(canvas.width()), horizon}, {0, horizon}};
  for (int x = 0; x <= canvas.width(); x += 2) {
    const double swell = 0.55 + 0.28 * sinDegrees(x * 0.7 + phase) + 0.13 * sinDegrees(x * 1.9 + phase * 2) +
                         0.04 * sinDegrees(x * 5.3 + phase * 3);
    ridge.push_back({static_cast<double>(x), horizon - height * swell});
  }
  canvas.fill(polygon(ridge), paint);
}

void drawTown(Canvas& canvas, double horizon, double pagodaX) {
  Random random(11);
  for (int x = 4; x < canvas.width(); x += 17) {
    const Point ground{x + random.between(-5, 5), horizon};
    const double halfWidth = random.between(6, 11);
    drawStorey(canvas, ground, halfWidth, random.between(4, 9));
  }
  for (int storey = 0; storey < 5; ++storey) {
    drawStorey(canvas, {pagodaX, horizon - 11 * storey}, 15 - 1.5 * storey, 11);
  }
  canvas.stroke(line({pagodaX, horizon - 58}, {pagodaX, horizon - 73}), 1.2, kSilhouette);
}

void drawWater(Canvas& canvas, int horizon) {
  const Canvas above = canvas.blurred(1);
  canvas.shade([&](int x, int y) {
    if (y < horizon) {
      return canvas.pixel(x, y);
    }
    const double depth = y - horizon;
    const double row = 900 * std::log(depth + 14);
    const double ripple = sinDegrees(row * 4.1 + x * 1.3) + 0.6 * sinDegrees(row * 9.7 - x * 2.9);
    const Colour mirrored = above.pixel(x + static_cast<int>(ripple * (1 + depth / 22)),
                                        horizon - 1 - static_cast<int>(depth * 2.1));
    return mix(mirrored, rgb(0x060a26), 0.42 + 0.1 * ripple);
  });
}

void drawFloatingLantern(Canvas& canvas) {
  canvas.glow({0, -9}, 30, fade(kFlame, 0.4));
  for (int ripple = 0; ripple < 10; ++ripple) {
    const double strength = 1 - ripple / 10.0;
    canvas.fill(ellipse({2.5 * sinDegrees(ripple * 137), 6 + ripple * 4.4}, 4 + 7 * strength, 1.3),
                fade(kFlame, 0.55 * strength));
  }
  canvas.fill("M -13 0 L 13 0 L 11 3.5 L -11 3.5 Z", rgb(0x2a1410));
  const Shape paper = "M -9 -20 L 9 -20 L 8.5 0 L -8.5 0 Z";
  canvas.fill(paper, Paint::radial({0, -6}, 17, {{0, kCream}, {0.45, kGold}, {1, rgb(0xe0561e)}}));
  canvas.stroke(paper + line({3.5, -20}, {3.3, 0}), 0.9, rgb(0x5a2410, 0.8));
}

void drawHangingLantern(Canvas& canvas, Colour paper) {
  const Shape body = roundedRectangle(-11.5, -13, 23, 26, 10.5);
  canvas.fill(body,
              Paint::radial(
                  {0, 1}, 15,
                  {{0, kCream}, {0.4, mix(paper, kGold, 0.5)}, {0.8, paper}, {1, mix(paper, kBlack, 0.3)}}));
  canvas.clipped(body, [&] {
    for (int rib = -3; rib <= 3; ++rib) {
      canvas.at({0, rib * 3.6}, [&] { canvas.stroke("M -12 -1 C -5 1 5 1 12 -1", 0.5, rgb(0x601008, 0.4)); });
    }
  });
  for (const double top : {-15.5, 12.0}) {
    canvas.outlined(roundedRectangle(-5.5, top, 11, 3.5, 1), rgb(0x201018), 0.4, fade(kGold, 0.8));
  }
}

void drawWaves(Canvas& canvas, double radius, Colour ground, Colour crest) {
  const int rows = static_cast<int>(canvas.height() * 2 / radius) + 3;
  const int columns = static_cast<int>(canvas.width() / radius / 2) + 2;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const Point centre{(2 * column + row % 2) * radius, row * radius / 2};
      canvas.fill(circle(centre, radius), ground);
      for (const double ring : {0.96, 0.72, 0.48, 0.24}) {
        canvas.stroke(circle(centre, radius * ring), 0.5 + radius / 40, fade(crest, 0.3 + 0.7 * ring));
      }
    }
  }
}

}  // namespace tamaya::stock_art
