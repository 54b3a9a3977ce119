#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>

#include "assets/asset_reader.hpp"
#include "files/path.hpp"

namespace tamaya::assets {

/// Assets of one kind, by path. Scripts load the same file over and over, so failures are remembered,
/// and an asset that nobody holds stays until enough others have come. `Asset` has `memorySize()`.
template <class Asset>
class AssetCache {
 public:
  using Pointer = std::shared_ptr<const Asset>;

  /// See AssetReader::load.
  template <class Decode>
  Pointer load(AssetReader& reader, std::string_view path, std::string_view kind, Decode decode) {
    if (const unsigned now = reader.files().revision(); std::exchange(revision_, now) != now) {
      std::erase_if(entries_, [](const auto& entry) { return !entry.second; });
    }
    std::string key = files::pathKey(path);
    if (const auto found = entries_.find(key); found != entries_.end()) return found->second;
    Pointer asset = reader.load(path, kind, decode);
    addedBytes_ += kEntryBytes + key.size() + (asset ? asset->memorySize() : 0);
    if (addedBytes_ > kBytesBetweenSweeps) {
      std::erase_if(entries_, [](const auto& entry) { return entry.second.use_count() <= 1; });
      addedBytes_ = 0;
    }
    entries_.emplace(std::move(key), asset);
    return asset;
  }

  bool contains(std::string_view path) const { return entries_.contains(files::pathKey(path)); }

  /// Null unless somebody holds the asset.
  Pointer findHeld(std::string_view path) const {
    const auto found = entries_.find(files::pathKey(path));
    return found != entries_.end() && found->second.use_count() > 1 ? found->second : nullptr;
  }

  /// For a file that has changed. An asset that somebody holds stays as it is.
  void forget(std::string_view path) {
    if (!findHeld(path)) entries_.erase(files::pathKey(path));
  }

 private:
  static constexpr std::size_t kEntryBytes = 256;
  static constexpr std::size_t kBytesBetweenSweeps = std::size_t{128} << 20;

  std::unordered_map<std::string, Pointer> entries_;
  std::size_t addedBytes_ = 0;
  unsigned revision_ = 0;  ///< Of the files, when the remembered failures were seen.
};

}  // namespace tamaya::assets
