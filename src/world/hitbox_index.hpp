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

  // Some hitboxes of one group, which may touch what lies in a place.
  struct Near {
    std::uint32_t place;
    std::uint32_t group;
    std::uint64_t members;
  };

  // For each place in turn, the hitboxes that come within the circle that `reachAt` gives for it. Whether one
  // does is all but random, so this is written without branches. The result lasts until the next call.
  template <class ReachAt>
  std::span<const Near> findNear(std::span<const std::uint32_t> places, ReachAt reachAt) {
    near_.resize(std::max(near_.size(), places.size() * groups_.size() + 1));
    Near* const near = near_.data();
    std::size_t count = 0;
    for (const std::uint32_t place : places) {
      const Circle reach = reachAt(place);
      const Span crossed = spanOf(Box{reach.centre.x - reach.radius, reach.centre.y - reach.radius,
                                      reach.centre.x + reach.radius, reach.centre.y + reach.radius});
      std::uint32_t index = 0;
      for (const Group& group : groups_) {
        const std::uint64_t members = group.crossing(crossed);
        near[count] = {place, index++, members};
        count += members != 0 ? 1 : 0;
      }
    }
    return {near, count};
  }

  template <class Found>
  void forEachTouching(const Shape& shape, const Near& near, Found found) const {
    for (std::uint64_t left = near.members; left != 0; left &= left - 1) {
      const Hitbox& hitbox = hitboxes_[near.group * kGroupSize + std::countr_zero(left)];
      if (touches(shape, hitbox.shape)) found(hitbox);
    }
  }

  // In the order of the hitboxes.
  template <class Found>
  void forEachTouching(const Shape& shape, Found found) const {
    const Span crossed = spanOf(shape.bounds());
    for (std::uint32_t group = 0; group < groups_.size(); ++group)
      forEachTouching(shape, {0, group, groups_[group].crossing(crossed)}, found);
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

  [[gnu::always_inline]] Span spanOf(const Box& box) const {
    const auto strip = [&](double x) {
      return static_cast<int>(std::min(std::max(firstStrip_, x * stripsPerPixel_), lastStrip_));
    };
    return {strip(box.left), strip(box.top), strip(box.right), strip(box.bottom)};
  }

  std::span<const Hitbox> hitboxes_;
  std::vector<Group> groups_;
  std::vector<Near> near_;
  double stripsPerPixel_ = 0;
  // As variables, because the compiler clamps to constants with branches.
  double firstStrip_ = 0;
  double lastStrip_ = kStrips - 1;
};

}  // namespace tamaya::world
