#include "scene/shot_painter.hpp"

#include "world/ph3sx/lasers.hpp"
#include "world/shot_field.hpp"

namespace tamaya::scene {
namespace {

using draw::Blend;
using draw::Vec2;
using world::ph3sx::CurvedLaser;
using world::ph3sx::LooseLaser;
using world::ph3sx::StraightLaser;

constexpr world::DelayLook::Curve kBulletCloud = {0.5F, 2, 15};
constexpr world::DelayLook::Curve kLaserCloud = {0.5F, 3.5F, 15};

// A part of a sheet.
struct Face {
  Vec2 size() const {
    return {static_cast<float>(rect.right - rect.left), static_cast<float>(rect.bottom - rect.top)};
  }

  const assets::Picture* sheet = nullptr;
  assets::TexelRect rect;
};

Vec2 unitAt(double degrees) {
  const Direction unit = direction(degrees);
  return toVec({unit.x, unit.y});
}

draw::Color mixed(draw::Color a, draw::Color b) {
  const auto product = [](int x, int y) { return static_cast<std::uint8_t>(x * y / 255); };
  return {product(a.r, b.r), product(a.g, b.g), product(a.b, b.b), product(a.a, b.a)};
}

// What each segment, from the head on, takes of the picture's height if its halves keep their proportions.
// Empty if the laser is too short for that.
std::vector<float> cappedShares(const CurvedLaser& laser) {
  const std::span<const world::Point> nodes = laser.nodes();
  const std::size_t segments = nodes.size() - 1;
  std::vector<float> shares(nodes.size());
  for (const bool isFromHead : {true, false}) {
    float left = 0.5F;
    for (std::size_t step = 0; left > 0; ++step) {
      if (step > segments / 2 || step == segments) return {};
      const std::size_t segment = isFromHead ? step : segments - 1 - step;
      if (shares[segment] != 0) return {};
      const auto share = static_cast<float>(
          length(nodes[segments - segment] - nodes[segments - segment - 1]) / laser.width());
      shares[segment] = std::min(share, left);
      left -= share;
    }
  }
  return shares;
}

class OrderedPainter {
 public:
  OrderedPainter(const world::Shot& shot, const assets::ShotGraphic& graphic, const world::ShotField& field,
                 const FlatMap& camera, SheetBatches& batches)
      : shot_(shot),
        graphic_(graphic),
        field_(field),
        camera_(camera),
        batches_(batches),
        extras_(shot.extras()) {}

  void paintPlain() const {
    const Vec2 turn = unitAt(shot_.pictureAngle(graphic_));
    if (shot_.delay() > 0) {
      const Vec2 scale = extras_.delayLook.takesOwnScale ? ownScale() : Vec2{1, 1};
      return addCloud(shot_.position(), turn, scale, kBulletCloud, graphic_.delayBlend);
    }
    const Face face = faceOf(graphic_);
    add(unlessNone(shot_.blend, graphic_.blend), face, toVec(shot_.position()), turn,
        {face.size().x * ownScale().x, face.size().y * ownScale().y}, tint());
  }

  void paintLoose(const LooseLaser& laser) const {
    addLaserCloud(laser.origin());
    const auto [tail, extent] = laser.body();
    if ((laser.delay() != 0 && !extras_.movesInDelay) || !(extent > 0)) return;
    const Vec2 back = toVec(tail - laser.position()) / static_cast<float>(extent);
    add(unlessNone(laser.blend, Blend::Add), faceOf(graphic_), toVec(laser.position() + tail) / 2,
        {back.y, -back.x},
        {static_cast<float>(laser.width()) * ownScale().x, static_cast<float>(extent) * ownScale().y},
        tint());
  }

  void paintStraight(const StraightLaser& laser) const {
    const Vec2 way = unitAt(laser.beamAngle);
    const Vec2 base = toVec(laser.position());
    const auto length = static_cast<float>(laser.length());
    const Vec2 size = {std::max(static_cast<float>(laser.width() * laser.widthScale()), 2.0F) * ownScale().x,
                       length * ownScale().y};
    add(unlessNone(laser.blend, Blend::Add), faceOf(graphic_), base + way * (size.y / 2), {-way.y, way.x},
        size, tint());
    if (laser.fadeLeft() >= 0) return;
    const auto addGlow = [&](Vec2 at, int graphic, float scale) {
      const float side = static_cast<float>(laser.width()) * 4 / 3 * scale;
      add(unlessNone(laser.delayBlend, Blend::Add), delayFace(graphic), at, spunOr(way), {side, side},
          delayColor());
    };
    // 1.33 forgets the far end's own graphic.
    const int farGraphic =
        field_.dialect().delaysAreGraphics ? extras_.delayLook.graphic : laser.ends.farGraphic;
    if (laser.showsSource) addGlow(base, extras_.delayLook.graphic, laser.ends.baseScale);
    if (laser.ends.showsFarEnd) addGlow(base + way * length, farGraphic, laser.ends.farScale);
  }

  void paintCurved(const CurvedLaser& laser) const {
    addLaserCloud(laser.origin());
    const std::span<const world::Point> nodes = laser.nodes();
    if (nodes.size() < 2) return;
    const Face face = faceOf(graphic_);
    const draw::UvRect uv = face.sheet->uvOf(face.rect);
    SheetBatch& batch = batchFor(unlessNone(laser.blend, Blend::Add), *face.sheet);
    const std::size_t segments = nodes.size() - 1;
    const std::vector<float> shares = laser.hasCaps ? cappedShares(laser) : std::vector<float>();
    // The laser's own alpha counts twice.
    const draw::Color color = withAlphaScaled(tint(), shot_.color.a / 255.0);
    const auto middle = static_cast<float>(world::whole(static_cast<double>(segments) / 2));
    float v = uv.top;
    for (std::size_t place = 0; place <= segments; ++place) {
      const CurvedLaser::NodeLook& look = laser.looks()[segments - place];
      const float fromMiddle = static_cast<float>(place) - middle;
      const float tipness = fromMiddle == 0  ? 0
                            : fromMiddle > 0 ? (fromMiddle + 1) / std::max(middle, 1.0F)
                                             : 1 - static_cast<float>(place) / std::max(middle - 1, 1.0F);
      draw::Color shade = withAlphaScaled(
          color, std::min(1 - laser.tipFade * tipness, 255.0 / std::max<int>(shot_.color.a, 1)));
      if (look.color != draw::kWhite) shade = mixed(shade, look.color);
      const float half =
          std::max(static_cast<float>(laser.width()) / 2 * look.widthScale, 1.0F) * ownScale().x;
      const Vec2 centre = camera_(toVec(nodes[segments - place]));
      const Vec2 across = camera_.turn(Vec2{-look.heading.y, look.heading.x} * half);
      batch.ribbonVertices.push_back({centre + across, shade, {uv.left, v}});
      batch.ribbonVertices.push_back({centre - across, shade, {uv.right, v}});
      v += (uv.bottom - uv.top) * (shares.empty() ? 1 / static_cast<float>(segments) : shares[place]);
    }
    batch.ribbons.push_back({batch.sprites.size(), 2 * nodes.size()});
  }

 private:
  Vec2 ownScale() const { return {shot_.transform.scale.x, shot_.transform.scale.y}; }

  draw::Color tint() const {
    if (graphic_.alpha == 255 && shot_.fadeLeft() < 0) return shot_.color;
    return withAlphaScaled(shot_.color,
                           graphic_.alpha / 255.0 * (shot_.fadeLeft() >= 0 ? shot_.fadeShare() : 1));
  }

  const assets::ShotTable& table() const { return field_.table(shot_.side()); }
  Face faceOf(const assets::ShotGraphic& graphic) const {
    return {table().sheets()[graphic.sheet].get(), graphic.rectAt(shot_.age())};
  }

  // With a negative graphic, what the shot data says.
  Face delayFace(int graphic) const {
    if (graphic < 0 && !field_.dialect().delaysAreGraphics)
      return {faceOf(graphic_).sheet, graphic_.delayRect};
    const assets::ShotGraphic* shown = table().find(graphic >= 0 ? graphic : graphic_.delayId);
    return shown != nullptr ? faceOf(*shown) : Face{};
  }

  draw::Color delayColor() const {
    const draw::Color color = extras_.delayLook.color.value_or(graphic_.delayColor);
    return extras_.delayLook.takesOwnColor ? mixed(color, shot_.color) : color;
  }

  Vec2 spunOr(Vec2 turn) const {
    return extras_.delayLook.spin != 0 ? unitAt(extras_.delayLook.spin * static_cast<double>(shot_.age()))
                                       : turn;
  }

  [[gnu::always_inline]] SheetBatch& batchFor(Blend blend, const assets::Picture& sheet) const {
    const auto source = shot_.side() == world::Side::Player ? SheetBatches::Source::PlayerShots
                                                            : SheetBatches::Source::EnemyShots;
    return batches_.inOrder(shot_, source, sheet, blend, field_.filter);
  }

  [[gnu::always_inline]] void add(Blend blend, const Face& face, Vec2 centre, Vec2 turn, Vec2 size,
                                  draw::Color color) const {
    if (face.sheet == nullptr || color.a == 0) return;
    if (extras_.isDrawnOnPixels) centre = {std::round(centre.x), std::round(centre.y)};
    batchFor(blend, *face.sheet)
        .sprites.push_back(camera_.about(centre, turn, size, face.sheet->uvOf(face.rect), color));
  }

  void addCloud(world::Point at, Vec2 turn, Vec2 scale, const world::DelayLook::Curve& usual,
                Blend fallback) const {
    const world::DelayLook& look = extras_.delayLook;
    const Face face = delayFace(look.graphic);
    const Vec2 size = face.size() * look.valueOf(look.scale.value_or(usual), look.scaleEasing, shot_.delay());
    add(unlessNone(shot_.delayBlend, fallback), face, toVec(at), turn, {size.x * scale.x, size.y * scale.y},
        withAlphaScaled(delayColor(), look.valueOf(look.alpha, look.alphaEasing, shot_.delay())));
  }

  void addLaserCloud(world::Point origin) const {
    if (shot_.delay() <= 0) return;
    addCloud(extras_.movesInDelay ? origin : shot_.position(), spunOr(unitAt(shot_.motion()->angle())),
             {1, 1}, kLaserCloud, Blend::Add);
  }

  const world::Shot& shot_;
  const assets::ShotGraphic& graphic_;
  const world::ShotField& field_;
  const FlatMap& camera_;
  SheetBatches& batches_;
  const world::ShotExtras& extras_;
};

}  // namespace

void paintShotInOrder(const world::Shot& shot, const world::ShotField& field, const FlatMap& camera,
                      SheetBatches& batches) {
  const assets::ShotGraphic* graphic = field.table(shot.side()).find(shot.graphicId());
  if (graphic == nullptr || !shot.isVisible) return;
  const OrderedPainter painter(shot, *graphic, field, camera, batches);
  switch (shot.type()) {
    case world::ObjectType::LooseLaser: return painter.paintLoose(static_cast<const LooseLaser&>(shot));
    case world::ObjectType::StraightLaser:
      return painter.paintStraight(static_cast<const StraightLaser&>(shot));
    case world::ObjectType::CurvedLaser: return painter.paintCurved(static_cast<const CurvedLaser&>(shot));
    default: return painter.paintPlain();
  }
}

}  // namespace tamaya::scene
