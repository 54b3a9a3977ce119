#include "assets/font_library.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/text.hpp"

namespace tamaya::assets {
namespace {

// Windows keeps this many characters of a font's name.
constexpr std::size_t kLongestName = 31;
constexpr int kLargestUnsmoothedSize = 12;
constexpr int kSizeForZero = 16;
constexpr int kStepsForASearch = 500'000;

// A free font with the widths of one that comes with Windows, and the line shape of the latter.
struct StandIn {
  std::array<std::string_view, 5> names;
  const char* family;
  LineShape shape;
};

constexpr LineShape kJapaneseShape{220.0 / 256, 36.0 / 256};

constexpr auto kStandIns = std::to_array<StandIn>({
    {{"ms gothic", "ＭＳ ゴシック", "標準ゴシック"}, "IPAGothic", kJapaneseShape},
    {{"ms pgothic", "ＭＳ Ｐゴシック", "ms ui gothic"}, "IPAPGothic", kJapaneseShape},
    {{"ms mincho", "ＭＳ 明朝", "標準明朝"}, "IPAMincho", kJapaneseShape},
    {{"ms pmincho", "ＭＳ Ｐ明朝", "yu mincho", "游明朝"}, "IPAPMincho", kJapaneseShape},
    {{"meiryo", "メイリオ"}, "IPAPGothic", {1.06, 0.44}},
    {{"meiryo ui", "yu gothic", "游ゴシック", "yu gothic ui"}, "IPAPGothic", {1.06, 0.21}},
    {{"arial", "helvetica", "microsoft sans serif"}, "Liberation Sans", {0.905, 0.212}},
    {{"times new roman", "times", "georgia", "cambria", "garamond"}, "Liberation Serif", {0.891, 0.216}},
    {{"courier new", "courier", "consolas", "lucida console"}, "Liberation Mono", {0.833, 0.3}},
    {{"comic sans ms"}, "Liberation Sans", {1.102, 0.291}},
});

const StandIn* findStandIn(std::string_view name) {
  const auto* found = std::ranges::find_if(
      kStandIns, [name](const StandIn& entry) { return std::ranges::count(entry.names, name) > 0; });
  return found != kStandIns.end() && !name.empty() ? found : nullptr;
}

std::string nameKey(std::u16string_view name) { return lowerCase(toUtf8(name.substr(0, kLongestName))); }

int scaled(double ems, int emSize) { return static_cast<int>(std::lround(ems * emSize)); }

// The largest em whose line fits the cell.
int emSizeFor(int size, LineShape shape) {
  if (size < 0) return -size;
  const int cell = size > 0 ? size : kSizeForZero;
  const double ems = shape.ascent + shape.descent;
  const auto nearest = static_cast<int>(std::lround(cell / ems));
  return std::clamp(scaled(ems, nearest) > cell ? nearest - 1 : nearest, 1, Font::kLargestSize);
}

}  // namespace

Font::Font(FontLibrary& library, FontFace* face, LineShape shape, int size, bool bold, bool isAlwaysSmooth)
    : library_(library),
      face_(face),
      options_{emSizeFor(size, shape), bold, isAlwaysSmooth || size > kLargestUnsmoothedSize},
      ascent_(scaled(shape.ascent, options_.emSize)),
      height_(std::max(1, scaled(shape.ascent + shape.descent, options_.emSize))) {
  if (const auto line = face != nullptr && size > 0 ? face->tabledLine(size) : std::nullopt) {
    options_.emSize = std::min(line->emSize, kLargestSize);
    ascent_ = line->ascent;
    height_ = line->height;
  } else if (face != nullptr && face->lineShape().descent == shape.descent) {
    // A real font's ascent and descent are each rounded.
    height_ = std::max(1, ascent_ + scaled(shape.descent, options_.emSize));
  }
}

int Font::advance(char32_t character) {
  const auto [entry, isNew] = advances_.try_emplace(character, 0);
  if (isNew) {
    FontFace* face = faceFor(character);
    entry->second = face != nullptr ? face->advance(character, options_) : 0;
  }
  return entry->second;
}

GlyphBitmap Font::render(char32_t character) {
  FontFace* face = faceFor(character);
  return face != nullptr ? face->render(character, options_) : GlyphBitmap{};
}

FontFace* Font::faceFor(char32_t character) {
  if (face_ != nullptr && face_->has(character)) return face_;
  FontFace* other = library_.faceWith(character);
  return other != nullptr ? other : face_;
}

bool FontLibrary::install(std::string_view path) {
  if (installedPaths_.contains(files::pathKey(path))) return true;
  auto faces = reader_.load(
      path, "font", [&](std::string bytes) { return FontFace::openAll(freeType(), std::move(bytes)); });
  if (faces.empty()) return false;
  for (std::unique_ptr<FontFace>& face : faces) {
    const std::shared_ptr<FontFace> shared = std::move(face);
    for (const std::string& name : shared->names()) installed_.emplace(nameKey(toUtf16(name)), shared);
  }
  installedPaths_.insert(files::pathKey(path));
  resolved_.clear();
  return true;
}

FontLibrary::Typeface FontLibrary::typeface(std::u16string_view name, bool bold) {
  const auto [entry, isNew] = resolved_.try_emplace({std::u16string(name.substr(0, kLongestName)), bold});
  if (isNew) {
    reader_.work().charge(kStepsForASearch);
    entry->second = resolve(nameKey(name), bold);
  }
  return entry->second;
}

Font& FontLibrary::font(std::u16string_view name, int size, bool bold, bool isAlwaysSmooth) {
  const auto [face, shape] = typeface(name, bold);
  size = std::clamp(size, -Font::kLargestSize, Font::kLargestSize);
  return fonts_
      .try_emplace({face, shape.descent, size, bold, isAlwaysSmooth}, *this, face, shape, size, bold,
                   isAlwaysSmooth)
      .first->second;
}

const FreeType& FontLibrary::freeType() {
  if (!freeType_) freeType_ = startFreeType();
  return freeType_;
}

FontLibrary::Typeface FontLibrary::resolve(const std::string& name, bool bold) {
  if (FontFace* face = findInstalled(name, bold)) return {face, face->lineShape()};
  const StandIn* standIn = findStandIn(name);
  if (standIn == nullptr) {
    const std::optional<SystemFont> font = system_.match(name, bold);
    if (FontFace* face = font && font->isOfFamily ? open(font) : nullptr) return {face, face->lineShape()};
    const bool isAscii = std::ranges::all_of(name, [](char c) { return (c & 0x80) == 0; });
    standIn = findStandIn(isAscii ? "arial" : "ms pgothic");
  }
  FontFace* face = open(system_.match(standIn->family, bold));
  if (face == nullptr)
    reader_.warn(standIn->family, "font", DamagedAsset("this machine has no fonts, so text is not drawn"));
  return {face, standIn->shape};
}

FontFace* FontLibrary::findInstalled(const std::string& name, bool bold) const {
  const auto [first, last] = installed_.equal_range(name);
  const auto best = std::ranges::min_element(first, last, {}, [bold](const auto& entry) {
    return std::pair(entry.second->isItalic(), entry.second->isBold() != bold);
  });
  return best != last ? best->second.get() : nullptr;
}

FontFace* FontLibrary::open(const std::optional<SystemFont>& font) {
  if (!font) return nullptr;
  const auto [entry, isNew] = systemFaces_.try_emplace({font->file, font->index});
  if (isNew) entry->second = FontFace::open(freeType(), font->file, font->index);
  return entry->second.get();
}

FontFace* FontLibrary::faceWith(char32_t character) {
  const auto [entry, isNew] = fallbacks_.try_emplace(character, nullptr);
  if (isNew) {
    FontFace* face = typeface(u"MS Gothic", false).face;
    if (face == nullptr || !face->has(character)) face = open(system_.match("sans-serif", false, character));
    if (face != nullptr && face->has(character)) entry->second = face;
  }
  return entry->second;
}

}  // namespace tamaya::assets
