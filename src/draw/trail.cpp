#include <tamaya/draw/trail.hpp>

#include <algorithm>

namespace tamaya::draw {

void Trail::add(Vec2 position) {
  if (first_ == 0 || points_.empty()) {
    points_.resize(points().size());
    first_ = points_.size() + 1;
    points_.insert(points_.begin(), first_, Vec2{});
  }
  points_[--first_] = position;
  setCapacity(capacity_);
}

void Trail::setCapacity(std::size_t capacity) {
  capacity_ = capacity;
  if (points().size() > capacity) {
    points_.resize(first_ + capacity);
  }
}

std::span<const Vec2> Trail::points() const {
  return std::span(points_).subspan(std::min(first_, points_.size()));
}

}  // namespace tamaya::draw
