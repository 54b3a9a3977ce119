#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace tamaya::draw {

/// How a run of vertices forms primitives. The values are Direct3D's and Danmakufu's.
enum class Topology : std::uint8_t {
  PointList = 1,
  LineList,
  LineStrip,
  TriangleList,
  TriangleStrip,
  TriangleFan,
};

/// 1 for points, 2 for lines and 3 for triangles.
constexpr std::size_t cornerCount(Topology topology) {
  if (topology == Topology::PointList) {
    return 1;
  }
  return topology == Topology::LineList || topology == Topology::LineStrip ? 2 : 3;
}

constexpr bool isList(Topology topology) {
  return topology == Topology::PointList || topology == Topology::LineList ||
         topology == Topology::TriangleList;
}

/// Vertices that complete no primitive are left over.
constexpr std::size_t primitiveCount(Topology topology, std::size_t vertexCount) {
  const std::size_t corners = cornerCount(topology);
  if (isList(topology)) {
    return vertexCount / corners;
  }
  return vertexCount < corners ? 0 : vertexCount - corners + 1;
}

/// The vertices of primitive `k`, of which the first `cornerCount` count. Every other triangle of
/// a strip is turned over, so that all of them wind alike.
constexpr std::array<std::size_t, 3> primitiveCorners(Topology topology, std::size_t k) {
  switch (topology) {
    case Topology::TriangleStrip: return {k, k + 1 + k % 2, k + 2 - k % 2};
    case Topology::TriangleFan: return {0, k + 1, k + 2};
    default: break;
  }
  const std::size_t first = isList(topology) ? k * cornerCount(topology) : k;
  return {first, first + 1, first + 2};
}

}  // namespace tamaya::draw
