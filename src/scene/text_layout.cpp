#include "scene/text_layout.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <utility>

#include "scene/text_markup.hpp"
#include "world/render_object.hpp"

namespace tamaya::scene {
namespace {

using assets::Alignment;
using assets::Border;
using assets::TextStyle;

// Pitches can be any int, so their sums need more.
using Length = std::int64_t;

constexpr int kWidestBorder = 64;

// These must not start a line, so the character before them moves down with them.
constexpr std::u32string_view kClosingMarks = U"」、。";

int saturated(Length length) {
  return static_cast<int>(std::clamp<Length>(length, -TextStyle::kUnlimited, TextStyle::kUnlimited));
}

class Typesetter {
 public:
  Typesetter(const TextStyle& style, assets::FontLibrary& fonts)
      : style_(style),
        fonts_(fonts),
        font_(fontOf(style.size, style.bold)),
        statedBorder_(std::clamp(style.paint.borderWidth, 0, kWidestBorder)),
        border_(style.paint.border != Border::None ? statedBorder_ : 0),
        maxWidth_(limitOf(style.maxWidth)),
        maxHeight_(limitOf(style.maxHeight)),
        plain_{font_, style.paint} {
    plain_.paint.borderWidth = border_;
    pen_ = tagged_ = plain_;
  }

  TextLayout set(std::u16string_view text) {
    isFull_ = style_.ignoresEmptyLimits && maxWidth_ < style_.size;
    layout_.glyphs.reserve(text.size());
    for (const TextPiece& piece : parseMarkup(text, style_.readsTags, style_.hasRichTags)) {
      if (isFull_) break;
      add(piece);
    }
    const Length widestBeforeLast = widest_;
    const Length heightBeforeLast = top_;
    if (line_.length > 0) endLine(0);
    // Without tags, the original's totals leave the last line out.
    layout_.totalWidth = saturated((style_.readsTags ? widest_ : widestBeforeLast) + border_);
    layout_.totalHeight = saturated((style_.readsTags ? top_ : heightBeforeLast) + border_);
    alignVertically();
    findCenter();
    return std::move(layout_);
  }

 private:
  struct Line {
    std::size_t firstGlyph = 0;
    int length = 0;
    int height = 0;
    Length width = 0;
    Length pen = 0;
  };

  // How the next glyph is drawn.
  struct Pen {
    assets::Font* font = nullptr;
    assets::GlyphPaint paint{};
    draw::Vec2 offset{};
    bool isItalic = false;
  };

  static draw::Vec2 offsetOf(const TextPiece& piece) {
    return {static_cast<float>(piece.offsetX), static_cast<float>(piece.offsetY)};
  }

  assets::Font* fontOf(int size, bool isBold) const {
    return &fonts_.font(style_.font, size, isBold, style_.paint.isFine);
  }
  int limitOf(int stated) const {
    return style_.ignoresEmptyLimits && stated <= 0 ? TextStyle::kUnlimited : stated;
  }

  // Colours and slant add to those of earlier tags; all else starts from the style.
  void changeFont(const TextPiece& piece) {
    tagged_.font = font_ = fontOf(piece.size.value_or(style_.size), piece.isBold.value_or(style_.bold));
    tagged_.offset = offsetOf(piece);
    tagged_.isItalic = !piece.clears && piece.isItalic.value_or(tagged_.isItalic);
    const std::array colors = {&tagged_.paint.top, &tagged_.paint.bottom, &tagged_.paint.borderColor};
    for (std::size_t i = 0; i < colors.size(); ++i) {
      const auto& [red, green, blue] = piece.colors[i];
      *colors[i] = world::opaque(red.value_or(colors[i]->r), green.value_or(colors[i]->g),
                                 blue.value_or(colors[i]->b));
    }
    if (piece.clears) tagged_.paint = plain_.paint;
    pen_ = tagged_;
  }

  void add(const TextPiece& piece) {
    switch (piece.kind) {
      case TextPiece::Kind::Characters: addCharacters(piece.characters); break;
      case TextPiece::Kind::Ruby: addRuby(piece); break;
      case TextPiece::Kind::Font: changeFont(piece); break;
      case TextPiece::Kind::LineBreak:
        if (line_.length == 0) addCharacters(U" ");
        if (!isFull_) endLine(style_.linePitch);
        break;
    }
  }

  void addCharacters(std::u32string_view characters) {
    for (std::size_t i = 0; i < characters.size() && !isFull_; ++i) {
      const bool isFollowed = i + 1 < characters.size();
      const bool keepsNext = isFollowed && kClosingMarks.find(characters[i + 1]) != std::u32string_view::npos;
      addCharacter(characters[i], keepsNext ? font_->advance(characters[i + 1]) : 0);
    }
  }

  void addCharacter(char32_t character, int widthKeptWith) {
    const Length width = Length{font_->advance(character)} + border_ + style_.sidePitch;
    if (line_.length > 0 && line_.width + width + widthKeptWith >= maxWidth_) endLine(style_.linePitch);
    isFull_ = top_ + font_->height() > maxHeight_;
    if (isFull_) return;
    layout_.glyphs.push_back(
        {character, pen_.font, pen_.paint,
         pen_.offset + draw::Vec2{static_cast<float>(line_.pen), static_cast<float>(top_)}, pen_.isItalic});
    ++line_.length;
    line_.height = std::max(line_.height, font_->height());
    line_.width += width;
    // The original draws a border's width closer even when there is no border, but does not measure so.
    const int advance = style_.fixedWidth > 0 ? style_.fixedWidth
                                              : pen_.font->advance(character) + 2 * border_ - statedBorder_;
    line_.pen += Length{advance} + style_.sidePitch;
  }

  void addRuby(const TextPiece& piece) {
    if (piece.characters.empty()) return;
    const std::u32string_view base = piece.characters;
    addCharacters(base.substr(0, 1));
    if (isFull_) return;
    Length baseWidth = 0;
    for (const char32_t character : base) baseWidth += font_->advance(character);
    addReading(piece, layout_.glyphs.back().corner, baseWidth);
    addCharacters(base.substr(1));
  }

  void addReading(const TextPiece& ruby, draw::Vec2 baseCorner, Length baseWidth) {
    const std::u16string_view reading = ruby.reading;
    if (reading.empty()) return;
    TextStyle small = style_;
    small.size /= 2;
    small.bold = ruby.isBold.value_or(true);
    small.paint.borderWidth = statedBorder_ / 2;
    small.sidePitch = saturated(std::max<Length>(baseWidth / halfWidthLength(reading) - small.size, 0));
    small.maxWidth = small.maxHeight = TextStyle::kUnlimited;
    small.alignment = Alignment::Left;
    small.readsTags = false;
    small.verticalAlignment = assets::VerticalAlignment::Top;
    small.fixedWidth = 0;
    int margin = small.sidePitch / 2;
    if (style_.hasRichTags) {
      small.size += ruby.size.value_or(0);
      const Length gap =
          std::max<Length>(baseWidth - small.size / 2, 0) / halfWidthLength(reading) - small.size / 2;
      small.sidePitch =
          saturated(std::max<Length>(std::min(gap, Length{small.size} * 6 / 5), 0) + ruby.addedPitch);
      margin = 0;
    }
    const draw::Vec2 offset =
        offsetOf(ruby) + baseCorner + draw::Vec2{static_cast<float>(margin), static_cast<float>(-small.size)};
    for (PlacedGlyph glyph : Typesetter(small, fonts_).set(reading).glyphs) {
      glyph.corner = glyph.corner + offset;
      layout_.glyphs.push_back(glyph);
    }
  }

  Length indent() const {
    if (style_.alignment == Alignment::Center) return style_.maxWidth / 2 - line_.width / 2;
    return style_.alignment == Alignment::Right ? style_.maxWidth - line_.width : 0;
  }

  void endLine(int pitch) {
    // A line is measured if its cells fit, but drawn only if the gap below it fits too.
    if (top_ + line_.height + style_.linePitch > maxHeight_) layout_.glyphs.resize(line_.firstGlyph);
    const auto shift = static_cast<float>(indent());
    for (PlacedGlyph& glyph : std::span(layout_.glyphs).subspan(line_.firstGlyph)) glyph.corner.x += shift;
    layout_.lineLengths.push_back(line_.length);
    widest_ = std::max(widest_, line_.width);
    top_ += Length{line_.height} + pitch;
    line_ = {layout_.glyphs.size()};
    if (style_.hasRichTags) pen_ = plain_;
  }

  void alignVertically() {
    if (style_.verticalAlignment == assets::VerticalAlignment::Top) return;
    const Length shift = style_.verticalAlignment == assets::VerticalAlignment::Center
                             ? style_.maxHeight / 2 - layout_.totalHeight / 2
                             : Length{style_.maxHeight} - layout_.totalHeight;
    for (PlacedGlyph& glyph : layout_.glyphs) glyph.corner.y += static_cast<float>(shift);
  }

  // The middle of the box that holds all cells and the text's position.
  void findCenter() {
    draw::Vec2 low;
    draw::Vec2 high;
    for (const PlacedGlyph& glyph : layout_.glyphs) {
      const auto width =
          static_cast<float>(glyph.font->advance(glyph.character) + 2 * glyph.paint.borderWidth);
      const auto height = static_cast<float>(glyph.font->height() + 2 * glyph.paint.borderWidth);
      low = {std::min(low.x, glyph.corner.x), std::min(low.y, glyph.corner.y)};
      high = {std::max(high.x, glyph.corner.x + width), std::max(high.y, glyph.corner.y + height)};
    }
    const draw::Vec2 middle = (low + high) / 2;
    layout_.center = {std::trunc(middle.x), std::trunc(middle.y)};
  }

  const TextStyle& style_;
  assets::FontLibrary& fonts_;
  // What text is measured in.
  assets::Font* font_;
  int statedBorder_;
  int border_;
  int maxWidth_;
  int maxHeight_;
  Pen plain_;
  Pen tagged_;
  Pen pen_;
  TextLayout layout_;
  Line line_;
  Length top_ = 0;
  Length widest_ = 0;
  bool isFull_ = false;
};

}  // namespace

TextLayout layOutText(std::u16string_view text, const TextStyle& style, assets::FontLibrary& fonts) {
  return Typesetter(style, fonts).set(text.substr(0, kLongestText));
}

int halfWidthLength(std::u16string_view text) {
  const auto isHalfWidth = [](char16_t unit) {
    return (unit >= ' ' && unit <= '~') || (unit >= 0xFF61 && unit <= 0xFFDC);
  };
  return static_cast<int>(2 * std::ssize(text) - std::ranges::count_if(text, isHalfWidth));
}

}  // namespace tamaya::scene
