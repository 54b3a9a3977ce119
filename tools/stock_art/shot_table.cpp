#include "shot_table.hpp"

#include <string_view>

#include <fmt/core.h>

#include "shot_shapes.hpp"

namespace tamaya::stock_art {
namespace {

struct Hue {
  std::string_view suffix;
  // Scripts can read it, so it is the stock value.
  std::string_view delayColour;
  Colour body;
};

constexpr Hue kRed{"_RED", "255, 63, 63", rgb(0xff2d46)};
constexpr Hue kOrange{"_ORANGE", "255, 127, 63", rgb(0xff8420)};
constexpr Hue kYellow{"_YELLOW", "255, 255, 63", rgb(0xf8d820)};
constexpr Hue kGreen{"_GREEN", "63, 255, 63", rgb(0x28dc64)};
constexpr Hue kSky{"_SKY", "63, 255, 255", rgb(0x22d2f0)};
constexpr Hue kBlue{"_BLUE", "63, 63, 255", rgb(0x3c5cff)};
constexpr Hue kPurple{"_PURPLE", "255, 63, 255", rgb(0xd83cf4)};
constexpr Hue kSilver{"_WHITE", "255, 255, 255", rgb(0xb4bad0)};

// The hue of a shot whose name has no colour in it.
constexpr Hue unnamed(Hue hue) { return {"", hue.delayColour, hue.body}; }

struct Cell {
  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;
};

enum class Style { Plain, Additive, DarkCore };

// Shots of one shape, with consecutive IDs and with cells in a row.
struct Family {
  std::string_view name;
  int firstId = 0;
  Cell firstCell;
  int pitch = 0;
  shots::Painter painter = nullptr;
  Style style = Style::Plain;
  double spin = 0;
  // Empty for the usual eight, or four if the core is dark.
  std::vector<Hue> hues = {};
  int frames = 1;
  // Fits a shape of fixed size to the cell.
  Point stretch = {1, 1};
};

std::vector<Family> families() {
  using enum Style;
  return {
      {"BALL_SS", 1, {0, 0, 12, 12}, 12, shots::ball},
      {"BALL_S", 9, {0, 12, 17, 17}, 18, shots::ball},
      {"BALL_BS", 17, {0, 30, 19, 19}, 20, shots::ringedBall},
      {"BALL_M", 25, {0, 50, 29, 29}, 30, shots::ball},
      {"NEEDLE", 33, {0, 80, 9, 20}, 10, shots::needle},
      {"RICE_S", 41, {0, 100, 11, 18}, 12, shots::rice},
      {"ICE", 49, {0, 118, 11, 20}, 12, shots::ice},
      {"MISSILE",
       57,
       {0, 138, 11, 20},
       12,
       shots::missile,
       Plain,
       0,
       {kRed, kOrange, kYellow, kGreen, kSky, kBlue, kPurple}},
      {"MISSILE", 64, {84, 138, 9, 20}, 0, shots::missile, Plain, 0, {kSilver}},
      {"RICE_M", 65, {0, 158, 17, 28}, 18, shots::rice},
      {"KUNAI", 73, {0, 186, 13, 22}, 14, shots::kunai},
      {"SCALE", 81, {0, 209, 17, 15}, 18, shots::scale},
      {"BILL", 89, {0, 224, 16, 18}, 16, shots::bill},
      {"COIN", 97, {0, 242, 19, 18}, 20, shots::coin, Plain, 2.5},
      {"BUTTERFLY", 105, {0, 260, 30, 30}, 30, shots::butterfly},
      {"LIGHT", 113, {0, 290, 27, 27}, 28, shots::light},
      {"STAR_S", 121, {0, 318, 19, 20}, 20, shots::fiveTips, Plain, -3},
      {"STAR_M",
       129,
       {0, 338, 32, 32},
       32,
       shots::fiveTips,
       Plain,
       2,
       {kRed, kOrange, kYellow, kGreen, kSky, kBlue, kPurple}},
      {"STAR_M", 136, {225, 339, 31, 31}, 0, shots::fiveTips, Plain, 2, {kSilver}},
      {"KNIFE_YOUMU", 137, {0, 370, 22, 28}, 22, shots::sabre},
      {"KNIFE_KOUMA", 145, {0, 398, 22, 32}, 22, shots::dagger},
      {"BEAM", 153, {1, 431, 24, 28}, 26, shots::beam},
      {"BEAM_RAINBOW", 161, {209, 431, 24, 28}, 0, shots::rainbowBeam, Plain, 0, {unnamed(kRed)}},
      {"FIRE", 162, {0, 460, 20, 32}, 60, shots::fire, Plain, 0, {kRed, kBlue}, 3},
      {"TABLET", 164, {120, 460, 14, 32}, 0, shots::tablet, Plain, 0, {unnamed(kOrange)}},
      {"BALL_L", 165, {320, 0, 64, 64}, 0, shots::bubble, Additive, 0, {kRed}},
      {"BALL_L", 166, {448, 64, 64, 64}, -128, shots::bubble, Additive, 0, {kOrange, kYellow}},
      {"BALL_L", 168, {384, 0, 64, 64}, 0, shots::bubble, Additive, 0, {kGreen}},
      {"BALL_L", 169, {384, 64, 64, 64}, 0, shots::bubble, Additive, 0, {kSky}},
      {"BALL_L", 170, {448, 0, 64, 64}, 0, shots::bubble, Additive, 0, {kBlue}},
      {"BALL_L", 171, {256, 64, 64, 64}, 0, shots::bubble, Additive, 0, {kPurple}},
      {"BALL_L", 172, {256, 0, 64, 64}, 0, shots::bubble, Additive, 0, {kSilver}},
      {"BALL_S_R", 173, {256, 128, 17, 17}, 18, shots::ball, DarkCore},
      {"BALL_BS_R", 177, {256, 146, 19, 19}, 20, shots::ringedBall, DarkCore},
      {"BALL_M_R", 181, {256, 166, 29, 29}, 30, shots::ball, DarkCore},
      {"NEEDLE_R", 185, {256, 196, 9, 20}, 10, shots::needle, DarkCore},
      {"RICE_S_R", 189, {256, 216, 11, 18}, 12, shots::rice, DarkCore},
      {"ICE_R", 193, {256, 234, 11, 20}, 12, shots::ice, DarkCore},
      {"MISSILE_R", 197, {256, 254, 11, 20}, 12, shots::missile, DarkCore},
      {"RICE_M_R", 201, {256, 274, 17, 28}, 18, shots::rice, DarkCore},
      {"BUTTERFLY_R", 205, {384, 128, 30, 30}, 30, shots::butterfly, DarkCore},
      {"LIGHT_R", 209, {384, 158, 27, 27}, 28, shots::light, DarkCore},
      {"STAR_S_R", 213, {384, 186, 19, 20}, 20, shots::fiveTips, DarkCore, -3},
      {"STAR_M_R", 217, {384, 206, 32, 32}, 32, shots::fiveTips, DarkCore, 2},
      {"BEAM_R", 221, {385, 239, 24, 28}, 26, shots::beam, DarkCore},
      {"BALL_M_A", 225, {256, 302, 29, 29}, 30, shots::glowingBall, Additive},
      {"SCALE_A", 233, {0, 493, 17, 15}, 18, shots::scale, Additive},
      {"BALL_S_A", 241, {256, 332, 17, 17}, 18, shots::glowingBall, Additive},
      {"TENGU", 254, {480, 384, 31, 128}, 0, shots::comet, Additive, 0, {unnamed(kSilver)}},
      {"JUDGMENT",
       255,
       {385, 417, 94, 94},
       0,
       shots::pinwheel,
       Plain,
       1,
       {{"", kSilver.delayColour, kViolet}}},
  };
}

// The engine finds a built-in shot at 256 + 8 * shape + colour, and takes its hitbox from its cell's size.
std::vector<Family> families012m() {
  using enum Style;
  const std::vector<Hue> hues = {
      {"", "128, 32, 32", kRed.body},      {"", "32, 128, 32", kGreen.body},
      {"", "32, 32, 128", kBlue.body},     {"", "128, 128, 32", kYellow.body},
      {"", "128, 32, 128", kPurple.body},  {"", "32, 128, 128", kSky.body},
      {"", "128, 128, 128", kSilver.body}, {"", "128, 64, 32", kOrange.body},
  };
  return {
      {"01", 256, {1, 1, 19, 19}, 21, shots::rimmedBall, Plain, 0, hues},
      {"02", 264, {1, 22, 26, 26}, 28, shots::rimmedBall, Plain, 0, hues},
      {"03", 272, {0, 192, 63, 63}, 64, shots::bubble, Additive, 0, hues},
      {"04", 280, {1, 50, 20, 20}, 22, shots::ringedBall, Plain, 0, hues},
      {"05", 288, {1, 72, 9, 9}, 11, shots::ball, Plain, 0, hues},
      {"11", 296, {1, 83, 9, 18}, 0, shots::rice, Plain, 0, {hues[0]}},
      {"11", 297, {12, 83, 8, 18}, 0, shots::rice, Plain, 0, {hues[1]}},
      {"11", 298, {23, 83, 9, 18}, 11, shots::rice, Plain, 0, {hues.begin() + 2, hues.end() - 1}},
      {"11", 303, {78, 83, 10, 18}, 0, shots::rice, Plain, 0, {hues[7]}},
      {"12", 304, {1, 103, 13, 18}, 15, shots::rice, Plain, 0, hues},
      {"21", 312, {1, 123, 19, 21}, 21, shots::scale, Plain, 0, hues, 1, {1.15, 1.4}},
      {"22", 320, {1, 146, 33, 29}, 35, shots::butterfly, Plain, 0, hues},
      {"23", 328, {256, 1, 10, 18}, 12, shots::ice, Plain, 0, hues, 1, {1, 0.9}},
      {"31", 336, {256, 21, 10, 18}, 12, shots::kunai, Plain, 0, hues, 1, {0.85, 0.82}},
      {"32", 344, {256, 41, 15, 33}, 17, shots::dagger, Plain, 0, hues},
  };
}

// body.txt names these IDs.
std::vector<Family> playerFamilies012m() {
  using enum Style;
  return {
      {"CHARM", 1, {256, 80, 24, 26}, 26, shots::bill, Plain, 9, {kRed, kBlue}, 1, {1.1, 1.1}},
      {"NEEDLE", 3, {308, 80, 18, 52}, 0, shots::needle, Plain, 0, {kPurple}, 1, {1, 2.7}},
      {"SPARK", 4, {328, 80, 24, 30}, 0, shots::scale, Plain, 0, {kGreen}, 1, {1, 2}},
      {"ROCKET", 5, {354, 80, 24, 32}, 0, shots::missile, Plain, 0, {kOrange}, 1, {1.4, 1.6}},
      {"BEAM", 6, {380, 80, 24, 28}, 0, shots::beam, Additive, 0, {kSky}},
  };
}

constexpr Cell kDelayCell{209, 474, 31, 31};
constexpr Cell kDelayCell012m{420, 1, 29, 29};
constexpr int kFramesPerCell = 4;
constexpr std::string_view kNotice = "// Written by tools/stock_art from its shot table.\n";

struct Shot {
  Family family;
  int id = 0;
  Hue hue;
  // One for each frame of the animation.
  std::vector<Cell> cells;
};

std::vector<Hue> huesOf(const Family& family) {
  if (!family.hues.empty()) {
    return family.hues;
  }
  if (family.style == Style::DarkCore) {
    return {kSilver, kRed, kPurple, kBlue};
  }
  return {kRed, kOrange, kYellow, kGreen, kSky, kBlue, kPurple, kSilver};
}

std::vector<Shot> shotsOf(const std::vector<Family>& table) {
  std::vector<Shot> all;
  for (const Family& family : table) {
    int index = 0;
    for (const Hue& hue : huesOf(family)) {
      Shot shot{family, family.firstId + index, hue, {}};
      for (int frame = 0; frame < family.frames; ++frame) {
        Cell cell = family.firstCell;
        cell.left += index * family.pitch + frame * cell.width;
        shot.cells.push_back(cell);
      }
      all.push_back(shot);
      ++index;
    }
  }
  return all;
}

void paintCell(Canvas& sheet, Cell cell, shots::Painter painter, Style style, Colour body, int frame = 0,
               Point stretch = {1, 1}) {
  const Point half{cell.width / 2.0, cell.height / 2.0};
  const shots::Look look =
      style == Style::DarkCore
          ? shots::Look{mix(body, kWhite, 0.7), body, mix(body, kBlack, 0.88), half, frame}
          : shots::Look{mix(body, kBlack, 0.22), body, kWhite, half, frame};
  Canvas picture(cell.width, cell.height);
  picture.placed(half, stretch, 0, [&] { painter(picture, look); });
  if (style == Style::Additive) {
    picture.prepareForAdding();
  }
  sheet.draw(picture, {static_cast<double>(cell.left), static_cast<double>(cell.top)});
}

std::string edges(Cell cell) {
  return fmt::format("{}, {}, {}, {}", cell.left, cell.top, cell.left + cell.width, cell.top + cell.height);
}

std::string pictureOf(const Shot& shot) {
  if (shot.cells.size() == 1) {
    return fmt::format("rect = ({})", edges(shot.cells.front()));
  }
  std::string text = "AnimationData{";
  for (const Cell cell : shot.cells) {
    text += fmt::format(" animation_data = ({}, {})", kFramesPerCell, edges(cell));
  }
  return text + " }";
}

void paintShots(Canvas& sheet, const std::vector<Family>& table) {
  for (const Shot& shot : shotsOf(table)) {
    const Family& family = shot.family;
    int frame = 0;
    for (const Cell cell : shot.cells) {
      paintCell(sheet, cell, family.painter, family.style, shot.hue.body, frame++, family.stretch);
    }
  }
}

std::string entriesOf(const std::vector<Family>& table, std::string_view sharedKeys = "") {
  std::string text;
  for (const Shot& shot : shotsOf(table)) {
    text += fmt::format("ShotData{{ id = {} delay_color = ({}) {}{}", shot.id, shot.hue.delayColour,
                        pictureOf(shot), sharedKeys);
    if (shot.family.style == Style::Additive) {
      text += " render = ADD";
    }
    if (shot.family.spin != 0) {
      text += fmt::format(" angular_velocity = {}", shot.family.spin);
    }
    text += " }\n";
  }
  return text;
}

std::string enemyShotData(std::string_view image, Cell delayCell, const std::vector<Family>& table) {
  return fmt::format("#UserShotData\n{}\nshot_image = \"{}\"\ndelay_rect = ({})\ndelay_id = 0\n\n{}", kNotice,
                     image, edges(delayCell), entriesOf(table));
}

}  // namespace

Canvas shotSheet() {
  Canvas sheet(512, 512);
  paintShots(sheet, families());
  paintCell(sheet, kDelayCell, shots::cloud, Style::Additive, kWhite);

  // These cells have no ID, but a game's own shot data can point at them.
  paintCell(sheet, {287, 353, 30, 30}, shots::pinwheel, Style::Plain, kRed.body);
  paintCell(sheet, {319, 353, 30, 30}, shots::pinwheel, Style::Plain, kBlue.body);
  paintCell(sheet, {352, 354, 60, 60}, shots::pinwheel, Style::Plain, kRed.body);
  paintCell(sheet, {416, 354, 60, 60}, shots::pinwheel, Style::Plain, kBlue.body);
  return sheet;
}

std::string shotData() { return enemyShotData("./img/Default_Shot.png", kDelayCell, families()); }

std::string shotConstants() {
  // Games include this file, so it declares nothing but the stock names.
  std::string text = fmt::format(
      "{}\nLoadEnemyShotData(GetCurrentScriptDirectory() ~ \"Default_ShotData.txt\");\n\n", kNotice);
  for (const Shot& shot : shotsOf(families())) {
    text += fmt::format("let DS_{}{} = {};\n", shot.family.name, shot.hue.suffix, shot.id);
  }
  return text;
}

Canvas shotSheet012m() {
  Canvas sheet(512, 256);
  paintShots(sheet, families012m());
  paintShots(sheet, playerFamilies012m());
  paintCell(sheet, kDelayCell012m, shots::cloud, Style::Additive, kWhite);
  return sheet;
}

std::string shotData012m() { return enemyShotData("./img/shots.png", kDelayCell012m, families012m()); }

std::string playerShotData012m() {
  // Faint, so that nobody takes them for the enemy's.
  return fmt::format("#PlayerShotData\n{}\nShotImage = \".\\..\\img\\shots.png\"\n\n{}", kNotice,
                     entriesOf(playerFamilies012m(), " alpha = 120"));
}

}  // namespace tamaya::stock_art
