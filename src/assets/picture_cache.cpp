#include "assets/picture_cache.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "assets/image_file.hpp"

namespace tamaya::assets {
namespace {

constexpr std::int64_t kMostTargetPixels = std::int64_t{1} << 29;

int powerOfTwoFrom(int size) { return static_cast<int>(std::bit_ceil(static_cast<unsigned>(size))); }

// The recorded pictures show the nearest texel, not a filtered one.
draw::Image stretchToPowersOfTwo(draw::Image source) {
  const int width = powerOfTwoFrom(source.width());
  const int height = powerOfTwoFrom(source.height());
  if (width == source.width() && height == source.height()) return source;
  std::vector<int> columns(width);
  for (int x = 0; x < width; ++x) columns[x] = x * source.width() / width;
  draw::Image stretched(width, height);
  for (int y = 0; y < height; ++y) {
    const auto row = source.row(y * source.height() / height);
    std::ranges::transform(columns, stretched.row(y).begin(), [row](int column) { return row[column]; });
  }
  return stretched;
}

PicturePtr decodePicture(std::string_view path, std::string_view bytes) {
  draw::Image image = assets::decodeImage(bytes);
  // The original goes by the name as the script spells it, whatever the file holds.
  if (path.find(".bmp") != std::string_view::npos) {
    std::ranges::replace(image.pixels(), draw::kBlack, draw::kTransparent);
  }
  Picture picture{nullptr, nullptr, image.width(), image.height()};
  picture.texture = draw::Texture::create(stretchToPowersOfTwo(std::move(image)));
  return std::make_shared<Picture>(std::move(picture));
}

}  // namespace

PicturePtr PictureCache::load(std::string_view path) {
  if (PicturePtr target = findTarget(path)) return target;
  return images_.load(reader_, path, "image",
                      [path](const std::string& bytes) { return decodePicture(path, bytes); });
}

PicturePtr PictureCache::find(std::string_view path) const {
  const PicturePtr target = findTarget(path);
  return target ? target : images_.findHeld(path);
}

PicturePtr PictureCache::createTarget(std::string_view name, int screenWidth, int screenHeight) {
  if (PicturePtr loaded = find(name)) return loaded;
  const int width = powerOfTwoFrom(screenWidth + 1);
  const int height = powerOfTwoFrom(screenHeight + 1);
  std::erase_if(targets_, [](const auto& entry) { return entry.second.expired(); });
  if ((std::ssize(targets_) + 1) * width * height > kMostTargetPixels) {
    reader_.warn(name, "render target", DamagedAsset("too many exist at once"));
    return nullptr;
  }
  const auto target = draw::RenderTarget::create(width, height);
  PicturePtr picture = std::make_shared<Picture>(Picture{target, target, width, height});
  targets_[files::pathKey(name)] = picture;
  return picture;
}

PicturePtr PictureCache::findTarget(std::string_view name) const {
  const auto found = targets_.find(files::pathKey(name));
  return found != targets_.end() ? found->second.lock() : nullptr;
}

}  // namespace tamaya::assets
