#pragma once

#include <tamaya/draw/geometry.hpp>

#include <cstddef>
#include <string_view>
#include <vector>

#include "assets/font_library.hpp"
#include "assets/text_style.hpp"

namespace tamaya::scene {

/// A character in its cell, which is the font's advance and height plus the border on every side.
struct PlacedGlyph {
  char32_t character = 0;
  assets::Font* font = nullptr;
  assets::GlyphPaint paint;
  /// The cell's top left corner, from the text's position.
  draw::Vec2 corner;
  bool isItalic = false;
};

/// Where every character of a text goes. Making one draws nothing: see GlyphAtlas.
struct TextLayout {
  std::vector<PlacedGlyph> glyphs;
  /// The characters in each line, without tags and readings.
  std::vector<int> lineLengths;
  int totalWidth = 0;
  int totalHeight = 0;
  /// What scale and rotation pivot on, unless the script has turned that off.
  draw::Vec2 center;
};

/// Characters past this many are left out.
inline constexpr std::size_t kLongestText = std::size_t{1} << 18;

TextLayout layOutText(std::u16string_view text, const assets::TextStyle& style, assets::FontLibrary& fonts);

/// The length in half-width characters, where any other counts twice: ObjText_GetTextLength.
int halfWidthLength(std::u16string_view text);

}  // namespace tamaya::scene
