#include "scene/mesh_placing.hpp"

#include <cmath>

namespace tamaya::scene {
namespace {

using draw::Mat4;
using draw::Vec3;
using draw::Vec4;

Vec3 xyz(Vec4 vector) { return {vector.x, vector.y, vector.z}; }
Vec3 turned(Vec3 direction, const Mat4& matrix) {
  return xyz(Vec4{direction.x, direction.y, direction.z, 0} * matrix);
}

}  // namespace

// The original undoes a camera with a view of 180 degrees, and this is what is left of that: a little more
// than a pixel to the unit, less as the position's z grows, and the larger z in front.
void placeFlat(draw::WorldState& space, const Layer& layer) {
  if (!layer.viewport) return;
  constexpr float kGain = 200;
  constexpr float kDepthPerUnit = 0.002F;
  constexpr float kDepthRange = 2000.0F / 1999;
  const float distance = kGain - 1 + kGain * kDepthPerUnit * space.world.rows[3].z / kDepthRange;
  space.view = layer.camera;
  space.projection = {{{{2 * kGain / static_cast<float>(layer.viewport->width), 0, 0, 0},
                        {0, -2 * kGain / static_cast<float>(layer.viewport->height), 0, 0},
                        {0, 0, -kDepthPerUnit, 0},
                        {-kGain - 1, kGain + 1, kDepthRange * (distance - 1), distance}}}};
  space.fog.reset();
}

std::optional<std::vector<Mat4>> boneMatricesOf(const world::MeshObject& object) {
  const assets::Skeleton& skeleton = *object.mesh->skeleton;
  const auto pose = skeleton.pose(object.animation, object.animationFrame);
  if (!pose) return std::nullopt;
  std::vector<Mat4> matrices;
  matrices.reserve(skeleton.bones.size());
  for (const assets::Bone& bone : skeleton.bones) matrices.push_back(bone.offset * (*pose)[bone.joint]);
  return matrices;
}

// Such meshes have a light of their own on the original, which counts the object's alpha twice.
void skin(const assets::MeshPart& part, const std::vector<Mat4>& bones, const world::MeshObject& object,
          std::vector<draw::WorldVertex>& out) {
  const Mat4 world = object.transform.matrix();
  const draw::Color tint = object.color;
  const draw::Material& material = part.material;
  out = part.vertices;
  for (std::size_t index = 0; index < out.size(); ++index) {
    draw::WorldVertex& vertex = out[index];
    Vec3 position{};
    Vec3 normal{};
    for (const assets::BoneWeight& share : part.bones[index]) {
      if (share.weight == 0) continue;
      const Mat4 matrix = share.bone < std::ssize(bones) ? bones[share.bone] : Mat4{};
      position = position + xyz(vertex.position * matrix) * share.weight;
      normal = normal + turned(vertex.normal, matrix) * share.weight;
    }
    normal = turned(normal, world);
    const float light = std::max(0.0F, (normal.x + normal.y + normal.z) / std::sqrt(dot(normal, normal)));
    const auto lit = [&](float ambient, float diffuse, float level) {
      const float total = std::min(ambient + 0.5F, 1.0F) + light * std::min(diffuse + 0.5F, 1.0F);
      return world::channel(truncated(total * level + 0.5));
    };
    vertex.position = position;
    vertex.color = {lit(material.ambient.x, material.diffuse.x, tint.r),
                    lit(material.ambient.y, material.diffuse.y, tint.g),
                    lit(material.ambient.z, material.diffuse.z, tint.b),
                    world::channel(vertex.color.a * tint.a * tint.a / (255 * 255))};
  }
}

}  // namespace tamaya::scene
