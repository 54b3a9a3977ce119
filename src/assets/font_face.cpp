#include "assets/font_face.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_FONT_FORMATS_H
#include FT_ADVANCES_H
#include FT_OUTLINE_H
#include FT_SFNT_NAMES_H
#include FT_TRUETYPE_IDS_H
#include FT_TRUETYPE_TABLES_H

#include <algorithm>
#include <array>
#include <cstdlib>
#include <span>
#include <stdexcept>
#include <utility>

#include "assets/damaged_asset.hpp"
#include "base/text.hpp"

namespace tamaya::assets {
namespace {

constexpr int kPixel = 64;
constexpr int kMostFacesInFile = 64;
// No real glyph is this many ems across, and drawing one would take unbounded memory.
constexpr int kLargestGlyphEms = 4;

GlyphBitmap copyBitmap(const FT_GlyphSlotRec& glyph) {
  const FT_Bitmap& source = glyph.bitmap;
  const bool isMono = source.pixel_mode == FT_PIXEL_MODE_MONO;
  if (!isMono && source.pixel_mode != FT_PIXEL_MODE_GRAY) return {};
  GlyphBitmap bitmap{glyph.bitmap_left,
                     -glyph.bitmap_top,
                     static_cast<int>(source.width),
                     static_cast<int>(source.rows),
                     {}};
  bitmap.coverage.reserve(std::size_t{source.width} * source.rows);
  for (int y = 0; y < bitmap.height; ++y) {
    const unsigned char* row = source.buffer + y * source.pitch;
    for (int x = 0; x < bitmap.width; ++x) {
      bitmap.coverage.push_back(isMono ? (row[x / 8] >> (7 - x % 8) & 1) * 255 : row[x]);
    }
  }
  return bitmap;
}

int nearestStrike(const FT_FaceRec& face, int height) {
  const std::span strikes(face.available_sizes, face.num_fixed_sizes);
  const auto distance = [height](const FT_Bitmap_Size& strike) { return std::abs(strike.height - height); };
  return static_cast<int>(std::ranges::min_element(strikes, {}, distance) - strikes.begin());
}

}  // namespace

FreeType startFreeType() {
  FT_Library library = nullptr;
  if (FT_Init_FreeType(&library) != 0) throw std::runtime_error("cannot start FreeType");
  return {library, FT_Done_FreeType};
}

std::vector<std::unique_ptr<FontFace>> FontFace::openAll(const FreeType& library, std::string bytes) {
  const auto shared = std::make_shared<const std::string>(std::move(bytes));
  std::vector<std::unique_ptr<FontFace>> faces;
  for (FT_Long index = 0, count = 1; index < count; ++index) {
    FT_Face face = nullptr;
    if (FT_New_Memory_Face(library.get(), reinterpret_cast<const FT_Byte*>(shared->data()),
                           static_cast<FT_Long>(shared->size()), index, &face) != 0) {
      throw DamagedAsset("it is not a readable TrueType, OpenType or bitmap font");
    }
    count = std::min<FT_Long>(face->num_faces, kMostFacesInFile);
    faces.push_back(std::make_unique<FontFace>(library, face, shared));
  }
  return faces;
}

std::unique_ptr<FontFace> FontFace::open(const FreeType& library, const std::string& file, int index) {
  FT_Face face = nullptr;
  if (FT_New_Face(library.get(), file.c_str(), index, &face) != 0) return nullptr;
  return std::make_unique<FontFace>(library, face, nullptr);
}

FontFace::FontFace(FreeType library, FT_FaceRec_* face, std::shared_ptr<const std::string> bytes)
    : library_(std::move(library)), face_(face), bytes_(std::move(bytes)) {
  // FreeType picks only a Unicode map by itself; symbol and bitmap fonts have none.
  if (face_->charmap == nullptr && face_->num_charmaps > 0 &&
      FT_Select_Charmap(face_, FT_ENCODING_MS_SYMBOL) != 0) {
    FT_Set_Charmap(face_, face_->charmaps[0]);
  }
}

FontFace::~FontFace() { FT_Done_Face(face_); }

std::vector<std::string> FontFace::names() const {
  std::vector<std::string> names;
  if (face_->family_name != nullptr) names.emplace_back(face_->family_name);
  for (FT_UInt index = 0; index < FT_Get_Sfnt_Name_Count(face_); ++index) {
    FT_SfntName name;
    if (FT_Get_Sfnt_Name(face_, index, &name) == 0 && name.platform_id == TT_PLATFORM_MICROSOFT &&
        (name.name_id == TT_NAME_ID_FONT_FAMILY || name.name_id == TT_NAME_ID_FULL_NAME)) {
      const std::string bigEndianMark = "\xFE\xFF";
      names.push_back(
          toUtf8(decodeText(bigEndianMark + std::string(name.string, name.string + name.string_len))));
    }
  }
  return names;
}

bool FontFace::isBold() const { return (face_->style_flags & FT_STYLE_FLAG_BOLD) != 0; }

bool FontFace::isItalic() const { return (face_->style_flags & FT_STYLE_FLAG_ITALIC) != 0; }

LineShape FontFace::lineShape() const {
  const auto* windows = static_cast<const TT_OS2*>(FT_Get_Sfnt_Table(face_, FT_SFNT_OS2));
  const double em = face_->units_per_EM;
  LineShape shape;
  if (em > 0 && windows != nullptr) {
    // Some fonts store the unsigned descent as a negative number.
    shape = {windows->usWinAscent / em, std::abs(static_cast<FT_Short>(windows->usWinDescent)) / em};
  }
  // A font with PostScript outlines may state only its ink there. Games lay such text out by its whole line.
  const bool isPostScript = std::string_view(FT_Get_Font_Format(face_)) == "CFF";
  if (em > 0 && shape.ascent + shape.descent <= (isPostScript ? 2.0 / 3 : 0))
    shape = {face_->ascender / em, -face_->descender / em};
  const bool isSane = shape.ascent + shape.descent > 0.25 && std::abs(shape.ascent) < kLargestGlyphEms &&
                      std::abs(shape.descent) < kLargestGlyphEms;
  return isSane ? shape : LineShape{0.8, 0.2};
}

std::optional<LineSize> FontFace::tabledLine(int height) const {
  // Numbers past the table's end are 0.
  const auto wordAt = [this](long offset) {
    std::array<FT_Byte, 2> bytes{};
    FT_ULong size = bytes.size();
    FT_Load_Sfnt_Table(face_, FT_MAKE_TAG('V', 'D', 'M', 'X'), offset, bytes.data(), &size);
    return bytes[0] << 8 | bytes[1];
  };
  constexpr int kMostRecords = 256;
  const int ratios = bytes_ ? std::min(wordAt(4), kMostRecords) : 0;
  for (int ratio = 0; ratio < ratios; ++ratio) {
    const int across = wordAt(6 + 4 * ratio) & 0xFF;
    const int down = wordAt(8 + 4 * ratio);
    const bool suitsSquarePixels = down >> 8 <= across && across <= (down & 0xFF);
    if (!suitsSquarePixels) continue;
    const int group = wordAt(6 + 4 * ratios + 2 * ratio);
    std::optional<LineSize> fitting;
    for (int record = 0; record < std::min(wordAt(group), kMostRecords); ++record) {
      const int at = group + 4 + 6 * record;
      const int top = static_cast<std::int16_t>(wordAt(at + 2));
      const LineSize line{wordAt(at), top, top - static_cast<std::int16_t>(wordAt(at + 4))};
      if (line.emSize < 1 || line.height < 1 || line.emSize > 4 * line.height) break;
      if (line.height >= height) return line.height == height ? line : fitting;
      fitting = line;
    }
    break;
  }
  return std::nullopt;
}

unsigned FontFace::glyphOf(char32_t character) const {
  constexpr char32_t kSymbolPage = 0xF000;
  const unsigned glyph = FT_Get_Char_Index(face_, character);
  const bool isSymbolFont = face_->charmap != nullptr && face_->charmap->encoding == FT_ENCODING_MS_SYMBOL;
  return glyph == 0 && isSymbolFont && character <= 0xFF ? FT_Get_Char_Index(face_, kSymbolPage + character)
                                                         : glyph;
}

bool FontFace::isHalfAnEmWide(char32_t character) const {
  FT_Fixed units = 0;
  return FT_Get_Advance(face_, glyphOf(character), FT_LOAD_NO_SCALE, &units) == 0 &&
         2 * units == face_->units_per_EM;
}

bool FontFace::loadGlyph(char32_t character, const GlyphOptions& options) {
  const bool isScalable = FT_IS_SCALABLE(face_);
  if (emSize_ != options.emSize) {
    const FT_Error error = isScalable ? FT_Set_Pixel_Sizes(face_, 0, options.emSize)
                                      : FT_Select_Size(face_, nearestStrike(*face_, options.emSize));
    emSize_ = error == 0 ? options.emSize : 0;
  }
  const FT_Int32 flags =
      (options.smooth ? FT_LOAD_TARGET_NORMAL : FT_LOAD_TARGET_MONO) | (isScalable ? FT_LOAD_NO_BITMAP : 0);
  if (emSize_ == 0 || FT_Load_Glyph(face_, glyphOf(character), flags) != 0) return false;
  const FT_Glyph_Metrics& metrics = face_->glyph->metrics;
  const FT_Pos extent = std::max({metrics.width, metrics.height, std::abs(metrics.horiAdvance),
                                  std::abs(metrics.horiBearingX), std::abs(metrics.horiBearingY)});
  return extent <= FT_Pos{kLargestGlyphEms} * kPixel * std::max(emSize_, 16);
}

int FontFace::advance(char32_t character, const GlyphOptions& options) {
  if (!loadGlyph(character, options)) return 0;
  auto advance = static_cast<int>((face_->glyph->advance.x + kPixel / 2) / kPixel);
  // In a Japanese fixed-pitch font, Windows keeps a wide character as wide as two narrow ones.
  if (advance == emSize_ && advance % 2 != 0 && isHalfAnEmWide('i')) ++advance;
  // Windows makes room for the strokes that it thickens.
  return advance + (advance > 0 && options.bold && !isBold() ? 1 : 0);
}

GlyphBitmap FontFace::render(char32_t character, const GlyphOptions& options) {
  if (!loadGlyph(character, options)) return {};
  FT_GlyphSlot glyph = face_->glyph;
  if (options.bold && !isBold() && glyph->format == FT_GLYPH_FORMAT_OUTLINE) {
    FT_Outline_EmboldenXY(&glyph->outline, kPixel, 0);
  }
  if (FT_Render_Glyph(glyph, options.smooth ? FT_RENDER_MODE_NORMAL : FT_RENDER_MODE_MONO) != 0) return {};
  return copyBitmap(*glyph);
}

}  // namespace tamaya::assets
