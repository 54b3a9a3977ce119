#include "assets/asset_reader.hpp"

#include <fmt/core.h>

namespace tamaya::assets {

void AssetReader::warn(std::string_view path, std::string_view kind, const DamagedAsset& damage) {
  std::optional<Place> place = damage.place;
  if (place) {
    place->file = files_.displayName(path);
    warnings_.warn(fmt::format("cannot load this {}: {}", kind, damage.what()), place);
  } else {
    warnings_.warn(fmt::format("cannot load the {} {}: {}", kind, files_.displayName(path), damage.what()));
  }
}

std::string AssetReader::read(std::string_view path) const {
  std::optional<std::string> bytes;
  try {
    bytes = files_.read(path);
  } catch (const Error& error) {
    throw DamagedAsset(error.what());
  }
  if (!bytes) throw DamagedAsset("there is no such file");
  return std::move(*bytes);
}

}  // namespace tamaya::assets
