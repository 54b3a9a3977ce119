#pragma once

#include <memory>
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

  // Where a bone is in the world. The identity if the mesh, its animation or the bone is missing.
  draw::Mat4 boneMatrix(const std::string& bone) const;

  assets::MeshPtr mesh;
  std::string path;
  // A mesh with a skeleton shows only while this names one of its animations.
  std::string animation;
  int animationFrame = 0;
  // Placed in pixels like a 2D object, with no perspective.
  bool isFlat = false;
};

// Ties an object in space to a bone of a mesh.
class BoneLink {
 public:
  BoneLink(std::weak_ptr<const MeshObject> mesh, std::string bone)
      : mesh_(std::move(mesh)), bone_(std::move(bone)) {}

  bool isAlive() const;
  // Once the mesh is deleted, where the bone was when this was last asked.
  const draw::Mat4& matrix();

 private:
  std::weak_ptr<const MeshObject> mesh_;
  std::string bone_;
  draw::Mat4 matrix_;
};

}  // namespace tamaya::world
