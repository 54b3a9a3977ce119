#pragma once

#include <tamaya/draw/vertex.hpp>
#include <tamaya/draw/world_state.hpp>

#include <array>
#include <cstddef>
#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include "assets/picture.hpp"
#include "assets/skeleton.hpp"

namespace tamaya::assets {

struct BoneWeight {
  int bone = 0;
  float weight = 0;
};
using VertexBones = std::array<BoneWeight, 4>;

/// The faces of one object that share a material.
struct MeshPart {
  /// A triangle list with normals. The colour is white, with the material's alpha.
  std::vector<draw::WorldVertex> vertices;
  draw::Material material;
  PicturePtr picture;                ///< May be null.
  std::vector<VertexBones> bones{};  ///< For each vertex, if the mesh has a skeleton.

  /// Of every vertex, from 0 to 1.
  void setAlpha(float alpha);

  /// The original's fixed light on this material, times the red, green and blue of `tint`.
  draw::Lighting lighting(draw::Color tint) const;
};

struct Mesh {
  std::vector<MeshPart> parts;  ///< In drawing order.
  std::optional<Skeleton> skeleton;

  std::size_t memorySize() const;
};

using MeshPtr = std::shared_ptr<const Mesh>;

/// Gives the picture that a material names, or null.
using MeshPictureLoader = std::function<PicturePtr(std::string_view name)>;

/// Reads Metasequoia's text format. Throws DamagedAsset.
Mesh parseMqo(std::string_view bytes, const MeshPictureLoader& loadPicture);

}  // namespace tamaya::assets
