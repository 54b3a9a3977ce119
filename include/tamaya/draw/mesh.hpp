#pragma once

#include <tamaya/draw/texture.hpp>
#include <tamaya/draw/topology.hpp>
#include <tamaya/draw/vertex.hpp>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace tamaya::draw {

/// Geometry to keep and edit. Use `Mesh` or `WorldMesh`.
template <typename VertexType>
struct BasicMesh {
  using Position = decltype(VertexType::position);

  struct Bounds {
    Position min{};
    Position max{};
  };

  Topology topology = Topology::TriangleList;
  std::vector<VertexType> vertices{};
  /// With none, the vertices are taken in order.
  std::vector<std::uint32_t> indices{};
  TexturePtr texture = nullptr;

  /// Keeps the memory.
  void clear() {
    vertices.clear();
    indices.clear();
  }

  /// The least upright box round the vertices; all zero if there are none.
  [[nodiscard]] Bounds bounds() const {
    Bounds box;
    if (!vertices.empty()) {
      box = {vertices.front().position, vertices.front().position};
    }
    const auto widen = [&](float Position::*axis) {
      for (const VertexType& vertex : vertices) {
        box.min.*axis = std::min(box.min.*axis, vertex.position.*axis);
        box.max.*axis = std::max(box.max.*axis, vertex.position.*axis);
      }
    };
    widen(&Position::x);
    widen(&Position::y);
    if constexpr (requires { &Position::z; }) {
      widen(&Position::z);
    }
    return box;
  }
};

using Mesh = BasicMesh<Vertex>;
using WorldMesh = BasicMesh<WorldVertex>;

}  // namespace tamaya::draw
