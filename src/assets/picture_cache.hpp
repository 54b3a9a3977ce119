#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>

#include "assets/asset_cache.hpp"
#include "assets/picture_decoding.hpp"

namespace tamaya::assets {

class ReadAhead;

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
  /// thread decodes it, or else its first use.
  std::shared_ptr<const void> preload(std::string_view path);
  /// A script has these ends of paths in its text. Nothing that a script can see comes of it.
  void foresee(std::vector<std::string> pathEnds, const std::string& script);

  /// Each side is the first power of two above the screen's. A name that is loaded gives that
  /// picture again. Null, after a warning, once the live targets have 2^28 pixels together.
  PicturePtr createTarget(std::string_view name, int screenWidth, int screenHeight);

  PicturePtr createSizedTarget(std::string_view name, int width, int height);

  /// Call after writing a file, such as a snapshot, so that the next load reads it again.
  void forget(std::string_view path) { images_.forget(path); }

  /// Set it before loading.
  Keying keying;
  bool foresees = false;

 private:
  PicturePtr loadImage(std::string_view path, ImageOptions options);
  PicturePtr findTarget(std::string_view name) const;

  AssetReader& reader_;
  AssetCache<Picture> images_;
  std::unordered_map<std::string, std::weak_ptr<const Picture>> targets_;
  /// Each holds its picture from the first use on.
  std::unordered_map<std::string, std::weak_ptr<PicturePtr>> preloads_;
  std::unique_ptr<ReadAhead> readAhead_;
};

}  // namespace tamaya::assets
