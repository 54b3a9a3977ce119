#include "assets/picture_cache.hpp"

#include <oneapi/tbb/task_group.h>

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstdint>
#include <mutex>
#include <utility>
#include <vector>

#include "assets/image_file.hpp"

namespace tamaya::assets {
namespace {

constexpr std::int64_t kMostTargetPixels = std::int64_t{1} << 28;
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

draw::Image halved(const draw::Image& source) {
  draw::Image half(std::max(source.width() / 2, 1), std::max(source.height() / 2, 1));
  const auto across = [&](int x, int y) {
    const auto row = source.row(std::min(y, source.height() - 1));
    return mixed(row[x], row[std::min(x + 1, source.width() - 1)], 128);
  };
  for (int y = 0; y < half.height(); ++y) {
    for (int x = 0; x < half.width(); ++x)
      half.row(y)[x] = mixed(across(2 * x, 2 * y), across(2 * x, 2 * y + 1), 128);
  }
  return half;
}

PicturePtr decodePicture(std::string_view path, std::string_view bytes, bool keysOutBlack,
                         ImageOptions options = {}) {
  draw::Image image = assets::decodeImage(bytes);
  if (keysOutBlack) std::ranges::replace(image.pixels(), draw::kBlack, draw::kTransparent);
  Picture picture{nullptr, nullptr, image.width(), image.height(), std::string(path)};
  picture.texture =
      draw::Texture::create(options.keepsSize ? std::move(image) : stretchToPowersOfTwo(std::move(image)));
  const draw::Image* last = &picture.texture->image();
  while (options.hasMipmaps && last->pixels().size() > 1) {
    last = &picture.halvings.emplace_back(draw::Texture::create(halved(*last)))->image();
  }
  return std::make_shared<Picture>(std::move(picture));
}

}  // namespace

// Decodes on other threads. All that it saves is time: what it has not done, or fails to do, is done at first
// use.
struct PictureCache::Background {
  ~Background() noexcept {
    tasks.cancel();
    tasks.wait();
  }

  std::atomic<std::size_t> bytes = 0;
  tbb::task_group tasks;
};

class PictureCache::Preload {
 public:
  Preload(const files::FileSystem& files, std::string_view path, bool keysOutBlack, Background& background)
      : files_(files), path_(path), keysOutBlack_(keysOutBlack), background_(background) {}
  Preload(const Preload&) = delete;
  Preload& operator=(const Preload&) = delete;
  ~Preload() { background_.bytes -= picture_ ? picture_->memorySize() : 0; }

  void decodeAhead() {
    std::call_once(once_, [&] {
      if (background_.bytes >= kMostPreloadedBytes) return;
      try {
        hold(decodePicture(path_, files_.read(path_).value_or(""), keysOutBlack_));
      } catch (const std::exception&) {
        // The first use meets the fault again, and reports it.
        return;
      }
    });
  }

  // What was decoded ahead, if anything. No more is after this.
  PicturePtr settle() {
    std::call_once(once_, [] {});
    return picture_;
  }

  void hold(const PicturePtr& picture) {
    if (picture_ || !picture) return;
    picture_ = picture;
    background_.bytes += picture->memorySize();
  }

  // The file has changed since this was made.
  bool isStale = false;

 private:
  const files::FileSystem& files_;
  std::string path_;
  bool keysOutBlack_;
  Background& background_;
  std::once_flag once_;
  PicturePtr picture_;
};

PictureCache::PictureCache(AssetReader& reader)
    : reader_(reader), background_(std::make_unique<Background>()) {}
PictureCache::~PictureCache() = default;

std::shared_ptr<PictureCache::Preload> PictureCache::findPreload(std::string_view path) const {
  const auto found = preloads_.empty() ? preloads_.end() : preloads_.find(files::pathKey(path));
  return found != preloads_.end() ? *found->second.lock() : nullptr;
}

PicturePtr PictureCache::load(std::string_view path) {
  if (PicturePtr target = findTarget(path)) return target;
  const std::shared_ptr<Preload> preload = findPreload(path);
  const PicturePtr ready = preload ? preload->settle() : nullptr;
  PicturePtr picture = images_.load(reader_, path, "image", [&](const std::string& bytes) {
    return ready && !preload->isStale ? ready : decodePicture(path, bytes, keysOutBlackOf(path));
  });
  if (preload) preload->hold(picture);
  return picture;
}

PicturePtr PictureCache::loadAs(std::string_view path, ImageOptions options) {
  if (PicturePtr loaded = find(path)) return loaded;
  images_.forget(path);
  return images_.load(reader_, path, "image", [&](const std::string& bytes) {
    return decodePicture(path, bytes, keysOutBlackOf(path), options);
  });
}

// The original goes by the name as the script spells it, whatever the file holds.
bool PictureCache::keysOutBlackOf(std::string_view path) const {
  return keysOutBlack || (keysOutBmpBlack && path.find(".bmp") != std::string_view::npos);
}

void PictureCache::forget(std::string_view path) {
  if (const std::shared_ptr<Preload> preload = findPreload(path)) preload->isStale = true;
  images_.forget(path);
}

PicturePtr PictureCache::find(std::string_view path) {
  if (PicturePtr target = findTarget(path)) return target;
  return preloads_.contains(files::pathKey(path)) ? load(path) : images_.findHeld(path);
}

std::shared_ptr<const void> PictureCache::preload(std::string_view path) {
  if (PicturePtr target = findTarget(path)) return target;
  const std::string key = files::pathKey(path);
  if (const auto found = preloads_.find(key); found != preloads_.end()) return found->second.lock();
  const auto preload = std::make_shared<Preload>(reader_.files(), path, keysOutBlackOf(path), *background_);
  // A task may share the preload for a moment longer than scripts do, so they hold it through this.
  const Hold hold(new std::shared_ptr(preload), [this, key](const std::shared_ptr<Preload>* held) {
    preloads_.erase(key);
    delete held;
  });
  preloads_[key] = hold;
  if (images_.contains(path) || !reader_.files().isFile(path)) {
    load(path);
  } else {
    background_->tasks.run([waiting = std::weak_ptr(preload)] {
      if (const std::shared_ptr<Preload> wanted = waiting.lock()) wanted->decodeAhead();
    });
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
