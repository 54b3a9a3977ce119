#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "assets/asset_reader.hpp"
#include "assets/font_face.hpp"
#include "assets/system_fonts.hpp"

namespace tamaya::assets {

class FontLibrary;

/// A typeface at one size, measured as Windows measures it. Other faces supply what it lacks.
class Font {
 public:
  static constexpr int kLargestSize = 1024;

  /// `face` is null on a machine with no fonts at all, where nothing is drawn.
  Font(FontLibrary& library, FontFace* face, LineShape shape, int size, bool bold, bool isAlwaysSmooth);

  int ascent() const { return ascent_; }
  int height() const { return height_; }
  int advance(char32_t character);
  GlyphBitmap render(char32_t character);

 private:
  FontFace* faceFor(char32_t character);

  FontLibrary& library_;
  FontFace* face_;
  GlyphOptions options_;
  int ascent_;
  int height_;
  std::unordered_map<char32_t, int> advances_;
};

/// Finds a font by name: among those the game installed, then among stand-ins for the fonts that
/// come with Windows, then on this machine. Any other name gets a default.
class FontLibrary {
 public:
  explicit FontLibrary(AssetReader& reader) : reader_(reader) {}
  FontLibrary(const FontLibrary&) = delete;
  FontLibrary& operator=(const FontLibrary&) = delete;

  /// False, after a warning, if the file is missing or damaged.
  bool install(std::string_view path);

  /// `size` is as in TextStyle. The font lives as long as the library.
  Font& font(std::u16string_view name, int size, bool bold, bool isAlwaysSmooth = false);

 private:
  friend class Font;

  struct Typeface {
    FontFace* face = nullptr;
    LineShape shape;
  };

  const FreeType& freeType();
  Typeface typeface(std::u16string_view name, bool bold);
  Typeface resolve(const std::string& name, bool bold);
  FontFace* findInstalled(const std::string& name, bool bold) const;
  FontFace* open(const std::optional<SystemFont>& font);
  FontFace* faceWith(char32_t character);

  AssetReader& reader_;
  FreeType freeType_;
  SystemFonts system_;
  std::unordered_set<std::string> installedPaths_;
  std::multimap<std::string, std::shared_ptr<FontFace>> installed_;
  std::map<std::pair<std::string, int>, std::unique_ptr<FontFace>> systemFaces_;
  std::map<std::pair<std::u16string, bool>, Typeface> resolved_;
  std::unordered_map<char32_t, FontFace*> fallbacks_;
  std::map<std::tuple<FontFace*, double, int, bool, bool>, Font> fonts_;
};

}  // namespace tamaya::assets
