#pragma once

#include <tamaya/draw/plane.hpp>

#include <cstddef>
#include <span>
#include <vector>

namespace tamaya::draw {

/// The latest positions of something that moves, newest first, for `Painter::ribbon`.
class Trail {
 public:
  explicit Trail(std::size_t capacity) : capacity_(capacity) {}

  /// Forgets the oldest position if the trail is full.
  void add(Vec2 position);
  void clear() { first_ = points_.size(); }
  void setCapacity(std::size_t capacity);

  [[nodiscard]] std::span<const Vec2> points() const;

 private:
  std::size_t capacity_;
  /// Filled from the back, with spare room in front, so that adding seldom moves anything.
  std::vector<Vec2> points_;
  std::size_t first_ = 0;
};

}  // namespace tamaya::draw
