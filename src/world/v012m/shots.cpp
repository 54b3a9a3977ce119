#include "world/v012m/shots.hpp"

namespace tamaya::world::v012m {
namespace {

constexpr int kMostCircles = 64;

// A row of circles along the longer side.
void deriveHitbox(assets::ShotGraphic& graphic) {
  const assets::TexelRect& rect = graphic.rectAt(0);
  const int width = std::abs(rect.right - rect.left);
  const int height = std::abs(rect.bottom - rect.top);
  const int shorter = std::clamp(std::min(width, height), 1, 1 << 16);
  const int radius = std::max(3, shorter / 3 - 3);
  const int count = std::clamp(std::max(width, height) / shorter, 1, kMostCircles);
  graphic.circles.clear();
  const int middle = count / 2;
  for (int index = 0; index < count; ++index)
    graphic.circles.push_back({whole(radius), 0, whole((index - middle) * radius)});
}

// Towards another object, a shot is nearly as large as it looks.
std::vector<Shape> bodyOf(const Shot& shot) {
  std::vector<Shape> shapes;
  if (shot.type() != ObjectType::Shot || shot.graphic() == nullptr) {
    shot.addBodyShapes(kEverywhere, shapes);
    return shapes;
  }
  const assets::TexelRect& rect = shot.graphic()->rectAt(0);
  const int radius = std::min(std::abs(rect.right - rect.left), std::abs(rect.bottom - rect.top)) / 2 - 2;
  return {Shape::circle(shot.position(), std::max(0, radius))};
}

bool linesTouch(const Shape& a, const Shape& b) {
  const auto straddles = [](const Shape& line, const Shape& other) {
    const Point normal = {line.from.y - line.to.y, line.to.x - line.from.x};
    return dot(normal, other.from - line.from) * dot(normal, other.to - line.from) < 0;
  };
  const auto reachesEnd = [](const Shape& line, const Shape& other) {
    return touches(line, Shape::circle(other.from, other.radius)) ||
           touches(line, Shape::circle(other.to, other.radius));
  };
  return (straddles(a, b) && straddles(b, a)) || reachesEnd(a, b) || reachesEnd(b, a);
}

}  // namespace

void loadBuiltInGraphics(ShotField& shots, const std::string& path) {
  for (const Side side : {Side::Player, Side::Enemy}) shots.loadTable(side, path, true, deriveHitbox);
}

void loadUserGraphics(ShotField& shots, Side side, const std::string& path) {
  const assets::ShotGraphic* builtIn = shots.table(side).find(tableIdOf(kFirstBuiltInGraphic));
  shots.loadTable(side, path, true, [&](assets::ShotGraphic& graphic) {
    deriveHitbox(graphic);
    if (graphic.id > kLastUserGraphic) graphic.id = -1;
    if (builtIn == nullptr) return;
    graphic.delayRect = builtIn->delayRect;
    graphic.delaySheet = builtIn->sheet;
  });
}

void eraseShots(Stage& stage, const Erasure& erasure) {
  for (const int id : stage.shots.idsInCircle(erasure.area, Side::Enemy)) {
    Shot& shot = *stage.objects.find<Shot>(id);
    if (erasure.sparesResistant && shot.resistsSpells()) continue;
    if (erasure.owner != kNoScript && shot.script() != erasure.owner) continue;
    if (erasure.how == ShotEnding::Fade) {
      shot.fadeOut();
      continue;
    }
    if (erasure.how == ShotEnding::ToItem && shot.fadeLeft() < 0) shot.dropItems();
    shot.isVisible = false;
    shot.fadeOut(1);
  }
}

void eraseHarmlessShots(Stage& stage, const Shape& shape) {
  const Circle around = {shape.from, length(shape.to - shape.from) + shape.radius};
  for (const int id : stage.shots.idsInCircle(around, Side::Enemy)) {
    Shot& shot = *stage.objects.find<Shot>(id);
    const bool isHarmless = std::isnan(shot.reach()) && shot.fadeLeft() < 0;
    if (isHarmless && !shot.resistsSpells() && touches(shape, Shape::circle(shot.position(), 0)))
      shot.end(ShotEnding::ToItem);
  }
}

bool shotsTouch(const Shot& first, const Shot& second) {
  const std::vector<Shape> own = bodyOf(first);
  const std::vector<Shape> others = bodyOf(second);
  return std::any_of(own.begin(), own.end(), [&](const Shape& a) {
    return std::any_of(others.begin(), others.end(), [&](const Shape& b) {
      return a.isLine && b.isLine ? linesTouch(a, b) : touches(a, b);
    });
  });
}

}  // namespace tamaya::world::v012m
