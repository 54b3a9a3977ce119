#include "world/mesh_object.hpp"

namespace tamaya::world {

draw::Mat4 MeshObject::boneMatrix(const std::string& bone) const {
  if (!mesh || !mesh->skeleton) return {};
  const std::vector<assets::Joint>& joints = mesh->skeleton->joints;
  const auto joint = std::ranges::find(joints, bone, &assets::Joint::name);
  const auto pose = mesh->skeleton->pose(animation, animationFrame);
  return joint != joints.end() && pose ? (*pose)[joint - joints.begin()] * transform.matrix() : draw::Mat4{};
}

bool BoneLink::isAlive() const {
  const auto mesh = mesh_.lock();
  return mesh && !mesh->isDeleted();
}

const draw::Mat4& BoneLink::matrix() {
  if (isAlive()) matrix_ = mesh_.lock()->boneMatrix(bone_);
  return matrix_;
}

}  // namespace tamaya::world
