#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <algorithm>

#include "base/text.hpp"
#include "scene/text_atlas.hpp"
#include "scene/text_glyph.hpp"
#include "support/asset_fixture.hpp"

namespace tamaya::scene {
namespace {

using assets::Alignment;
using assets::Border;
using assets::TextStyle;
using draw::Vec2;
using ::testing::ElementsAre;

class Text : public testing::AssetFixture {
 protected:
  TextLayout layOut(std::u16string_view text, const TextStyle& style = {}) {
    return layOutText(text, style, assets.fonts);
  }

  std::u32string shown(std::u16string_view text, const TextStyle& style = {}) {
    std::u32string characters;
    for (const PlacedGlyph& glyph : layOut(text, style).glyphs) characters += glyph.character;
    return characters;
  }

  std::pair<int, int> size(std::u16string_view text, const TextStyle& style = {}) {
    const TextLayout layout = layOut(text, style);
    return {layout.totalWidth, layout.totalHeight};
  }
};

TEST_F(Text, MeasuresLinesPitchesAndBorders) {
  EXPECT_EQ(size(u""), std::pair(0, 0));
  EXPECT_EQ(size(u"ab東"), std::pair(40, 20));
  EXPECT_EQ(size(u"a[r]"), std::pair(10, 24));
  EXPECT_EQ(size(u"a[r][r]bc", {.linePitch = -2, .sidePitch = 3}), std::pair(26, 56));
  EXPECT_EQ(size(u"ab", {.paint = {.border = Border::Full, .borderWidth = 2}}), std::pair(26, 22));
  EXPECT_EQ(size(u"a[font size=40]b[font clear]c"), std::pair(40, 40));
  EXPECT_EQ(halfWidthLength(u"a東ｱ[r]"), 7);
}

TEST_F(Text, ReadsEscapesAndDropsWhatTheOriginalDrops) {
  EXPECT_EQ(shown(u"  a\t&nbsp;&quot;&osb;&csb;\\\n[r] b [foo a=1]&x😀"), U"a \"[]b [fooa=1]&x😀");
  EXPECT_EQ(shown(u" a[r]\\&nbsp;", {.readsTags = false}), U" a[r]\\ ");
  EXPECT_EQ(size(u"abc", {.readsTags = false}), std::pair(0, 0));
}

TEST_F(Text, WrapsBeforeTheMaximumWidthAndKeepsClosingMarksOffTheStart) {
  EXPECT_THAT(layOut(u"abcdefg", {.maxWidth = 40}).lineLengths, ElementsAre(3, 3, 1));
  EXPECT_THAT(layOut(u"あいう。え", {.maxWidth = 70}).lineLengths, ElementsAre(2, 3));
  EXPECT_THAT(layOut(u"ab", {.maxWidth = 0}).lineLengths, ElementsAre(1, 1));
}

TEST_F(Text, DrawsALineOnlyIfItsPitchFitsToo) {
  const TextStyle style{.maxHeight = 70};
  EXPECT_THAT(layOut(u"a[r]b[r]c", style).lineLengths, ElementsAre(1, 1, 1));
  EXPECT_EQ(shown(u"a[r]b[r]c[r]d", style), U"ab");
}

TEST_F(Text, AlignsEachLineInTheMaximumWidth) {
  const TextLayout centered = layOut(u"abc[r]d", {.maxWidth = 100, .alignment = Alignment::Center});
  EXPECT_EQ(centered.glyphs[0].corner, (Vec2{35, 0}));
  EXPECT_EQ(centered.glyphs[3].corner, (Vec2{45, 24}));
  EXPECT_EQ(centered.center, (Vec2{32, 22}));
  EXPECT_EQ(layOut(u"abc", {.maxWidth = 100, .alignment = Alignment::Right}).glyphs[0].corner.x, 70);
}

TEST_F(Text, ABorderWidthWithoutABorderDrawsCloser) {
  const TextLayout layout = layOut(u"ab", {.paint = {.borderWidth = 3}});
  EXPECT_EQ(layout.glyphs[1].corner.x, 7);
  EXPECT_EQ(layout.totalWidth, 20);
}

TEST_F(Text, PutsAReadingAboveItsBase) {
  const TextLayout layout = layOut(u"a[ruby rb=\"博麗\" rt=\"はく\"]b");
  EXPECT_THAT(layout.lineLengths, ElementsAre(4));
  EXPECT_EQ(layout.totalWidth, 60);
  const PlacedGlyph reading = *std::ranges::find(layout.glyphs, U'は', &PlacedGlyph::character);
  EXPECT_EQ(reading.corner, (Vec2{10, -10}));
  EXPECT_EQ(reading.font->height(), 10);
}

RC_GTEST_FIXTURE_PROP(Text, AnyMarkupAndStyleGiveFiniteGlyphs,
                      (int maxWidth, int pitch, int fontSize, int border)) {
  const auto pieces = rc::gen::element<std::string>("[", "]", "r", "ruby ", "font ",
                                                    "rb=", "rt=", "size=", "\"", "9", "。", "&");
  std::u16string text;
  for (const std::string& piece : *rc::gen::container<std::vector<std::string>>(pieces))
    text += toUtf16(piece);
  const TextLayout layout = layOut(text, {.size = fontSize,
                                          .paint = {.border = Border::Full, .borderWidth = border},
                                          .maxWidth = maxWidth,
                                          .linePitch = pitch,
                                          .sidePitch = pitch});
  RC_ASSERT(layout.glyphs.size() <= text.size());
  RC_ASSERT(std::isfinite(layout.center.x + layout.center.y));
}

TEST(GlyphPainting, TheGradientSpansTheGlyphAndCoverageHasFiveLevels) {
  const draw::Image image = paintGlyph({0, 0, 1, 2, {255, 100}}, {.top = {200, 0, 0}, .bottom = {0, 0, 200}});
  EXPECT_EQ(image(1, 1), (draw::Color{200, 0, 0, 255}));
  EXPECT_EQ(image(1, 2), (draw::Color{100, 0, 100, 63}));
}

std::vector<std::string> borderAroundADot(Border border) {
  const draw::Image image = paintGlyph({0, 0, 1, 1, {255}}, {.border = border, .borderWidth = 2});
  std::vector<std::string> rows(image.height());
  for (int y = 0; y < image.height(); ++y) {
    for (const draw::Color pixel : image.row(y)) rows[y] += " +#"[(pixel.a + 64) / 128];
  }
  return rows;
}

TEST(GlyphPainting, AFullBorderIsADiamondAndAShadowFallsDownAndRight) {
  EXPECT_THAT(borderAroundADot(Border::Full),
              ElementsAre("       ", "   #   ", "  ###  ", " ##### ", "  ###  ", "   #   ", "       "));
  EXPECT_THAT(borderAroundADot(Border::Shadow),
              ElementsAre("       ", "       ", "  +#+  ", "  ###+ ", "  +##  ", "   +   ", "       "));
}

TEST_F(Text, TheAtlasPaintsEachGlyphOnce) {
  GlyphAtlas atlas;
  const std::vector<GlyphRun> first = atlas.runsOf(layOut(u"12 3"));
  ASSERT_EQ(first.size(), 1U);
  ASSERT_EQ(first[0].sprites.size(), 3U);
  const std::uint64_t version = first[0].texture->version();
  const std::vector<GlyphRun> second = atlas.runsOf(layOut(u"3321"));
  EXPECT_EQ(second[0].texture, first[0].texture);
  EXPECT_EQ(second[0].texture->version(), version);
  EXPECT_EQ(second[0].sprites[1].uv, first[0].sprites[2].uv);
  EXPECT_EQ(second[0].sprites[1].origin - second[0].sprites[0].origin, (Vec2{10, 0}));
}

TEST_F(Text, TheAtlasLetsGoOfOldPagesAndLeavesThemIntact) {
  GlyphAtlas atlas;
  const draw::TexturePtr page = atlas.runsOf(layOut(u"-", {.size = 1000}))[0].texture;
  for (std::uint8_t shade = 0; shade < 20; ++shade) {
    atlas.runsOf(layOut(u"|", {.size = 1000, .paint = {.top = {shade, 0, 0}}}));
    atlas.runsOf(layOut(u"―", {.size = 1000, .paint = {.top = {shade, 0, 0}}}));
  }
  EXPECT_EQ(page.use_count(), 1);
  EXPECT_EQ(page->image()(20, 20), draw::kWhite);
}

}  // namespace
}  // namespace tamaya::scene
