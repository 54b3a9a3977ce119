#include "valley.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include <fmt/core.h>

#include "random.hpp"
#include "scenery.hpp"

namespace tamaya::stock_art {
namespace {

constexpr int kTile = 256;
constexpr double kSide = 1000;
constexpr int kRows = 20;

struct Vertex {
  double x = 0;
  double y = 0;
  double z = 0;
};

// In the order of the file's material list.
enum class Material { Water, Land, Pine, Gate };

constexpr const char* kMaterials = R"(Material 4 {
	"water" col(1 1 1 1) dif(0) amb(0) emi(1) spc(0) power(1) tex("Default_Background_IceMountain.bmp")
	"land" col(0.17 0.24 0.46 1) dif(1) amb(0.16) emi(0) spc(0) power(1)
	"pine" col(0.12 0.34 0.46 1) dif(1) amb(0.22) emi(0) spc(0) power(1)
	"gate" col(0.52 0.15 0.2 1) dif(1) amb(0.3) emi(0) spc(0) power(1)
}
)";

class Mesh {
 public:
  // Corners run clockwise as seen from outside.
  void face(Material material, const std::vector<Vertex>& corners) {
    std::string indices;
    std::string coordinates;
    for (const Vertex& corner : corners) {
      const std::string text = fmt::format("\t\t{:.1f} {:.1f} {:.1f}\n", corner.x, corner.y, corner.z);
      const auto [entry, isNew] = indices_.try_emplace(text, indices_.size());
      if (isNew) {
        vertices_ += text;
      }
      indices += fmt::format(" {}", entry->second);
      coordinates += fmt::format(" {:.3g} {:.3g}", corner.x * 4 / kSide, corner.z * 4 / kSide);
    }
    faces_ +=
        fmt::format("\t\t{} V({}) M({})", corners.size(), indices.substr(1), static_cast<int>(material));
    faces_ += material == Material::Water ? fmt::format(" UV({})\n", coordinates.substr(1)) : "\n";
    ++faceCount_;
  }

  [[nodiscard]] std::string text() const {
    return fmt::format(
        "Metasequoia Document\nFormat Text Ver 1.0\n\n{}Object \"valley\" {{\n\tvisible 15\n"
        "\tvertex {} {{\n{}\t}}\n\tface {} {{\n{}\t}}\n}}\nEof\n",
        kMaterials, indices_.size(), vertices_, faceCount_, faces_);
  }

 private:
  std::map<std::string, std::size_t> indices_;
  std::string vertices_;
  std::string faces_;
  int faceCount_ = 0;
};

// The ground at a distance from the river's edge, on the side -1 or 1.
Vertex bank(double side, double inland, double z) {
  const double turn = z * 360 / kSide;
  const double edge = 92 + 20 * sinDegrees(turn + 70 * side) + 9 * sinDegrees(3 * turn);
  const double bumps =
      0.75 + 0.17 * sinDegrees(2 * turn + inland * side) + 0.1 * sinDegrees(7 * turn + 3 * inland);
  const double share = inland / 360;
  return {side * (edge + (kSide / 2 - edge) * share), 120 * std::pow(share, 0.7) * bumps, z};
}

void addGround(Mesh& mesh, double near, double far) {
  // Fog is worked out at vertices, so even flat water needs many.
  for (int column = -2; column < 2; ++column) {
    const double left = column * 64.0;
    mesh.face(Material::Water,
              {{left, 0, near}, {left + 64.0, 0, near}, {left + 64.0, 0, far}, {left, 0, far}});
  }
  for (const double side : {-1, 1}) {
    for (int column = 0; column < 6; ++column) {
      const double left = 60.0 * (side > 0 ? column : column + 1);
      const double right = left + 60 * side;
      mesh.face(Material::Land, {bank(side, left, near), bank(side, right, near), bank(side, right, far)});
      mesh.face(Material::Land, {bank(side, left, near), bank(side, right, far), bank(side, left, far)});
    }
  }
}

void addPine(Mesh& mesh, Vertex foot, double height) {
  constexpr int kSides = 5;
  for (const double tier : {0.0, 0.38}) {
    const auto rim = [&](int corner) {
      const Point offset = polar(height * (0.3 - 0.2 * tier), 360.0 * corner / kSides + foot.z);
      return Vertex{foot.x + offset.x, foot.y + height * tier, foot.z + offset.y};
    };
    for (int corner = 0; corner < kSides; ++corner) {
      mesh.face(Material::Pine,
                {{foot.x, foot.y + height * (0.66 + tier), foot.z}, rim(corner), rim(corner + 1)});
    }
  }
}

void addBeam(Mesh& mesh, Vertex low, Vertex high) {
  const std::vector<Point> plan = {{low.x, low.z}, {high.x, low.z}, {high.x, high.z}, {low.x, high.z}};
  std::vector<Vertex> top;
  Point last = plan.back();
  for (const Point next : plan) {
    mesh.face(Material::Gate, {{last.x, low.y, last.y},
                               {next.x, low.y, next.y},
                               {next.x, high.y, next.y},
                               {last.x, high.y, last.y}});
    top.push_back({next.x, high.y, next.y});
    last = next;
  }
  mesh.face(Material::Gate, top);
}

// A shrine gate that stands in the river.
void addGate(Mesh& mesh) {
  addBeam(mesh, {-27, 0, -2}, {-22, 52, 2});
  addBeam(mesh, {22, 0, -2}, {27, 52, 2});
  addBeam(mesh, {-34, 37, -1}, {34, 41, 1});
  addBeam(mesh, {-2, 41, -1}, {2, 52, 1});
  addBeam(mesh, {-37, 50, -2}, {37, 54, 2});
  addBeam(mesh, {-42, 54, -3}, {42, 56, 3});
}

// Draws nine times over, so that what leaves one edge comes in at the other.
void wrapped(Canvas& tile, const Canvas::Drawing& drawing) {
  for (const double x : {-kTile, 0, kTile}) {
    for (const double y : {-kTile, 0, kTile}) {
      tile.at({x, y}, drawing);
    }
  }
}

}  // namespace

std::string valleyMesh() {
  Mesh mesh;
  for (int row = 0; row < kRows; ++row) {
    addGround(mesh, kSide * row / kRows - kSide / 2, kSide * (row + 1) / kRows - kSide / 2);
  }
  Random random(3);
  for (int pine = 0; pine < 96; ++pine) {
    const double inland = random.between(10, 190);
    const Vertex foot = bank(pine % 2 == 0 ? -1 : 1, inland, kSide * pine / 96 - kSide / 2);
    addPine(mesh, foot, random.between(30, 58));
  }
  addGate(mesh);
  return mesh.text();
}

Canvas waterTile() {
  Canvas tile(kTile, kTile);
  tile.cover(rgb(0x0c1644));
  Random random(5);
  for (int ripple = 0; ripple < 260; ++ripple) {
    const Point centre{random.between(0, kTile), random.between(0, kTile)};
    const double length = random.between(10, 42);
    const Colour colour = mix(rgb(0x020618, 0.6), rgb(0x4668c0, 0.4), random.between(0, 1));
    wrapped(tile, [&] { tile.placed(centre, {length, length / 9}, 0, [&] { tile.glow({}, 1, colour); }); });
  }
  return tile;
}

Canvas valleySky() {
  constexpr double kHorizon = 104;
  constexpr Colour kFog = rgb(0x1a1848);
  Canvas sky(384, 192);
  drawSky(sky, kHorizon);
  drawHills(sky, kHorizon, 44, 150, rgb(0x261c52));
  drawHills(sky, kHorizon, 22, 20, kFog);
  sky.fill(rectangle(0, kHorizon, 384, 88), kFog);
  Random random(9);
  for (int lamp = 0; lamp < 46; ++lamp) {
    sky.glow({random.between(70, 320), kHorizon + random.between(-5, 2)}, 2.2, fade(kGold, 0.55));
  }
  sky.shade([&](int x, int y) {
    return fade(sky.pixel(x, y), std::pow(std::clamp((190 - y) / 84.0, 0.0, 1.0), 2));
  });
  Canvas sheet(512, 256);
  sheet.draw(sky);
  return sheet;
}

Canvas spellGroundTile() {
  Canvas tile(kTile, kTile);
  drawWaves(tile, 32, rgb(0x0c0a28), rgb(0x262060));
  return tile;
}

Canvas spellLightTile() {
  Canvas lights(kTile, kTile);
  wrapped(lights, [&] {
    drawFirework(lights, {{70, 70}, 66, kAqua, kViolet, 0});
    drawFirework(lights, {{196, 190}, 54, kGold, kRose, 0});
    drawFirework(lights, {{200, 50}, 26, kRose, kAqua, 0});
    drawFirework(lights, {{56, 204}, 30, kViolet, kGold, 0});
  });
  Canvas tile(kTile, kTile);
  tile.cover(kBlack);
  tile.draw(lights, {}, 0.2);
  return tile;
}

}  // namespace tamaya::stock_art
