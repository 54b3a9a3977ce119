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
constexpr std::size_t kMostPreloadedBytes = std::size_t{32} << 20;

int powerOfTwoFrom(int size) { return static_cast<int>(std::bit_ceil(static_cast<unsigned>(size))); }

// Two neighbouring source texels, and the share of the second in 256ths.
struct Tap {
  int first;
  int second;
  std::uint32_t share;
};

std::vector<Tap> tapsFor(int sourceSize, int size) {
  std::vector<Tap> taps(size);
  for (int i = 0; i < size; ++i) {
    // One whole size is added, so that the first centre, which lies before the edge, is not negative.
    const std::int64_t centre = (std::int64_t{2} * i + 1) * sourceSize * 128 / size - 128 + sourceSize * 256;
    taps[i] = {static_cast<int>(centre / 256 % sourceSize), static_cast<int>((centre / 256 + 1) % sourceSize),
               static_cast<std::uint32_t>(centre % 256)};
  }
  return taps;
}

// Two channels at a time.
draw::Color mixed(draw::Color a, draw::Color b, std::uint32_t share) {
  constexpr std::uint32_t kEven = 0x00FF00FF;
  const auto mixEven = [&](int shift) {
    return (std::bit_cast<std::uint32_t>(a) >> shift & kEven) * (256 - share) +
           (std::bit_cast<std::uint32_t>(b) >> shift & kEven) * share + 0x00800080;
  };
  return std::bit_cast<draw::Color>((mixEven(0) >> 8 & kEven) | (mixEven(8) & ~kEven));
}

// As in the original, the filter is linear and wraps round the edges.
draw::Image stretchToPowersOfTwo(draw::Image source) {
  const int width = powerOfTwoFrom(source.width());
  const int height = powerOfTwoFrom(source.height());
  if (width == source.width() && height == source.height()) return source;
  const std::vector<Tap> columns = tapsFor(source.width(), width);
  draw::Image wide(width, source.height());
  for (int y = 0; y < source.height(); ++y) {
    std::ranges::transform(columns, wide.row(y).begin(), [row = source.row(y)](const Tap& tap) {
      return mixed(row[tap.first], row[tap.second], tap.share);
    });
  }
  draw::Image stretched(width, height);
  int y = 0;
  for (const Tap& tap : tapsFor(source.height(), height)) {
    std::ranges::transform(wide.row(tap.first), wide.row(tap.second), stretched.row(y++).begin(),
                           [&](draw::Color a, draw::Color b) { return mixed(a, b, tap.share); });
  }
  return stretched;
}

PicturePtr decodePicture(std::string_view path, std::string_view bytes, bool keysOutBlack) {
  draw::Image image = assets::decodeImage(bytes);
  // The original goes by the name as the script spells it, whatever the file holds.
  if (keysOutBlack || path.find(".bmp") != std::string_view::npos) {
    std::ranges::replace(image.pixels(), draw::kBlack, draw::kTransparent);
  }
  Picture picture{nullptr, nullptr, image.width(), image.height()};
  picture.texture = draw::Texture::create(stretchToPowersOfTwo(std::move(image)));
  return std::make_shared<Picture>(std::move(picture));
}

}  // namespace

struct PictureCache::Preload {
  Preload(PictureCache& owner, std::string itsKey) : cache(owner), key(std::move(itsKey)) {}
  ~Preload() {
    cache.preloads_.erase(key);
    if (picture) cache.preloadedBytes_ -= picture->memorySize();
  }

  void fill(const PicturePtr& loaded) {
    if (picture || !loaded) return;
    picture = loaded;
    cache.preloadedBytes_ += picture->memorySize();
  }

  PictureCache& cache;
  std::string key;
  PicturePtr picture;
};

PicturePtr PictureCache::load(std::string_view path) {
  if (PicturePtr target = findTarget(path)) return target;
  PicturePtr picture = images_.load(reader_, path, "image", [&](const std::string& bytes) {
    return decodePicture(path, bytes, keysOutBlack);
  });
  if (preloads_.empty()) return picture;
  if (const auto found = preloads_.find(files::pathKey(path)); found != preloads_.end())
    found->second.lock()->fill(picture);
  return picture;
}

PicturePtr PictureCache::find(std::string_view path) {
  if (PicturePtr target = findTarget(path)) return target;
  return preloads_.contains(files::pathKey(path)) ? load(path) : images_.findHeld(path);
}

std::shared_ptr<const void> PictureCache::preload(std::string_view path) {
  if (PicturePtr target = findTarget(path)) return target;
  const std::string key = files::pathKey(path);
  std::shared_ptr<Preload> hold = preloads_[key].lock();
  if (!hold) preloads_[key] = hold = std::make_shared<Preload>(*this, key);
  if (preloadedBytes_ < kMostPreloadedBytes) load(path);
  return hold;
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
