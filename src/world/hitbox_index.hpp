#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "world/hitbox.hpp"

namespace tamaya::world {

// Finds the hitboxes that touch a shape without trying them all. The field is cut into columns and rows;
// each has a bit for every hitbox that crosses it, and only those set in both directions are tried.
class HitboxIndex {
 public:
  // The hitboxes must outlive the searches.
  void build(std::span<const Hitbox> hitboxes, int screenWidth);

  // In the order of the hitboxes.
  template <class Found>
  void forEachTouching(const Shape& shape, Found found) const {
    const Span crossed = spanOf(shape);
    for (std::size_t group = 0; group < groups_.size(); ++group) {
      const Group& bits = groups_[group];
      for (std::uint64_t left = bits.startsByColumn[crossed.right] & bits.endsFromColumn[crossed.left] &
                                bits.startsByRow[crossed.bottom] & bits.endsFromRow[crossed.top];
           left != 0; left &= left - 1) {
        const Hitbox& hitbox = hitboxes_[group * kGroupSize + std::countr_zero(left)];
        if (touches(shape, hitbox.shape)) found(hitbox);
      }
    }
  }

 private:
  static constexpr std::size_t kGroupSize = 64;
  static constexpr int kStrips = 64;

  struct Span {
    int left;
    int top;
    int right;
    int bottom;
  };

  // For 64 hitboxes: which start in a strip or before it, and which end in it or after it.
  struct Group {
    std::array<std::uint64_t, kStrips> startsByColumn{};
    std::array<std::uint64_t, kStrips> endsFromColumn{};
    std::array<std::uint64_t, kStrips> startsByRow{};
    std::array<std::uint64_t, kStrips> endsFromRow{};
  };

  Span spanOf(const Shape& shape) const {
    const auto strip = [&](double x) {
      return static_cast<int>(std::min(std::max(0.0, x * stripsPerPixel_), kStrips - 1.0));
    };
    const Box box = shape.bounds();
    return {strip(box.left), strip(box.top), strip(box.right), strip(box.bottom)};
  }

  std::span<const Hitbox> hitboxes_;
  std::vector<Group> groups_;
  double stripsPerPixel_ = 0;
};

}  // namespace tamaya::world
