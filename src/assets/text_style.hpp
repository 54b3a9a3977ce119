#pragma once

#include <tamaya/draw/color.hpp>

#include <cstdint>
#include <limits>
#include <string>

namespace tamaya::assets {

/// The values are those of the BORDER_ constants.
enum class Border : std::uint8_t { None, Full, Shadow };

/// The values are those of the ALIGNMENT_ constants. Any other value acts as `Left`.
enum class Alignment : std::uint8_t { Left = 0, Right = 1, Center = 4 };

enum class VerticalAlignment : std::uint8_t { Top, Center, Bottom };

/// How a glyph is coloured in.
struct GlyphPaint {
  draw::Color top = draw::kWhite;
  draw::Color bottom = draw::kWhite;
  Border border = Border::None;
  int borderWidth = 0;
  draw::Color borderColor = draw::kWhite;
  /// It keeps all its shades of grey at every size, and what overhangs its cell, as in ph3sx.
  bool isFine = false;

  friend bool operator==(const GlyphPaint&, const GlyphPaint&) = default;
};

/// All that shapes a text object's glyphs and lines. Any value is safe: layout limits what it must.
struct TextStyle {
  static constexpr int kUnlimited = std::numeric_limits<int>::max();

  /// From this weight on, Windows draws a font bold.
  static constexpr int kLeastBoldWeight = 551;

  std::u16string font = u"MS Gothic";
  int size = 20;  ///< The height of a line's cell; if negative, that of the em.
  bool bold = false;
  GlyphPaint paint{};
  int maxWidth = kUnlimited;
  int maxHeight = kUnlimited;
  int linePitch = 4;
  int sidePitch = 0;
  Alignment alignment = Alignment::Left;
  bool readsTags = true;

  // The rest is ph3sx's.
  VerticalAlignment verticalAlignment = VerticalAlignment::Top;
  /// If above 0, what every character advances by when it is drawn.
  int fixedWidth = 0;
  /// Tags also set colours, weights and offsets, until the line ends. Blanks and backslashes are kept.
  bool hasRichTags = false;
  /// A greatest width or height of 0 or less sets no limit, though the text is still aligned in it.
  bool ignoresEmptyLimits = false;

  friend bool operator==(const TextStyle&, const TextStyle&) = default;
};

}  // namespace tamaya::assets
