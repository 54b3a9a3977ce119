#pragma once

#include <string_view>

#include "assets/asset_cache.hpp"
#include "assets/asset_reader.hpp"
#include "assets/font_library.hpp"
#include "assets/mesh.hpp"
#include "assets/picture_cache.hpp"
#include "base/work.hpp"

namespace tamaya::assets {

/// All that one game has loaded from its files. Shot and item tables belong to a stage instead.
class Assets {
 public:
  /// All three must outlive this.
  Assets(const files::FileSystem& files, Warnings& warnings, Work& gameWork)
      : work(gameWork), reader(files, warnings, gameWork), pictures(reader), fonts(reader) {}
  Assets(const Assets&) = delete;
  Assets& operator=(const Assets&) = delete;

  /// Null, after a warning, if it cannot be loaded.
  MeshPtr loadMesh(std::string_view path);

  Work& work;
  AssetReader reader;
  PictureCache pictures;
  FontLibrary fonts;

 private:
  AssetCache<Mesh> meshes_;
};

}  // namespace tamaya::assets
