#include "assets/picture_cache.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "assets/read_ahead.hpp"

namespace tamaya::assets {
namespace {

constexpr std::int64_t kMostTargetPixels = std::int64_t{1} << 28;

}  // namespace

PictureCache::PictureCache(AssetReader& reader)
    : reader_(reader), readAhead_(std::make_unique<ReadAhead>(reader.files())) {}
PictureCache::~PictureCache() = default;

PicturePtr PictureCache::load(std::string_view path) {
  if (PicturePtr target = findTarget(path)) return target;
  PicturePtr picture = loadImage(path, {});
  const auto preload = preloads_.empty() ? preloads_.end() : preloads_.find(files::pathKey(path));
  if (preload != preloads_.end()) *preload->second.lock() = picture;
  return picture;
}

PicturePtr PictureCache::loadAs(std::string_view path, ImageOptions options) {
  if (PicturePtr loaded = find(path)) return loaded;
  images_.forget(path);
  return loadImage(path, options);
}

PicturePtr PictureCache::loadImage(std::string_view path, ImageOptions options) {
  return images_.load(reader_, path, "image", [&](const std::string& bytes) {
    std::optional<DecodedImage> image = readAhead_->take(path, bytes, keying);
    if (!image) image.emplace(bytes, keying.appliesTo(path));
    return std::move(*image).toPicture(path, options);
  });
}

void PictureCache::foresee(std::vector<std::string> pathEnds, const std::string& script) {
  if (foresees) readAhead_->guess(std::move(pathEnds), script, keying);
}

PicturePtr PictureCache::find(std::string_view path) {
  if (PicturePtr target = findTarget(path)) return target;
  return preloads_.contains(files::pathKey(path)) ? load(path) : images_.findHeld(path);
}

std::shared_ptr<const void> PictureCache::preload(std::string_view path) {
  if (PicturePtr target = findTarget(path)) return target;
  const std::string key = files::pathKey(path);
  if (const auto found = preloads_.find(key); found != preloads_.end()) return found->second.lock();
  const std::shared_ptr<PicturePtr> hold(new PicturePtr, [this, key](const PicturePtr* held) {
    preloads_.erase(key);
    delete held;
  });
  preloads_[key] = hold;
  if (images_.contains(path) || !reader_.files().isFile(path)) {
    load(path);
  } else {
    readAhead_->expect(path, keying);
  }
  return hold;
}

PicturePtr PictureCache::createTarget(std::string_view name, int screenWidth, int screenHeight) {
  return createSizedTarget(name, powerOfTwoFrom(screenWidth + 1), powerOfTwoFrom(screenHeight + 1));
}

PicturePtr PictureCache::createSizedTarget(std::string_view name, int width, int height) {
  if (PicturePtr loaded = find(name)) return loaded;
  std::erase_if(targets_, [](const auto& entry) { return entry.second.expired(); });
  // A small one counts for more than its pixels, which limits their number.
  const auto pixelsOf = [](int across, int down) {
    return std::max(std::int64_t{across} * down, kMostTargetPixels >> 12);
  };
  std::int64_t pixels = pixelsOf(width, height);
  for (const auto& entry : targets_) {
    const PicturePtr other = entry.second.lock();
    pixels += pixelsOf(other->width, other->height);
  }
  if (pixels > kMostTargetPixels) {
    reader_.warn(name, "render target", DamagedAsset("too many exist at once"));
    return nullptr;
  }
  const auto target = draw::RenderTarget::create(width, height);
  PicturePtr picture = std::make_shared<Picture>(Picture{target, target, width, height, std::string(name)});
  targets_[files::pathKey(name)] = picture;
  return picture;
}

PicturePtr PictureCache::findTarget(std::string_view name) const {
  const auto found = targets_.find(files::pathKey(name));
  return found != targets_.end() ? found->second.lock() : nullptr;
}

}  // namespace tamaya::assets
