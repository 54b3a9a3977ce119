#pragma once

#include <hwy/aligned_allocator.h>

#include <span>

#include "render/cpu/job.hpp"
#include "render/cpu/surface.hpp"

namespace tamaya::render::cpu {

/// A target is cut into tiles of its full width and this many rows: one for each bit of a lane.
inline constexpr int kStripRows = 32;

/// Memory that grows, is never initialised, and forgets its contents when it grows.
template <class T>
class Scratch {
 public:
  T* atLeast(std::size_t count) {
    if (count > capacity_) {
      items_ = hwy::AllocateAligned<T>(2 * count);
      capacity_ = items_ ? 2 * count : 0;
      if (!items_) throw std::bad_alloc();
    }
    return items_.get();
  }

 private:
  hwy::AlignedFreeUniquePtr<T[]> items_;
  std::size_t capacity_ = 0;
};

/// What one thread needs to draw strips.
struct Workspace {
  Scratch<std::int32_t> primitives;
  Scratch<std::uint32_t> fragments;
  Scratch<std::uint32_t> fragmentOffsets;
  Scratch<std::uint32_t> notes;
  Scratch<std::uint32_t> hidden;
  Scratch<std::uint32_t> bundled;
  Scratch<float> effect;
};

/// Jobs that sample nothing that they draw, so that their strips can be drawn in any order.
struct Pass {
  std::span<const Job> jobs;
  const Boxes& boxes;
  Surface& surface;
};

/// Draws the rows from `strip * kStripRows` on, with the widest vectors that the processor has.
void drawStrip(const Pass& pass, int strip, Workspace& workspace);

}  // namespace tamaya::render::cpu
