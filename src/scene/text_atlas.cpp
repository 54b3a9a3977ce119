#include "scene/text_atlas.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <functional>

#include "base/memory.hpp"
#include "scene/text_glyph.hpp"

namespace tamaya::scene {
namespace {

constexpr int kPageSide = 512;
// A text whose colour changes each frame never repeats a glyph, so the atlas starts over at this size.
constexpr std::size_t kTexelsKept = std::size_t{1} << 22;
constexpr std::size_t kEntriesKept = std::size_t{1} << 16;
constexpr std::size_t kMostTexels = std::size_t{1} << 26;

int pageSideFor(int size) {
  return std::max(kPageSide, static_cast<int>(std::bit_ceil(static_cast<unsigned>(size))));
}

draw::Vec2 vectorOf(int x, int y) { return {static_cast<float>(x), static_cast<float>(y)}; }

}  // namespace

std::size_t GlyphAtlas::KeyHash::operator()(const Key& key) const {
  std::size_t hash = std::hash<const void*>{}(key.font);
  for (const std::uint32_t part : {std::uint32_t{key.character}, std::bit_cast<std::uint32_t>(key.paint.top),
                                   std::bit_cast<std::uint32_t>(key.paint.bottom),
                                   std::bit_cast<std::uint32_t>(key.paint.borderColor)}) {
    hash = hash * 1'000'003 + part;
  }
  return hash;
}

std::vector<GlyphRun> GlyphAtlas::runsOf(const TextLayout& layout) {
  if (texels_ > kTexelsKept || entries_.size() > kEntriesKept) *this = {};
  std::vector<GlyphRun> runs;
  for (const PlacedGlyph& glyph : layout.glyphs) {
    const Key key{glyph.font, glyph.character, glyph.paint};
    auto found = entries_.find(key);
    if (found == entries_.end()) {
      if (texels_ > kMostTexels) continue;
      found = entries_.emplace(key, paint(key)).first;
    }
    const Entry& entry = found->second;
    if (!entry.texture) continue;
    if (runs.empty() || runs.back().texture != entry.texture) runs.push_back({entry.texture, {}});
    draw::Sprite& sprite = runs.back().sprites.emplace_back(entry.sprite);
    if (glyph.isItalic) {
      constexpr float kSlant = 0.25F;
      sprite.origin.x += kSlant * (static_cast<float>(glyph.font->ascent()) - sprite.origin.y);
      sprite.down.x = -kSlant * sprite.down.y;
    }
    sprite.origin = sprite.origin + glyph.corner;
  }
  return runs;
}

GlyphAtlas::Entry GlyphAtlas::paint(const Key& key) {
  const assets::GlyphBitmap bitmap = key.font->render(key.character);
  if (bitmap.coverage.empty()) return {};
  const draw::Image image = paintGlyph(bitmap, key.paint);
  const draw::Rect slot = allocate(image.width(), image.height());
  page_->update(image, slot.x, slot.y);

  // The original cuts off what overhangs the sides of the cell.
  const draw::Rect inCell{bitmap.left - 1, key.font->ascent() + bitmap.top - 1, slot.width, slot.height};
  const int cellWidth = key.paint.isFine ? inCell.x + inCell.width
                                         : key.font->advance(key.character) + 2 * key.paint.borderWidth;
  const draw::Rect shown = intersection(inCell, {0, inCell.y, cellWidth, inCell.height});
  if (shown.empty()) return {};

  const draw::Vec2 size = vectorOf(shown.width, shown.height);
  const draw::Vec2 from = vectorOf(slot.x + shown.x - inCell.x, slot.y);
  const draw::Vec2 to = from + size;
  const draw::Vec2 page = vectorOf(page_->width(), page_->height());
  const draw::UvRect uv{from.x / page.x, from.y / page.y, to.x / page.x, to.y / page.y};
  return {page_, draw::Sprite::upright(vectorOf(shown.x, shown.y), size, uv)};
}

draw::Rect GlyphAtlas::allocate(int width, int height) {
  if (page_ && shelf_.width + width > page_->width()) shelf_ = {0, shelf_.y + shelf_.height, 0, 0};
  if (!page_ || width > page_->width() || shelf_.y + height > page_->height()) {
    requireMemory(sizeof(draw::Color) * pageSideFor(width) * pageSideFor(height));
    page_ = draw::Texture::create({pageSideFor(width), pageSideFor(height)});
    texels_ += page_->image().pixels().size();
    shelf_ = {};
  }
  const draw::Rect slot{shelf_.width, shelf_.y, width, height};
  shelf_.width += width;
  shelf_.height = std::max(shelf_.height, height);
  return slot;
}

}  // namespace tamaya::scene
