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

  // False only if nothing within the circle can touch any of them.
  bool isNear(const Circle& circle) const {
    // A little larger, so that rounding never leaves a touch out.
    const Shape around = Shape::circle(circle.centre, circle.radius + 0.001);
    bool isFound = false;
    forEachTouching(around, [&](const Hitbox& /*hitbox*/) { isFound = true; });
    return isFound;
  }

  // In the order of the hitboxes.
  template <class Found>
  void forEachTouching(const Shape& shape, Found found) const {
    const Span crossed = spanOf(shape);
    for (std::size_t group = 0; group < groups_.size(); ++group) {
      for (std::uint64_t left = groups_[group].crossing(crossed); left != 0; left &= left - 1) {
        const Hitbox& hitbox = hitboxes_[group * kGroupSize + std::countr_zero(left)];
        if (touches(shape, hitbox.shape)) found(hitbox);
      }
    }
  }

 private:
  static constexpr std::size_t kGroupSize = 64;
  static constexpr int kStrips = 128;

  struct Span {
    int left;
    int top;
    int right;
    int bottom;
  };

  // For 64 hitboxes: which start in a strip or before it, and which end in it or after it.
  struct Group {
    std::uint64_t crossing(const Span& span) const {
      return startsByColumn[span.right] & endsFromColumn[span.left] & startsByRow[span.bottom] &
             endsFromRow[span.top];
    }

    std::array<std::uint64_t, kStrips> startsByColumn{};
    std::array<std::uint64_t, kStrips> endsFromColumn{};
    std::array<std::uint64_t, kStrips> startsByRow{};
    std::array<std::uint64_t, kStrips> endsFromRow{};
  };

  [[gnu::always_inline]] Span spanOf(const Shape& shape) const {
    const auto strip = [&](double x) {
      return static_cast<int>(std::min(std::max(firstStrip_, x * stripsPerPixel_), lastStrip_));
    };
    const Box box = shape.bounds();
    return {strip(box.left), strip(box.top), strip(box.right), strip(box.bottom)};
  }

  std::span<const Hitbox> hitboxes_;
  std::vector<Group> groups_;
  double stripsPerPixel_ = 0;
  // As variables, because the compiler clamps to constants with branches.
  double firstStrip_ = 0;
  double lastStrip_ = kStrips - 1;
};

}  // namespace tamaya::world
