#include "assets/system_fonts.hpp"

#include <fontconfig/fontconfig.h>

namespace tamaya::assets {
namespace {

using Pattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;

bool hasFamily(const FcPattern* font, const FcChar8* family) {
  FcChar8* name = nullptr;
  for (int index = 0; FcPatternGetString(font, FC_FAMILY, index, &name) == FcResultMatch; ++index) {
    if (FcStrCmpIgnoreCase(name, family) == 0) return true;
  }
  return false;
}

}  // namespace

std::optional<SystemFont> SystemFonts::match(const std::string& family, bool bold, char32_t character) {
  if (!configuration_)
    configuration_ = std::shared_ptr<FcConfig>(FcInitLoadConfigAndFonts(), FcConfigDestroy);
  auto* configuration = static_cast<FcConfig*>(configuration_.get());
  const auto* name = reinterpret_cast<const FcChar8*>(family.c_str());

  const Pattern wanted(FcPatternCreate(), FcPatternDestroy);
  FcPatternAddString(wanted.get(), FC_FAMILY, name);
  FcPatternAddInteger(wanted.get(), FC_WEIGHT, bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR);
  FcPatternAddBool(wanted.get(), FC_OUTLINE, FcTrue);
  if (character != 0) {
    const std::unique_ptr<FcCharSet, decltype(&FcCharSetDestroy)> set(FcCharSetCreate(), FcCharSetDestroy);
    FcCharSetAddChar(set.get(), character);
    FcPatternAddCharSet(wanted.get(), FC_CHARSET, set.get());
  }
  FcConfigSubstitute(configuration, wanted.get(), FcMatchPattern);
  FcDefaultSubstitute(wanted.get());

  FcResult result = FcResultNoMatch;
  const Pattern font(FcFontMatch(configuration, wanted.get(), &result), FcPatternDestroy);
  FcChar8* file = nullptr;
  if (!font || FcPatternGetString(font.get(), FC_FILE, 0, &file) != FcResultMatch) return std::nullopt;
  SystemFont found{reinterpret_cast<const char*>(file), 0, hasFamily(font.get(), name)};
  FcPatternGetInteger(font.get(), FC_INDEX, 0, &found.index);
  return found;
}

}  // namespace tamaya::assets
