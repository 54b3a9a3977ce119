#include "app/inspector/object_details.hpp"

#include <fmt/core.h>

#include <map>

#include "app/inspector/widgets.hpp"
#include "world/enemy.hpp"

namespace tamaya::app {
namespace {

using Points = std::vector<std::optional<draw::Vec2>>;

constexpr std::size_t kMostWireframeParts = 4000;
constexpr std::size_t kMostLabels = 400;
constexpr draw::Color kWire{90, 255, 235};
constexpr draw::Color kLabelGround{0, 0, 0, 200};
constexpr std::array kTopologyNames{"points",        "line list",      "line strip",
                                    "triangle list", "triangle strip", "triangle fan"};

void showFact(const char* name, const std::string& value) {
  constexpr float kValueColumn = 86;
  showText(name, kFaintInk);
  ImGui::SameLine(kValueColumn);
  showText(value);
}

void drawEdges(const world::Primitive& primitive, const Points& points) {
  const auto parts = partsOf(primitive);
  for (const auto& part : std::span(parts).first(std::min(parts.size(), kMostWireframeParts))) {
    for (std::size_t corner = 0; corner < part.size(); ++corner) {
      const auto& from = points[part[corner]];
      const auto& to = points[part[(corner + 1) % part.size()]];
      if (from && to) ImGui::GetBackgroundDrawList()->AddLine(toIm(*from), toIm(*to), packed(kWire));
    }
  }
}

// Vertices on one spot share a label, and a label that would cover another is left out.
void drawNumbers(const Points& points) {
  constexpr std::size_t kLongestLabel = 8;
  std::map<std::pair<float, float>, std::string> labels;
  std::vector<draw::Vec2> spots;
  for (std::size_t index = 0; index < points.size() && spots.size() < kMostLabels; ++index) {
    if (!points[index]) continue;
    const draw::Vec2 spot{std::round(points[index]->x), std::round(points[index]->y)};
    std::string& label = labels[{spot.x, spot.y}];
    if (label.empty()) spots.push_back(spot);
    if (label.size() < kLongestLabel) label += (label.empty() ? "" : ",") + std::to_string(index);
  }
  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  std::vector<std::pair<draw::Vec2, draw::Vec2>> covered;
  for (const draw::Vec2 spot : spots) {
    const std::string& label = labels[{spot.x, spot.y}];
    list.AddCircleFilled(toIm(spot), 2.5F, packed(kWire), 6);
    const draw::Vec2 size = fromIm(ImGui::CalcTextSize(label.c_str())) + draw::Vec2{4, 0};
    // It lies on the side of its vertex that faces the middle of the picture.
    const draw::Vec2 middle = (fromIm(list.GetClipRectMin()) + fromIm(list.GetClipRectMax())) / 2;
    const draw::Vec2 from =
        spot + draw::Vec2{spot.x < middle.x ? 3 : -3 - size.x, spot.y < middle.y ? 3 : -3 - size.y};
    const draw::Vec2 to = from + size;
    if (std::ranges::any_of(covered, [&](const auto& box) {
          return from.x < box.second.x && box.first.x < to.x && from.y < box.second.y && box.first.y < to.y;
        }))
      continue;
    covered.emplace_back(from, to);
    list.AddRectFilled(toIm(from), toIm(to), packed(kLabelGround));
    list.AddText({from.x + 2, from.y}, packed(kInk), label.c_str());
  }
}

void drawRing(draw::Vec2 middle) {
  ImGui::GetBackgroundDrawList()->AddCircle(toIm(middle), 11, packed(kWire), 20, 2);
}

void showVertices(const world::Primitive& primitive, const Points& points) {
  const std::span<const draw::WorldVertex> vertices = primitive.vertices();
  showFact("Vertices", fmt::format("{} as {}", vertices.size(),
                                   kTopologyNames.at(static_cast<int>(primitive.topology) - 1)));
  if (!beginTable("vertices", {{"Vertex", 42}, {"Position"}, {"UV", 84}, {"RGBA", 72}})) return;
  const float shift = primitive.isInSpace() ? 0 : world::kHalfPixel;
  showVisibleRows(vertices.size(), [&](int row) {
    const auto& [at, color, uv, normal] = vertices[row];
    showCell(std::to_string(row), kWire);
    if (ImGui::IsItemHovered() && points[row]) drawRing(*points[row]);
    showCell(fmt::format("{:.5g}, {:.5g}, {:.5g}", at.x + shift, at.y + shift, at.z));
    showCell(fmt::format("{:.3f}, {:.3f}", uv.x, uv.y));
    showCell(fmt::format("{:02X}{:02X}{:02X}{:02X}", color.r, color.g, color.b, color.a));
  });
  ImGui::EndTable();
}

}  // namespace

std::string nameOf(world::ObjectType type) {
  using enum world::ObjectType;
  switch (type) {
    case Primitive2d: return "2D primitive";
    case Sprite2d: return "2D sprite";
    case SpriteList2d: return "Sprite list";
    case Primitive3d: return "3D primitive";
    case Sprite3d: return "3D sprite";
    case Trajectory3d: return "Trajectory";
    case Shader: return "Shader";
    case Mesh: return "Mesh";
    case Text: return "Text";
    case Sound: return "Sound";
    case TextFile: return "Text file";
    case BinaryFile: return "Binary file";
    case Player: return "Player";
    case SpellManager: return "Spell manager";
    case Spell: return "Spell";
    case Enemy: return "Enemy";
    case Boss: return "Boss";
    case BossScene: return "Boss scene";
    case Shot: return "Shot";
    case LooseLaser: return "Loose laser";
    case StraightLaser: return "Straight laser";
    case CurvedLaser: return "Curved laser";
    case Item: return "Item";
    case ShotPattern: return "Shot pattern";
    case ParticleList2d: return "2D particle list";
    case ParticleList3d: return "3D particle list";
    case Circle: return "Circle";
    case Ribbon: return "Ribbon";
    case Emitter: return "Emitter";
    default: return "Object";
  }
}

void showDetails(const world::Object& object, Locator& locator, const scene::FlatMap& zoom) {
  if (const world::Motion* motion = object.motion()) {
    showFact("Position", fmt::format("{:.2f}, {:.2f}", motion->position().x, motion->position().y));
    showFact("Motion", fmt::format("speed {:.4g} at {:.4g} degrees", motion->speed(), motion->angle()));
  } else if (const auto* drawn = object.as<world::RenderObject>()) {
    const auto& [at, angles, scale] = drawn->transform;
    showFact("Position", fmt::format("{:.2f}, {:.2f}, {:.2f}", at.x, at.y, at.z));
    showFact("Transform", fmt::format("angles {:.4g}, {:.4g}, {:.4g}; scale {:.3g}, {:.3g}", angles.x,
                                      angles.y, angles.z, scale.x, scale.y));
  }
  if (const auto* enemy = object.as<world::Enemy>()) showFact("Life", fmt::format("{:.6g}", enemy->life));
  showFact("Priority", fmt::format("{}{}", object.priority(), object.isVisible ? "" : ", invisible"));

  const auto* primitive = object.as<world::Primitive>();
  if (primitive == nullptr) {
    if (const std::optional<draw::Vec2> middle = locator.middleOf(object)) drawRing(zoom(*middle));
    return;
  }
  Points points = locator.verticesOf(*primitive);
  for (std::optional<draw::Vec2>& point : points) {
    if (point) point = zoom(*point);
  }
  drawEdges(*primitive, points);
  drawNumbers(points);
  showVertices(*primitive, points);
}

}  // namespace tamaya::app
