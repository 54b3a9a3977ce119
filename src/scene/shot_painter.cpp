#include "scene/shot_painter.hpp"

#include "world/laser.hpp"
#include "world/shot_field.hpp"

namespace tamaya::scene {
namespace {

using draw::Blend;
using draw::Vec2;

constexpr double kLargestLaserCloud = 3.5;

bool usesAlpha(Blend blend) {
  return blend == Blend::Alpha || blend == Blend::Add || blend == Blend::Subtract;
}

class ShotPainter {
 public:
  ShotPainter(const world::Shot& shot, const assets::ShotGraphic& graphic, const world::ShotField& field,
              const FlatMap& camera, SheetBatches& batches)
      : shot_(shot),
        graphic_(graphic),
        field_(field),
        sheet_(sheetAt(graphic.sheet)),
        camera_(camera),
        batches_(batches) {}

  void paintPlain() const {
    const bool isDelayed = shot_.delay() > 0;
    const float cloud = isDelayed ? cloudScale(field_.dialect().largestCloud) : 1;
    const draw::Vec3 scale = isDelayed ? draw::Vec3{cloud, cloud, 1} : shot_.transform.scale;
    const FlatMap map = placedPlain(shot_.pictureAngle(graphic_), scale);
    if (isDelayed) return addCloud(map, graphic_.delayBlend);
    const bool fadesByAlpha = shot_.blend != Blend::None || usesAlpha(graphic_.blend);
    const draw::Sprite sprite = map.centred(sheet_, graphic_.rectAt(shot_.age()), tint(fadesByAlpha));
    if (field_.trails.copies > 0 && field_.trails.owner == shot_.script()) addTrail(sprite);
    add(unlessNone(shot_.blend, graphic_.blend), sprite);
  }

  void paintLoose(const world::LooseLaser& laser) const {
    if (laser.delay() > 0) return addLaserCloud();
    const float half = halfWidth(laser);
    add(unlessNone(laser.blend, Blend::Add),
        placed(laser.motion()->angle() + 90, {1, 1})
            .quad({-half, 0}, {2 * half, static_cast<float>(world::whole(laser.extent()))}, beamUv(),
                  allScaled(tint(false), opacity())));
  }

  void paintStraight(const world::StraightLaser& laser) const {
    const Blend blend = unlessNone(laser.blend, Blend::Add);
    const float half = halfWidth(laser);
    const auto length = static_cast<float>(laser.length());
    add(blend, placed(laser.beamAngle + 270, {static_cast<float>(laser.widthScale()), 1})
                   .quad({-half, length}, {2 * half, -length}, beamUv(), tint(usesAlpha(blend))));
    if (!laser.showsSource || laser.fadeLeft() >= 0) return;
    const auto radius = static_cast<float>(world::whole(laser.width() * 2.0 / 3));
    addGlow(unlessNone(laser.delayBlend, blend),
            placed(laser.beamAngle + 270, {1, 1})
                .quad({-radius, -radius}, {2 * radius, 2 * radius},
                      sheetAt(glowSheet()).uvOf(graphic_.delayRect), graphic_.delayColor));
  }

  // A cross-section at each node but the last, and one more a segment beyond the head.
  void paintCurved(const world::CurvedLaser& laser) const {
    if (laser.delay() > 0) return addLaserCloud();
    const std::span<const world::Point> nodes = laser.nodes();
    SheetBatch* batch =
        nodes.size() > 1 ? batchFor(unlessNone(laser.blend, Blend::Add), graphic_.sheet, sheet_) : nullptr;
    if (batch == nullptr) return;
    const std::size_t segments = nodes.size() - 1;
    const std::size_t middle = segments / 2;
    const draw::UvRect uv = beamUv();
    const float rowsPerSegment = (uv.bottom - uv.top) / static_cast<float>(nodes.size());
    const float half = halfWidth(laser);
    const draw::Color color = tint(false);
    const double tailFade = color.a / static_cast<double>(segments) * 2 * laser.tipFade;
    double shade = color.a;
    batch->ribbonVertices.resize(batch->ribbonVertices.size() + 2 * nodes.size());
    const std::span<draw::Vertex> vertices = std::span(batch->ribbonVertices).last(2 * nodes.size());
    for (std::size_t i = 0; i < segments; ++i) {
      if (i < middle) shade = static_cast<double>(truncated(256.0 * i / middle)) + 255 * (1 - laser.tipFade);
      if (i > middle) shade = std::max(shade - tailFade, 0.0);
      const world::Point gap = nodes[segments - i - 1] - nodes[segments - i];
      const auto length = static_cast<float>(world::length(gap));
      const Vec2 along = length > 0 ? toVec(gap) / length : Vec2{1, 0};
      const FlatMap map = FlatMap{{-along.y, along.x}, -along, toVec(nodes[segments - i])}.then(camera_);
      const auto addCrossSection = [&](float y, std::size_t row) {
        const draw::Sprite edge = map.quad({-half, y}, {2 * half, 0}, {}, allScaled(color, shade / 255));
        const float v = uv.top + rowsPerSegment * static_cast<float>(row);
        vertices[2 * row] = {edge.origin, edge.color, {uv.left, v}};
        vertices[2 * row + 1] = {edge.origin + edge.across, edge.color, {uv.right, v}};
      };
      if (i == 0) addCrossSection(length, 0);
      addCrossSection(0, i + 1);
    }
    batch->ribbons.push_back({batch->sprites.size(), 2 * nodes.size()});
  }

 private:
  static float halfWidth(const world::Laser& laser) {
    return static_cast<float>(world::whole(laser.width() / 2.0));
  }

  float cloudScale(double largest) const {
    return static_cast<float>(std::min(0.5 + shot_.delay() / 15.0, largest));
  }
  draw::UvRect beamUv() const { return sheet_.uvOf(graphic_.rectAt(shot_.age())); }

  double opacity() const { return shot_.fadeLeft() >= 0 ? shot_.fadeShare() : graphic_.alpha / 255.0; }

  draw::Color tint(bool fadesByAlpha) const {
    if (graphic_.alpha == 255 && shot_.fadeLeft() < 0) return shot_.color;
    return fadesByAlpha ? withAlphaScaled(shot_.color, opacity()) : allScaled(shot_.color, opacity());
  }

  [[gnu::always_inline]] FlatMap placed(double angle, Vec2 scale) const {
    const Direction unit = direction(angle);
    const Vec2 x = toVec({unit.x, unit.y});
    return FlatMap{x * scale.x, Vec2{-x.y, x.x} * scale.y, toVec(shot_.position())}.then(camera_);
  }

  // Only plain shots can be tilted, and few are.
  [[gnu::always_inline]] FlatMap placedPlain(double angle, draw::Vec3 scale) const {
    const draw::Vec3 tilt = shot_.transform.angles;
    if (tilt.x == 0 && tilt.y == 0) return placed(angle, {scale.x, scale.y});
    const Vec2 at = toVec(shot_.position());
    return FlatMap::of(
               world::Transform{{at.x, at.y, 0}, {tilt.x, tilt.y, static_cast<float>(angle)}, scale}.matrix())
        .then(camera_);
  }

  // Null for the one mode in which Danmakufu draws no shots.
  SheetBatch* batchFor(Blend blend, int index, const assets::Picture& sheet) const {
    if (blend == Blend::Shadow) return nullptr;
    const auto source = shot_.side() == world::Side::Player ? SheetBatches::Source::PlayerShots
                                                            : SheetBatches::Source::EnemyShots;
    return &batches_.batch(shot_.priority(), source, index, sheet, blend);
  }

  [[gnu::always_inline]] void add(Blend blend, const draw::Sprite& sprite) const {
    if (SheetBatch* batch = batchFor(blend, graphic_.sheet, sheet_)) batch->sprites.push_back(sprite);
  }

  const assets::Picture& sheetAt(int index) const { return *field_.table(shot_.side()).sheets()[index]; }
  int glowSheet() const { return graphic_.delaySheet < 0 ? graphic_.sheet : graphic_.delaySheet; }

  void addGlow(Blend blend, const draw::Sprite& sprite) const {
    if (SheetBatch* batch = batchFor(blend, glowSheet(), sheetAt(glowSheet())))
      batch->sprites.push_back(sprite);
  }

  void addTrail(draw::Sprite sprite) const {
    const auto& [owner, copies, alpha, blend] = field_.trails;
    const Vec2 step = toVec(world::operator*(direction(shot_.motion()->angle()), shot_.motion()->speed()));
    const draw::Color color = withAlphaScaled(sprite.color, alpha / 255.0);
    for (int left = copies; left > 0; --left) {
      sprite.origin = sprite.origin - step;
      sprite.color = withAlphaScaled(color, left / (copies + 1.0));
      add(blend, sprite);
    }
  }

  void addCloud(const FlatMap& map, Blend fallback) const {
    addGlow(unlessNone(shot_.delayBlend, fallback),
            map.centred(sheetAt(glowSheet()), graphic_.delayRect, graphic_.delayColor));
  }

  void addLaserCloud() const {
    const float scale = cloudScale(kLargestLaserCloud);
    addCloud(placed(shot_.motion()->angle() + 90, {scale, scale}), Blend::Add);
  }

  const world::Shot& shot_;
  const assets::ShotGraphic& graphic_;
  const world::ShotField& field_;
  const assets::Picture& sheet_;
  const FlatMap& camera_;
  SheetBatches& batches_;
};

}  // namespace

void paintShot(const world::Shot& shot, const world::ShotField& field, const FlatMap& camera,
               SheetBatches& batches) {
  const assets::ShotTable& table = field.table(shot.side());
  const assets::ShotGraphic* graphic = table.find(shot.graphicId());
  if (graphic == nullptr || !shot.isVisible) return;
  const ShotPainter painter(shot, *graphic, field, camera, batches);
  switch (shot.type()) {
    case world::ObjectType::LooseLaser:
      return painter.paintLoose(static_cast<const world::LooseLaser&>(shot));
    case world::ObjectType::StraightLaser:
      return painter.paintStraight(static_cast<const world::StraightLaser&>(shot));
    case world::ObjectType::CurvedLaser:
      return painter.paintCurved(static_cast<const world::CurvedLaser&>(shot));
    default: return painter.paintPlain();
  }
}

}  // namespace tamaya::scene
