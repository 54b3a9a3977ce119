#pragma once

#include <tamaya/draw/geometry.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace tamaya::draw {

/// Both take a clockwise polygon.
bool isConvex(std::span<const Vec2> corners);

/// Appends the triangles of a polygon whose corner 0 has the index `base`. False if some of it is left
/// over, as when its outline crosses itself.
bool triangulate(std::span<const Vec2> corners, std::uint32_t base, std::vector<std::uint32_t>& indices);

}  // namespace tamaya::draw
