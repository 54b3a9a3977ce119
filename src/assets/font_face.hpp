#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

struct FT_FaceRec_;
struct FT_LibraryRec_;

namespace tamaya::assets {

/// A line's extent above and below the baseline, in ems.
struct LineShape {
  double ascent = 0;
  double descent = 0;
};

/// An em and the line that it gives, in pixels.
struct LineSize {
  int emSize = 0;
  int ascent = 0;
  int height = 0;
};

/// How a face is to be drawn.
struct GlyphOptions {
  int emSize = 0;  ///< In pixels.
  bool bold = false;
  bool smooth = true;
};

/// How much of each pixel a glyph covers, from 0 to 255.
struct GlyphBitmap {
  int left = 0;  ///< From the pen.
  int top = 0;   ///< From the baseline, downward.
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> coverage;
};

using FreeType = std::shared_ptr<FT_LibraryRec_>;
FreeType startFreeType();

/// One typeface of a font file. This is all that knows FreeType.
class FontFace {
 public:
  /// Every face in a file's bytes. Throws DamagedAsset if there is none.
  static std::vector<std::unique_ptr<FontFace>> openAll(const FreeType& library, std::string bytes);
  /// Null if it cannot be opened.
  static std::unique_ptr<FontFace> open(const FreeType& library, const std::string& file, int index);

  FontFace(FreeType library, FT_FaceRec_* face, std::shared_ptr<const std::string> bytes);
  FontFace(const FontFace&) = delete;
  FontFace& operator=(const FontFace&) = delete;
  ~FontFace();

  /// Its family and full names, in all languages, as UTF-8.
  std::vector<std::string> names() const;
  bool isBold() const;
  bool isItalic() const;
  /// As Windows measures it.
  LineShape lineShape() const;
  /// The largest line that fits a height, if a game's own font has a table of its hinted lines. Windows goes
  /// by that.
  std::optional<LineSize> tabledLine(int height) const;

  bool has(char32_t character) const { return glyphOf(character) != 0; }
  int advance(char32_t character, const GlyphOptions& options);
  GlyphBitmap render(char32_t character, const GlyphOptions& options);

 private:
  unsigned glyphOf(char32_t character) const;
  bool isHalfAnEmWide(char32_t character) const;
  bool loadGlyph(char32_t character, const GlyphOptions& options);

  FreeType library_;
  FT_FaceRec_* face_;
  std::shared_ptr<const std::string> bytes_;
  int emSize_ = 0;
};

}  // namespace tamaya::assets
