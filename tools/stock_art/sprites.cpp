#include "sprites.hpp"

#include <algorithm>
#include <cmath>

#include "scenery.hpp"

namespace tamaya::stock_art {
namespace {

// Draws about the centre of a new square picture, as light to be added.
Canvas lightCell(int size, const std::function<void(Canvas&)>& drawing) {
  Canvas cell(size, size);
  cell.at({size / 2.0, size / 2.0}, [&] { drawing(cell); });
  cell.prepareForAdding();
  return cell;
}

void drawItem(Canvas& sheet, Point corner, Colour colour, const Shape& filledMark, const Shape& strokedMark) {
  sheet.at(corner + Point{7.5, 7.5}, [&] {
    sheet.outlined(roundedRectangle(-6.5, -6.5, 13, 13, 3), kCream, 0.8, fade(kNight, 0.8));
    sheet.fill(roundedRectangle(-5.5, -5.5, 11, 11, 2),
               Paint::linear({0, -6}, {0, 6}, {{0, colour}, {1, mix(colour, kBlack, 0.35)}}));
    sheet.fill(filledMark, kWhite);
    sheet.stroke(strokedMark, 1.6, kWhite);
  });
}

void drawStreak(Canvas& sheet, Point centre, Point radius, Colour colour) {
  sheet.placed(centre, radius, 0, [&] {
    sheet.fill(circle({}, 1), Paint::radial({}, 1, {{0, kWhite}, {0.5, colour}, {1, fade(colour, 0)}}));
  });
}

void drawRosette(Canvas& band) {
  band.around(16, [&] {
    band.fill("M 0 -5 C 1.8 -9 2 -13 0 -15 C -2 -13 -1.8 -9 0 -5 Z", kWhite);
    band.fill(circle({0, -18}, 1.3), kWhite);
  });
  band.fill(circle({}, 2.6), kWhite);
}

void drawInterlockedRings(Canvas& band) {
  band.stroke(circle({}, 17), 2, kWhite);
  band.around(4, [&] { band.stroke("M 0 -17 C 0 -7.6 7.6 0 17 0", 1.8, kWhite); });
  band.fill(star(4, 5, 1.8), kWhite);
}

// A firework shell with its fuse lit, centred on the origin.
void drawShellIcon(Canvas& sheet) {
  sheet.stroke("M 4 -6 C 6 -10 8 -9 10 -11", 1.6, kCream);
  const Shape shell = circle({-1, 3}, 11);
  sheet.outlined(shell, Paint::radial({-4, -1}, 16, {{0, kAqua}, {1, rgb(0x2038b0)}}), 1, kCream);
  sheet.at({-1, 3}, [&] { sheet.around(8, [&] { sheet.stroke(line({0, 3}, {0, 7.5}), 1.7, kWhite); }); });
  sheet.at({10, -11}, [&] { sheet.fill(star(4, 5, 1.7), kGold); });
}

}  // namespace

Canvas burst(Colour colour) {
  return lightCell(64, [&](Canvas& cell) {
    cell.cover(Paint::radial({}, 30.5,
                             {{0.55, fade(colour, 0)},
                              {0.88, fade(colour, 0.45)},
                              {0.93, fade(kWhite, 0.8)},
                              {1, fade(colour, 0)}}));
    cell.glow({}, 22, colour);
    cell.around(16, [&] {
      cell.fill("M 0 -4 L 1.1 -20 L 0 -24 L -1.1 -20 Z", mix(colour, kWhite, 0.6));
      cell.glow(polar(16, 11.25), 2.4, kWhite);
    });
    cell.glow({}, 10, kWhite);
  });
}

Canvas effectSheet() {
  Canvas sheet(256, 256);
  sheet.draw(burst(rgb(0xffe6c0)));
  return sheet;
}

Canvas itemSheet() {
  Canvas sheet(128, 128);
  drawItem(sheet, {1, 1}, rgb(0xf040b0), "M 0 4.2 C -8 -1 -3 -6.4 0 -2 C 3 -6.4 8 -1 0 4.2 Z", "");
  drawItem(sheet, {20, 1}, rgb(0x20c060), "",
           "M -2 -3.2 L -2 3.2 C 4 3.8 4 -0.4 -1 -0.2 C 3.4 -0.2 3.2 -3.8 -2 -3.2");
  drawItem(sheet, {40, 1}, kVermilion, "", "M -2 3.4 L -2 -3.2 C 4.2 -4 4.2 1.6 -2 0.8");
  drawItem(sheet, {1, 20}, rgb(0x3870ff), star(4, 5, 1.7), "");
  sheet.at({27.5, 27.5}, [&] {
    sheet.glow({}, 7.5, kGold);
    sheet.fill(star(4, 7, 2), fade(kCream, 0.9));
  });
  sheet.outlined("M 119.5 2 L 125 9 L 114 9 Z", kWhite, 0.7, fade(kNight, 0.8));
  return sheet;
}

Canvas bossBarSheet() {
  Canvas sheet(256, 64);
  sheet.fill(rectangle(0, 0, 128, 12), Paint::linear({}, {0, 12}, {{0.2, kWhite}, {1, rgb(0xa8a8b8)}}));
  sheet.fill(roundedRectangle(132, 1, 5, 10, 1), Paint::linear({}, {0, 12}, {{0, kCream}, {1, kVermilion}}));
  drawStreak(sheet, {64, 18}, {40, 3}, kGold);
  sheet.fill(rectangle(0, 24, 128, 12), rgb(0x24243a));
  drawStreak(sheet, {128, 41.5}, {128, 2.5}, rgb(0x4868ff));
  drawStreak(sheet, {128, 49.5}, {128, 2.5}, kVermilion);
  return sheet;
}

Canvas magicCircleBand() {
  Canvas band(1024, 64);
  band.cover(kBlack);
  for (const double y : {5.0, 59.0}) {
    band.stroke(line({0, y}, {1024, y}), 2.6, kWhite);
  }
  for (int repeat = 0; repeat < 8; ++repeat) {
    const double x = 128.0 * repeat;
    band.at({x + 32, 32}, [&] { drawRosette(band); });
    band.at({x + 96, 32}, [&] { drawInterlockedRings(band); });
  }
  for (int gap = 0; gap <= 16; ++gap) {
    band.at({64.0 * gap, 32}, [&] {
      band.fill(star(4, 7, 2) + circle({0, -17}, 1.8) + circle({0, 17}, 1.8), kWhite);
    });
  }
  band.bloom(4, 0.7);
  return band;
}

Canvas playerShotSheet() {
  Canvas sheet(128, 128);
  sheet.draw(lightCell(30,
                       [](Canvas& cell) {
                         cell.glow({}, 14, rgb(0x0080ff));
                         cell.fill(
                             "M 0 -14 C 6 -12 6 -3 0 14 C -6 -3 -6 -12 0 -14 Z",
                             Paint::linear({0, -14}, {0, 14}, {{0.1, rgb(0x90ffff)}, {1, rgb(0x00a0ff)}}));
                       }),
             {1, 1});
  sheet.draw(
      lightCell(47,
                [](Canvas& cell) {
                  cell.cover(Paint::radial(
                      {}, 23, {{0.3, fade(kAqua, 0.3)}, {0.78, kAqua}, {0.86, kWhite}, {1, fade(kAqua, 0)}}));
                  cell.around(3, [&] { cell.stroke("M 0 0 C 8 -2 10 -11 2 -16", 2.6, kWhite); });
                }),
      {1, 32});
  return sheet;
}

Canvas playerSpellTile() {
  Canvas tile(64, 64);
  tile.shade([](int x, int y) {
    const double across = x * 360.0 / 64;
    const double down = y * 360.0 / 64;
    const double crest =
        0.5 + 0.5 * sinDegrees(2 * down + 70 * sinDegrees(across) + 25 * sinDegrees(2 * across + down));
    return mix(mix(rgb(0x04184a), rgb(0x1880d0), crest), rgb(0xd0f8ff), std::pow(crest, 10));
  });
  return tile;
}

Canvas festivalSheet() {
  Canvas sheet(256, 256);
  sheet.draw(lightCell(128, [](Canvas& cell) {
    cell.clipped(circle({}, 63), [&] { drawFirework(cell, {{}, 54, kWhite, kWhite, 0.04}); });
    cell.shade([&](int x, int y) {
      // Grey, so that a script can tint it, and with no edge where the glow is cut off.
      const double edge = std::clamp((63 - std::hypot(x - 63.5, y - 63.5)) / 6, 0.0, 1.0);
      return fade(kWhite, cell.pixel(x, y).alpha * edge);
    });
  }));
  sheet.draw(lightCell(64, [](Canvas& cell) { cell.glow({}, 31, kWhite); }), {128, 0});
  sheet.draw(
      lightCell(
          64,
          [](Canvas& cell) {
            cell.cover(Paint::radial({}, 31, {{0.7, fade(kWhite, 0)}, {0.92, kWhite}, {1, fade(kWhite, 0)}}));
          }),
      {192, 0});
  sheet.draw(lightCell(32,
                       [](Canvas& cell) {
                         cell.glow({}, 13, kWhite);
                         cell.fill(star(4, 15, 2.4), kWhite);
                       }),
             {128, 64});
  sheet.at({176, 80}, [&] {
    sheet.outlined(circle({}, 6), kWhite, 2.4, rgb(0x2060ff));
    sheet.stroke(circle({}, 9), 1.6, kNight);
  });
  sheet.placed({208, 80}, {0.94, 0.94}, 0, [&] { drawHangingLantern(sheet, kVermilion); });
  sheet.at({240, 80}, [&] { drawShellIcon(sheet); });
  sheet.at({32, 176}, [&] { drawFloatingLantern(sheet); });
  sheet.draw(lightCell(128,
                       [](Canvas& cell) {
                         cell.stroke(circle({}, 61) + circle({}, 52), 1.2, kWhite);
                         cell.around(24, [&] { cell.fill(circle({0, 56.5}, 1.5), kWhite); });
                         cell.around(12, [&] {
                           cell.stroke("M 0 -14 C 14 -26 12 -42 0 -52 C -12 -42 -14 -26 0 -14", 1, kWhite);
                         });
                       }),
             {128, 128});
  return sheet;
}

}  // namespace tamaya::stock_art
