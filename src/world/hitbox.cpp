#include "world/hitbox.hpp"

#include <bit>
#include <tuple>

namespace tamaya::world {
namespace {

constexpr unsigned kLevels = 4;
constexpr double kBorder = 100;

struct Cell {
  // The first of its leaves in Z order. With the depth, this sorts parents before their children.
  unsigned firstLeaf;
  unsigned depth;
};

unsigned leafAt(double x, double y, int screenWidth) {
  const double leafSize = (screenWidth + 2 * kBorder) / (1U << kLevels);
  const auto column = static_cast<unsigned>((x + kBorder) / leafSize);
  const auto row = static_cast<unsigned>((y + kBorder) / leafSize);
  unsigned leaf = 0;
  for (unsigned bit = 0; bit < kLevels; ++bit)
    leaf |= ((column >> bit & 1) | (row >> bit & 1) << 1) << 2 * bit;
  return leaf;
}

Cell cellOf(const Shape& shape, int screenWidth) {
  const Box box = filedBounds(shape, screenWidth);
  const unsigned first = leafAt(box.left, box.top, screenWidth);
  const unsigned height = (std::bit_width(first ^ leafAt(box.right, box.bottom, screenWidth)) + 1) / 2;
  return {first >> 2 * height << 2 * height, kLevels - height};
}

// A pair is found in the deeper of its cells: first those that share it, then those whose first hitbox
// lies above, then the rest. The hitbox above leads.
auto rank(const Touch& touch, int screenWidth) {
  const Cell first = cellOf(touch.first.shape, screenWidth);
  const Cell second = cellOf(touch.second.shape, screenWidth);
  if (second.depth < first.depth) {
    return std::tuple(first.firstLeaf, first.depth, 2, second.depth, touch.second.order, touch.first.order);
  }
  return std::tuple(second.firstLeaf, second.depth, first.depth < second.depth ? 1 : 0, first.depth,
                    touch.first.order, touch.second.order);
}

}  // namespace

Box filedBounds(const Shape& shape, int screenWidth) {
  const auto filed = [&](double x) { return x > 0 ? whole(std::min<double>(x, screenWidth)) : 0; };
  const Box box = shape.bounds();
  return {filed(box.left), filed(box.top), filed(box.right), filed(box.bottom)};
}

void sortAsQuadtree(std::vector<Touch>& touches, int screenWidth) {
  if (touches.size() < 2) return;
  std::vector<std::pair<decltype(rank(touches[0], 0)), std::size_t>> ranked;
  ranked.reserve(touches.size());
  for (const Touch& touch : touches) ranked.emplace_back(rank(touch, screenWidth), ranked.size());
  std::sort(ranked.begin(), ranked.end());
  std::vector<Touch> sorted;
  sorted.reserve(touches.size());
  for (const auto& [key, index] : ranked) sorted.push_back(touches[index]);
  touches.swap(sorted);
}

}  // namespace tamaya::world
