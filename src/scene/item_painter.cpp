#include "scene/item_painter.hpp"

#include <string>

#include "world/item.hpp"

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

}  // namespace

ItemPainter::ItemPainter(assets::PictureCache& pictures)
    : stockItems_(pictures.load("/resource/img/System_Stg_Item.png")),
      digits_(pictures.load("/resource/img/System_Stg_Digit.png")) {}

void ItemPainter::paint(const world::Item& item, const assets::ItemTable& table, const FlatMap& camera,
                        SheetBatches& batches) const {
  if (item.itemType() == world::kUserItem) return paintUser(item, table, camera, batches);
  if (item.itemType() == world::kScorePopUp) return paintScore(item, camera, batches);
  paintStock(item, camera, batches);
}

void ItemPainter::paintStock(const world::Item& item, const FlatMap& camera, SheetBatches& batches) const {
  if (!stockItems_) return;
  const StockLook look = lookOf(item.itemType());
  const bool isAbove = item.position().y <= 0 && item.itemType() != world::kBonusItem;
  const assets::TexelRect cell = isAbove ? kArrowCell : look.cell;
  const float scale = (item.itemType() & 1) != 0 ? 0.75F : 1.0F;
  const Vec2 position = {static_cast<float>(item.position().x),
                         isAbove ? kArrowY : static_cast<float>(item.position().y)};
  const int halfWidth = (cell.right - cell.left) / 2;
  const int halfHeight = (cell.bottom - cell.top) / 2;
  const Vec2 half = {static_cast<float>(halfWidth), static_cast<float>(halfHeight)};
  batches.batch(item.priority(), Source::StockItems, 0, *stockItems_, Blend::Alpha)
      .sprites.push_back(FlatMap{{scale, 0}, {0, scale}, position}.then(camera).quad(
          -half, half * 2, stockItems_->uvOf(cell), isAbove ? look.arrowColor : draw::kWhite));
}

void ItemPainter::paintScore(const world::Item& item, const FlatMap& camera, SheetBatches& batches) const {
  if (!digits_) return;
  constexpr Vec2 kDigitSize = {7, 14};
  constexpr int kCellWidth = 36;
  SheetBatch& batch = batches.batch(item.priority(), Source::StockItems, 0, *digits_, Blend::Add);
  const world::Point start = world::whole(item.position());
  Vec2 corner = {static_cast<float>(start.x), static_cast<float>(start.y)};
  for (const char digit : std::to_string(item.score)) {
    if (digit == '-') continue;
    const int left = (digit - '0') * kCellWidth;
    batch.sprites.push_back(
        camera.quad(corner, kDigitSize, digits_->uvOf({left, 0, left + kCellWidth - 1, 31}), item.color));
    corner.x += kDigitSize.x;
  }
}

}  // namespace tamaya::scene
