#pragma once

#include <tamaya/draw/instances.hpp>
#include <tamaya/draw/texture.hpp>

#include <cstddef>
#include <memory>
#include <unordered_map>
#include <vector>

#include "scene/text_layout.hpp"

namespace tamaya::scene {

/// Neighbouring glyphs that share a texture. The sprites are white and upright, and their origins
/// count from the text's position, with the half pixel already taken off.
struct GlyphRun {
  draw::TexturePtr texture;
  std::vector<draw::Sprite> sprites;
};

/// Paints each glyph once, onto shared textures. Runs stay valid whatever becomes of the atlas.
/// It must not be used with fonts of more than one library.
class GlyphAtlas {
 public:
  /// In drawing order. Glyphs are left out once one text has needed 2^26 new texels.
  std::vector<GlyphRun> runsOf(const TextLayout& layout);

 private:
  struct Key {
    assets::Font* font;
    char32_t character;
    assets::GlyphPaint paint;

    friend bool operator==(const Key&, const Key&) = default;
  };
  struct KeyHash {
    std::size_t operator()(const Key& key) const;
  };
  struct Entry {
    draw::TexturePtr texture;  ///< Null for a glyph without ink.
    draw::Sprite sprite;       ///< From the cell's corner.
  };

  Entry paint(const Key& key);
  /// Where on `page_` an image of this size goes. Starts a new page if need be.
  draw::Rect allocate(int width, int height);

  std::unordered_map<Key, Entry, KeyHash> entries_;
  std::shared_ptr<draw::Texture> page_;
  draw::Rect shelf_;  ///< The used part of the page's last row of glyphs.
  std::size_t texels_ = 0;
};

}  // namespace tamaya::scene
