#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "assets/damaged_asset.hpp"
#include "base/error.hpp"
#include "base/work.hpp"
#include "files/file_system.hpp"

namespace tamaya::assets {

/// Reads a game's assets. One that is missing or damaged is a warning, never an error.
class AssetReader {
 public:
  AssetReader(const files::FileSystem& files, Warnings& warnings, Work& work)
      : files_(files), warnings_(warnings), work_(work) {}

  const files::FileSystem& files() const { return files_; }
  Work& work() const { return work_; }

  /// What `decode` makes of the file's bytes, or an empty result after a warning. `decode` may throw
  /// DamagedAsset. `kind` is a noun for the warning, such as "image".
  template <class Decode>
  std::invoke_result_t<Decode, std::string> load(std::string_view path, std::string_view kind,
                                                 Decode decode) {
    try {
      return decode(read(path));
    } catch (const DamagedAsset& damage) {
      warn(path, kind, damage);
      return {};
    }
  }

  void warn(std::string_view path, std::string_view kind, const DamagedAsset& damage);

 private:
  std::string read(std::string_view path) const;

  const files::FileSystem& files_;
  Warnings& warnings_;
  Work& work_;
};

}  // namespace tamaya::assets
