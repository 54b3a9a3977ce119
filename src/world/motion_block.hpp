#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace tamaya::world {

// The numbers that move an object. A and B are speed and angle, or the speeds along x and y; each changes by
// its Change in every move until it reaches its Limit.
enum MotionField : std::size_t {
  kX,
  kY,
  kA,
  kAChange,
  kALimit,
  kB,
  kBChange,
  kBLimit,
  // The rest is for the kernels alone.
  kSleep,  // How many more updates hold nothing but a move.
  kGait,   // How those moves are made.
  kLeash,  // 0, or infinity if leaving the field does not end the object.
  kReach,  // How far from its position it can touch anything; NaN if it cannot.
  kMotionFieldCount,
};

// How a dialect makes a move.
enum class MotionRules : std::uint8_t {
  Double,
  // Position, speed and angle are kept in single precision.
  Single,
  // Those of ph3sx::Pilot. A bullet's position is kept in single precision.
  Converting,
};

inline constexpr double kStillGait = 0;
inline constexpr double kPolarGait = 1;
inline constexpr double kCartesianGait = 2;
// Polar, and with a position that ph3sx does not round.
inline constexpr double kBeamGait = 3;
// An item that falls at its top speed needs no steering.
inline constexpr double kFallGait = 4;

// Eight objects' numbers, field by field: a row fills one cache line and the widest vector.
struct alignas(64) MotionBlock {
  static constexpr std::size_t kLanes = 8;

  double* row(MotionField field) { return &numbers[field * kLanes]; }
  const double* row(MotionField field) const { return &numbers[field * kLanes]; }

  std::array<double, kMotionFieldCount * kLanes> numbers{};
};

inline constexpr std::uint32_t kNoLane = ~std::uint32_t{0};

// One object's numbers in a block.
struct Lane {
  double& operator[](MotionField field) const { return first[field * MotionBlock::kLanes]; }

  double* first;
};

inline Lane laneIn(MotionBlock* blocks, std::size_t place) {
  return {&blocks[place / MotionBlock::kLanes].numbers[place % MotionBlock::kLanes]};
}

}  // namespace tamaya::world
