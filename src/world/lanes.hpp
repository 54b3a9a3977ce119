#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>
#include <vector>

#include "world/motion.hpp"

namespace tamaya::world {

// Moving objects in their order of activation, with the numbers of their motions in dense blocks.
template <class Member>
class Lanes {
 public:
  std::size_t size() const { return members_.size(); }
  // With null in the gaps.
  std::span<Member* const> members() const { return members_; }
  std::span<const std::uint64_t> orders() const { return orders_; }
  MotionBlock* blocks() { return blocks_.data(); }
  const MotionBlock* blocks() const { return blocks_.data(); }
  Lane operator[](std::size_t place) { return laneIn(blocks(), place); }
  // The first place, from `start` on, of a member that was not activated before `order`.
  std::size_t firstFrom(std::uint64_t order, std::size_t start) const {
    if (order > orders_.back()) return size();
    // It is mostly near.
    std::size_t span = 1;
    while (start + span < size() && orders_[start + span] < order) span *= 2;
    const auto searched = orders().subspan(start, std::min(span, size() - start));
    return start + (std::lower_bound(searched.begin(), searched.end(), order) - searched.begin());
  }

  std::uint32_t add(Member& member, std::uint64_t order) {
    if (size() == blocks_.size() * MotionBlock::kLanes) {
      blocks_.resize(std::max<std::size_t>(blocks_.size() * 2, 256));
      for (std::size_t place = 0; place < size(); ++place) {
        if (members_[place] != nullptr) members_[place]->motion()->pointAt((*this)[place].first);
      }
    }
    member.motion()->moveInto((*this)[size()].first);
    members_.push_back(&member);
    orders_.push_back(order);
    return static_cast<std::uint32_t>(size() - 1);
  }

  // Leaves a lane that the kernels pass over.
  void remove(std::size_t place) {
    std::exchange(members_[place], nullptr)->motion()->moveInto(nullptr);
    const Lane gap = (*this)[place];
    gap[kX] = gap[kY] = gap[kBChange] = 0;
    gap[kSleep] = gap[kLeash] = HUGE_VAL;
    gap[kGait] = kStillGait;
    gap[kReach] = std::numeric_limits<double>::quiet_NaN();
  }

  // A gap costs the kernels little, and closing one moves every member after it.
  bool hasManyGaps(std::size_t memberCount) const { return size() * 2 > memberCount * 3; }

  // Tells `settled` each member's place, in order.
  template <class Settled>
  void closeGaps(Settled settled) {
    std::uint32_t kept = 0;
    for (std::size_t place = 0; place < size(); ++place) {
      Member* member = members_[place];
      if (member == nullptr) continue;
      if (kept != place) {
        member->motion()->moveInto((*this)[kept].first);
        members_[kept] = member;
        orders_[kept] = orders_[place];
      }
      settled(*member, kept++);
    }
    members_.resize(kept);
    orders_.resize(kept);
  }

 private:
  std::vector<MotionBlock> blocks_;
  std::vector<Member*> members_;
  std::vector<std::uint64_t> orders_;
};

}  // namespace tamaya::world
