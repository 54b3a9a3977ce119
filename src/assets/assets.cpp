#include "assets/assets.hpp"

#include "assets/elfreina.hpp"

namespace tamaya::assets {

MeshPtr Assets::loadMesh(std::string_view path) {
  const auto loadPicture = [&](std::string_view name) {
    return pictures.load(files::folderOf(path).append(name));
  };
  return meshes_.load(reader, path, "mesh", [&](const std::string& bytes) {
    const auto parse = files::pathKey(path).ends_with(".elem") ? parseElem : parseMqo;
    return std::make_shared<const Mesh>(parse(bytes, loadPicture));
  });
}

}  // namespace tamaya::assets
