#include "world/hitbox_index.hpp"

#include <functional>
#include <numeric>

namespace tamaya::world {

void HitboxIndex::build(std::span<const Hitbox> hitboxes, int screenWidth) {
  hitboxes_ = hitboxes;
  stripsPerPixel_ = static_cast<double>(kStrips) / screenWidth;
  groups_.assign((hitboxes.size() + kGroupSize - 1) / kGroupSize, {});
  for (std::size_t index = 0; index < hitboxes.size(); ++index) {
    const Span crossed = spanOf(hitboxes[index].shape.bounds());
    const std::uint64_t bit = std::uint64_t{1} << index % kGroupSize;
    Group& group = groups_[index / kGroupSize];
    group.startsByColumn[crossed.left] |= bit;
    group.endsFromColumn[crossed.right] |= bit;
    group.startsByRow[crossed.top] |= bit;
    group.endsFromRow[crossed.bottom] |= bit;
  }
  const auto spread = [](auto first, auto last) { std::partial_sum(first, last, first, std::bit_or()); };
  for (Group& group : groups_) {
    spread(group.startsByColumn.begin(), group.startsByColumn.end());
    spread(group.endsFromColumn.rbegin(), group.endsFromColumn.rend());
    spread(group.startsByRow.begin(), group.startsByRow.end());
    spread(group.endsFromRow.rbegin(), group.endsFromRow.rend());
  }
}

}  // namespace tamaya::world
