#include "world/shot_kernels.hpp"

#include <bit>

#include "world/ph3sx/pilot.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "world/shot_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace tamaya::world::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<double, MotionBlock::kLanes>;
using Reals = hn::Vec<Tag>;

HWY_INLINE Reals all(double value) { return hn::Set(Tag(), value); }

// Never a fused multiply-add, which only some processors have.
HWY_INLINE Reals linear(Reals constant, Reals slope, Reals z) { return hn::Add(constant, hn::Mul(slope, z)); }

// In pairs, for a short chain of dependent operations.
HWY_INLINE Reals polynomial(const std::array<double, 8>& terms, Reals z, Reals z2) {
  const Reals low =
      linear(linear(all(terms[0]), all(terms[1]), z), linear(all(terms[2]), all(terms[3]), z), z2);
  const Reals high = linear(linear(all(terms[4]), all(terms[5]), z), all(terms[6]), z2);
  return linear(low, high, hn::Mul(z2, z2));
}

// Within two units of the last place, which a position's own rounding swallows.
HWY_INLINE void directions(Reals degrees, Reals& x, Reals& y) {
  const Reals shifted = linear(all(series::kRounder), all(1.0 / 90), degrees);
  const Reals quarters = hn::Sub(shifted, all(series::kRounder));
  const Reals rest = hn::Mul(linear(degrees, all(-90), quarters), all(toRadians(1)));
  const Reals z = hn::Mul(rest, rest);
  const Reals z2 = hn::Mul(z, z);
  const Reals sine = linear(rest, hn::Mul(rest, z), polynomial(series::kSine, z, z2));
  const Reals cosine = hn::Add(all(1), linear(hn::Mul(z, all(-0.5)), z2, polynomial(series::kCosine, z, z2)));

  const hn::RebindToUnsigned<Tag> bitsTag;
  const auto turns = hn::BitCast(bitsTag, shifted);
  const auto one = hn::Set(bitsTag, 1);
  const auto isOdd = hn::RebindMask(Tag(), hn::TestBit(turns, one));
  const Reals xSign = hn::BitCast(Tag(), hn::ShiftLeft<63>(hn::ShiftRight<1>(hn::Add(turns, one))));
  const Reals ySign = hn::BitCast(Tag(), hn::ShiftLeft<63>(hn::ShiftRight<1>(turns)));
  x = hn::Xor(hn::IfThenElse(isOdd, sine, cosine), xSign);
  y = hn::Xor(hn::IfThenElse(isOdd, cosine, sine), ySign);
}

// The vectors of one block from one lane on.
struct Rows {
  HWY_INLINE Reals operator[](MotionField field) const { return hn::Load(Tag(), block.row(field) + lane); }

  template <MotionRules Rules>
  HWY_INLINE Reals ramped(MotionField value, MotionField change, MotionField limit) const {
    const Rows& rows = *this;
    const Reals sum = hn::Add(rows[value], rows[change]);
    auto isPast = hn::Or(hn::And(hn::Gt(rows[change], all(0)), hn::Gt(sum, rows[limit])),
                         hn::And(hn::Lt(rows[change], all(0)), hn::Lt(sum, rows[limit])));
    if constexpr (Rules == MotionRules::Converting)
      isPast = hn::AndNot(hn::Eq(rows[limit], all(ph3sx::kUncapped)), isPast);
    return hn::IfThenElse(isPast, rows[limit], sum);
  }

  // The next angle in radians. It is within one turn unless the change is more than that.
  HWY_INLINE Reals turned() const {
    const Rows& rows = *this;
    const Reals sum = hn::Add(rows[kB], rows[kBChange]);
    const Reals turn = hn::IfThenZeroElse(hn::Eq(rows[kBChange], all(0)), all(ph3sx::kFullTurn));
    return hn::IfThenElse(hn::Lt(sum, all(0)), hn::Add(sum, turn),
                          hn::Sub(sum, hn::IfThenElseZero(hn::Ge(sum, turn), turn)));
  }

  const MotionBlock& block;
  std::size_t lane;
};

HWY_INLINE hn::Mask<Tag> isBeyond(Reals value, double low, double high, Reals leash) {
  return hn::Or(hn::Lt(value, hn::Sub(all(low), leash)), hn::Gt(value, hn::Add(all(high), leash)));
}

template <bool IsSingle>
HWY_INLINE Reals stored(Reals value) {
  if constexpr (IsSingle) return hn::PromoteTo(Tag(), hn::DemoteTo(hn::Rebind<float, Tag>(), value));
  return value;
}

template <MotionRules Rules>
std::size_t moveSleepersAs(MotionBlock* blocks, std::size_t first, std::size_t end, Box bounds) {
  constexpr bool kIsSingle = Rules == MotionRules::Single;
  constexpr bool kIsConverting = Rules == MotionRules::Converting;
  const std::size_t width = hn::Lanes(Tag());
  for (std::size_t at = first - first % width; at < end; at += width) {
    MotionBlock& block = blocks[at / MotionBlock::kLanes];
    const Rows rows{block, at % MotionBlock::kLanes};
    const auto isBeam = hn::Eq(rows[kGait], all(kBeamGait));
    auto isPolar = hn::Eq(rows[kGait], all(kPolarGait));
    if constexpr (kIsConverting) isPolar = hn::Or(isPolar, isBeam);
    const Reals a = rows.ramped<Rules>(kA, kAChange, kALimit);
    Reals b = rows.ramped<Rules>(kB, kBChange, kBLimit);
    if constexpr (kIsConverting) b = hn::IfThenElse(isPolar, rows.turned(), b);
    Reals unitX;
    Reals unitY;
    directions(kIsConverting ? hn::Mul(b, all(toDegrees(1))) : b, unitX, unitY);
    const auto isMoving = hn::Gt(rows[kGait], all(kStillGait));
    const auto moved = [&](MotionField axis, Reals unit, Reals speed) HWY_ATTR {
      const Reals exact =
          hn::Add(rows[axis], hn::IfThenElseZero(isMoving, hn::IfThenElse(isPolar, hn::Mul(a, unit), speed)));
      return kIsConverting ? hn::IfThenElse(isBeam, exact, stored<true>(exact)) : stored<kIsSingle>(exact);
    };
    const Reals x = moved(kX, unitX, a);
    const Reals y = moved(kY, unitY, b);

    const auto isOutside = hn::Or(isBeyond(x, bounds.left, bounds.right, rows[kLeash]),
                                  isBeyond(y, bounds.top, bounds.bottom, rows[kLeash]));
    auto isHard = hn::AndNot(hn::Le(hn::Abs(b), all(series::kLargestAngle)), isPolar);
    if constexpr (kIsConverting) {
      // ph3sx deletes a shot whose position is no number.
      const Reals sum = hn::Add(x, y);
      isHard = hn::Or(hn::Not(hn::Eq(sum, sum)),
                      hn::AndNot(hn::Lt(hn::Abs(rows[kBChange]), all(ph3sx::kFullTurn)), isPolar));
    }
    auto isTaken = hn::FirstN(Tag(), std::min(end - at, width));
    if (at < first) isTaken = hn::AndNot(hn::FirstN(Tag(), first - at), isTaken);
    const auto stops = hn::And(isTaken, hn::Or(hn::Or(isOutside, isHard), hn::Lt(rows[kSleep], all(1))));
    const intptr_t stop = hn::FindFirstTrue(Tag(), stops);
    if (stop >= 0) isTaken = hn::And(isTaken, hn::FirstN(Tag(), stop));

    const auto isMoved = hn::And(isTaken, isMoving);
    hn::Store(hn::IfThenElse(isMoved, x, rows[kX]), Tag(), block.row(kX) + rows.lane);
    hn::Store(hn::IfThenElse(isMoved, y, rows[kY]), Tag(), block.row(kY) + rows.lane);
    hn::Store(hn::IfThenElse(isMoved, stored<kIsSingle>(a), rows[kA]), Tag(), block.row(kA) + rows.lane);
    hn::Store(hn::IfThenElse(isMoved, stored<kIsSingle>(b), rows[kB]), Tag(), block.row(kB) + rows.lane);
    hn::Store(hn::Sub(rows[kSleep], hn::IfThenElseZero(isTaken, all(1))), Tag(),
              block.row(kSleep) + rows.lane);
    if (stop >= 0) return at + stop;
  }
  return end;
}

std::size_t moveSleepersKernel(MotionBlock* blocks, std::size_t first, std::size_t end, Box bounds,
                               MotionRules rules) {
  if (rules == MotionRules::Double) return moveSleepersAs<MotionRules::Double>(blocks, first, end, bounds);
  return rules == MotionRules::Single ? moveSleepersAs<MotionRules::Single>(blocks, first, end, bounds)
                                      : moveSleepersAs<MotionRules::Converting>(blocks, first, end, bounds);
}

HWY_INLINE hn::Mask<Tag> meets(const Rows& rows, Circle region, bool countsReach) {
  const Reals x = hn::Sub(rows[kX], all(region.centre.x));
  const Reals y = hn::Sub(rows[kY], all(region.centre.y));
  const Reals reach = hn::Add(countsReach ? rows[kReach] : all(0), all(region.radius));
  return hn::Le(hn::Add(hn::Mul(x, x), hn::Mul(y, y)), hn::Mul(reach, reach));
}

std::size_t findFirstNearKernel(const MotionBlock* blocks, std::size_t first, std::size_t end,
                                Circle region) {
  const std::size_t width = hn::Lanes(Tag());
  for (std::size_t at = first - first % width; at < end; at += width) {
    auto isNear = meets({blocks[at / MotionBlock::kLanes], at % MotionBlock::kLanes}, region, true);
    if (at < first) isNear = hn::AndNot(hn::FirstN(Tag(), first - at), isNear);
    if (const intptr_t found = hn::FindFirstTrue(Tag(), isNear); found >= 0) return std::min(at + found, end);
  }
  return end;
}

void findNearKernel(const MotionBlock* blocks, std::size_t end, Circle region, bool countsReach,
                    std::vector<std::uint32_t>& lanes) {
  for (std::size_t at = 0; at < end; at += hn::Lanes(Tag())) {
    const auto isNear =
        meets({blocks[at / MotionBlock::kLanes], at % MotionBlock::kLanes}, region, countsReach);
    if (hn::AllFalse(Tag(), isNear)) continue;
    std::array<std::uint8_t, 8> bits{};
    hn::StoreMaskBits(Tag(), isNear, bits.data());
    for (unsigned left = bits[0]; left != 0; left &= left - 1) {
      const std::size_t lane = at + std::countr_zero(left);
      if (lane < end) lanes.push_back(static_cast<std::uint32_t>(lane));
    }
  }
}

}  // namespace tamaya::world::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tamaya::world {

HWY_EXPORT(moveSleepersKernel);
HWY_EXPORT(findNearKernel);
HWY_EXPORT(findFirstNearKernel);

std::size_t moveSleepers(MotionBlock* blocks, std::size_t first, std::size_t end, const Box& bounds,
                         MotionRules rules) {
  return HWY_DYNAMIC_DISPATCH(moveSleepersKernel)(blocks, first, end, bounds, rules);
}

void findNear(const MotionBlock* blocks, std::size_t end, const Circle& region, bool countsReach,
              std::vector<std::uint32_t>& lanes) {
  HWY_DYNAMIC_DISPATCH(findNearKernel)(blocks, end, region, countsReach, lanes);
}

std::size_t findFirstNear(const MotionBlock* blocks, std::size_t first, std::size_t end,
                          const Circle& region) {
  return HWY_DYNAMIC_DISPATCH(findFirstNearKernel)(blocks, first, end, region);
}

}  // namespace tamaya::world
#endif
