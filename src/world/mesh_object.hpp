#pragma once

#include <string>

#include "assets/mesh.hpp"
#include "world/render_object.hpp"

namespace tamaya::world {

class MeshObject : public RenderObject {
 public:
  static constexpr auto kClass = kMeshClass;

  MeshObject() : RenderObject(ObjectType::Mesh) {
    addClass(kClass);
    testsDepth = true;
    writesDepth = true;
    takesFog = true;
  }

  assets::MeshPtr mesh;
  std::string path;
  // Placed in pixels like a 2D object, with no perspective.
  bool isFlat = false;
};

}  // namespace tamaya::world
