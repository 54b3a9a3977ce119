#pragma once

#include <tamaya/draw/geometry.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace tamaya::draw {

/// Appends the triangles of a clockwise polygon, whose corner 0 has the index `base`. An outline
/// that crosses itself gets some of its area, in bounded time.
void triangulate(std::span<const Vec2> corners, std::uint32_t base, std::vector<std::uint32_t>& indices);

}  // namespace tamaya::draw
