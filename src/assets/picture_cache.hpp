#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>

#include "assets/asset_cache.hpp"
#include "assets/picture.hpp"

namespace tamaya::assets {

struct ImageOptions {
  bool hasMipmaps = false;
  /// It is not stretched to power-of-two sides.
  bool keepsSize = false;
};

/// Images by path and render targets by name. A picture counts as loaded while somebody holds it.
class PictureCache {
 public:
  explicit PictureCache(AssetReader& reader);
  ~PictureCache();

  /// The render target of that name, else the image. Null, after a warning, if it cannot be loaded.
  PicturePtr load(std::string_view path);
  /// The options count only if it is not loaded yet.
  PicturePtr loadAs(std::string_view path, ImageOptions options);
  /// Null unless it is loaded.
  PicturePtr find(std::string_view path);
  /// The image counts as loaded while the result is held, which must end before the cache does. Another
  /// thread decodes it. Some games preload all their art, so past 32 MiB of preloads that waits for its first
  /// use.
  std::shared_ptr<const void> preload(std::string_view path);

  /// Each side is the first power of two above the screen's. A name that is loaded gives that
  /// picture again. Null, after a warning, once the live targets have 2^28 pixels together.
  PicturePtr createTarget(std::string_view name, int screenWidth, int screenHeight);

  PicturePtr createSizedTarget(std::string_view name, int width, int height);

  /// Call after writing a file, such as a snapshot, so that the next load reads it again.
  void forget(std::string_view path);

  /// Whether pure black turns clear in every image, and whether in a .bmp. Set them before loading.
  bool keysOutBlack = false;
  bool keysOutBmpBlack = true;

 private:
  struct Background;
  class Preload;
  using Hold = std::shared_ptr<const std::shared_ptr<Preload>>;

  bool keysOutBlackOf(std::string_view path) const;
  PicturePtr findTarget(std::string_view name) const;
  std::shared_ptr<Preload> findPreload(std::string_view path) const;

  AssetReader& reader_;
  AssetCache<Picture> images_;
  std::unordered_map<std::string, std::weak_ptr<const Picture>> targets_;
  std::unordered_map<std::string, Hold::weak_type> preloads_;
  std::unique_ptr<Background> background_;
};

}  // namespace tamaya::assets
