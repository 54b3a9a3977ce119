#pragma once

// Vector code for the shots' common work. Results are the same at every vector width.

#include <cstdint>
#include <vector>

#include "world/motion_block.hpp"
#include "world/shapes.hpp"

namespace tamaya::world {

// Updates the sleeping lanes from `first` on. It stops at `end`, or before the first lane that is awake
// or would leave `bounds`, and returns where.
std::size_t moveSleepers(MotionBlock* blocks, std::size_t first, std::size_t end, const Box& bounds,
                         MotionRules rules = MotionRules::Double);

// Adds the lanes below `end` whose position, or else whose reach, meets `region`, in order.
void findNear(const MotionBlock* blocks, std::size_t end, const Circle& region, bool countsReach,
              std::vector<std::uint32_t>& lanes);
// The first lane from `first` on whose reach meets `region`, or `end`.
std::size_t findFirstNear(const MotionBlock* blocks, std::size_t first, std::size_t end,
                          const Circle& region);

}  // namespace tamaya::world
