#include "assets/assets.hpp"

namespace tamaya::assets {

MeshPtr Assets::loadMesh(std::string_view path) {
  const auto loadPicture = [&](std::string_view name) {
    return pictures.load(files::folderOf(path).append(name));
  };
  return meshes_.load(reader, path, "mesh", [&](const std::string& bytes) {
    return std::make_shared<const Mesh>(parseMqo(bytes, loadPicture));
  });
}

}  // namespace tamaya::assets
