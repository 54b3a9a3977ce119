#include "scene/item_painter.hpp"

#include <string>

#include "world/ph3sx/item.hpp"
#include "world/stage.hpp"

namespace tamaya::scene {
namespace {

using draw::Blend;
using draw::Vec2;
using Source = SheetBatches::Source;

struct StockLook {
  assets::TexelRect cell;
  // Of the arrow that stands for it above the top edge.
  draw::Color arrowColor;
};

constexpr assets::TexelRect kArrowCell = {113, 1, 126, 10};
constexpr float kArrowY = 6;

StockLook lookOf(int type) {
  if (type == world::kBonusItem) return {{20, 20, 35, 35}, draw::kWhite};
  switch (type & ~1) {
    case world::kLifeItem: return {{1, 1, 16, 16}, {236, 0, 236}};
    case world::kSpellItem: return {{20, 1, 35, 16}, {0, 160, 0}};
    case world::kPowerItem: return {{40, 1, 55, 16}, {209, 0, 0}};
    default: return {{1, 20, 16, 35}, {0, 0, 160}};
  }
}

void paintUser(const world::Item& item, const assets::ItemTable& table, const FlatMap& camera,
               SheetBatches& batches) {
  const assets::ItemGraphic* graphic = table.find(item.graphicId());
  if (graphic == nullptr || !item.isVisible) return;
  const auto halfHeight = [](const assets::TexelRect& cell) {
    return static_cast<float>(truncated((cell.bottom - cell.top) / 2.0));
  };
  assets::TexelRect cell = graphic->rectAt(item.age());
  FlatMap map = FlatMap::of(item.transform.matrix());
  if (item.transform.position.y + halfHeight(cell) <= 0) {
    cell = graphic->outRect;
    map = {.origin = {item.transform.position.x, halfHeight(cell)}};
  }
  const double opacity = graphic->alpha / 255.0;
  const draw::Color color =
      item.blend == Blend::AddRgb ? allScaled(item.color, opacity) : withAlphaScaled(item.color, opacity);
  const assets::Picture& sheet = *table.sheets()[graphic->sheet];
  batches.batch(item.priority(), Source::UserItems, graphic->sheet, sheet, graphic->blend)
      .sprites.push_back(map.then(camera).centred(sheet, cell, color));
}

Vec2 placeInOrder(const world::Item& item, Vec2 exact) {
  return static_cast<const world::ph3sx::Item&>(item).rules.isDrawnOnPixels
             ? Vec2{std::round(exact.x), std::round(exact.y)}
             : exact;
}

void paintUserInOrder(const world::Item& item, const world::ItemField& field, const FlatMap& camera,
                      SheetBatches& batches) {
  const assets::ItemGraphic* graphic = field.table.find(item.graphicId());
  if (graphic == nullptr) return;
  assets::TexelRect cell = graphic->rectAt(item.age());
  const auto halfHeight = static_cast<float>(truncated((cell.bottom - cell.top) / 2.0));
  const bool isAbove = item.transform.position.y + halfHeight <= 0;
  if (isAbove) cell = graphic->outRect;
  const world::Transform placing =
      isAbove ? world::Transform{{item.transform.position.x, halfHeight, 0}, {}} : item.transform;
  const Direction turn = placing.angles.z != 0 ? direction(placing.angles.z) : Direction{};
  const assets::Picture& sheet = *field.table.sheets()[graphic->sheet];
  batches.inOrder(item, Source::UserItems, sheet, unlessNone(item.blend, graphic->blend), field.filter)
      .sprites.push_back(camera.about(placeInOrder(item, {placing.position.x, placing.position.y}),
                                      toVec({turn.x, turn.y}),
                                      {static_cast<float>(cell.right - cell.left) * placing.scale.x,
                                       static_cast<float>(cell.bottom - cell.top) * placing.scale.y},
                                      sheet.uvOf(cell), withAlphaScaled(item.color, graphic->alpha / 255.0)));
}

draw::Sprite stockSprite(const world::Item& item, Vec2 position, const assets::Picture& sheet,
                         const FlatMap& camera) {
  const StockLook look = lookOf(item.itemType());
  const bool isAbove = position.y <= 0 && item.itemType() != world::kBonusItem;
  const assets::TexelRect cell = isAbove ? kArrowCell : look.cell;
  const float scale = (item.itemType() & 1) != 0 ? 0.75F : 1.0F;
  if (isAbove) position.y = kArrowY;
  const int halfWidth = (cell.right - cell.left) / 2;
  const int halfHeight = (cell.bottom - cell.top) / 2;
  const Vec2 half = {static_cast<float>(halfWidth), static_cast<float>(halfHeight)};
  return FlatMap{{scale, 0}, {0, scale}, position}.then(camera).quad(
      -half, half * 2, sheet.uvOf(cell), isAbove ? look.arrowColor : draw::kWhite);
}

void addScore(const world::Item& item, const assets::Picture& digits, const FlatMap& camera,
              SheetBatch& batch) {
  constexpr Vec2 kDigitSize = {7, 14};
  constexpr int kCellWidth = 36;
  Vec2 corner = toVec(world::whole(item.position()));
  for (const char digit : std::to_string(item.score)) {
    if (digit == '-') continue;
    const int left = (digit - '0') * kCellWidth;
    batch.sprites.push_back(
        camera.quad(corner, kDigitSize, digits.uvOf({left, 0, left + kCellWidth - 1, 31}), item.color));
    corner.x += kDigitSize.x;
  }
}

}  // namespace

ItemPainter::ItemPainter(assets::PictureCache& pictures)
    : stockItems_(pictures.load("/resource/img/System_Stg_Item.png")),
      digits_(pictures.load("/resource/img/System_Stg_Digit.png")) {}

void ItemPainter::paint(const world::Item& item, const world::Stage& stage, const FlatMap& camera,
                        SheetBatches& batches) const {
  const bool isInOrder = stage.dialect.drawsShotsInOrder;
  if (isInOrder && !item.isVisible) return;
  if (item.itemType() == world::kUserItem)
    return isInOrder ? paintUserInOrder(item, stage.items, camera, batches)
                     : paintUser(item, stage.items.table, camera, batches);
  const bool isScore = item.itemType() == world::kScorePopUp;
  const assets::Picture* sheet = (isScore ? digits_ : stockItems_).get();
  if (sheet == nullptr) return;
  const Blend blend = isScore ? Blend::Add : Blend::Alpha;
  SheetBatch& batch = isInOrder ? batches.inOrder(item, Source::StockItems, *sheet, blend, stage.items.filter)
                                : batches.batch(item.priority(), Source::StockItems, 0, *sheet, blend);
  if (isScore) return addScore(item, *sheet, camera, batch);
  const Vec2 position = toVec(item.position());
  batch.sprites.push_back(
      stockSprite(item, isInOrder ? placeInOrder(item, position) : position, *sheet, camera));
}

}  // namespace tamaya::scene
