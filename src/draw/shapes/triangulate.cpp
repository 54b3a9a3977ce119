#include "draw/shapes/triangulate.hpp"

#include <tamaya/draw/painter.hpp>

#include <algorithm>
#include <stdexcept>
#include <string>

namespace tamaya::draw {
namespace {

float turnAt(Vec2 before, Vec2 corner, Vec2 after) { return cross(corner - before, after - corner); }

std::vector<std::uint32_t> hollowsOf(std::span<const Vec2> corners) {
  const auto count = static_cast<std::uint32_t>(corners.size());
  std::vector<std::uint32_t> hollows;
  for (std::uint32_t i = 0; i < count; ++i) {
    if (turnAt(corners[(i + count - 1) % count], corners[i], corners[(i + 1) % count]) < 0) {
      hollows.push_back(i);
    }
  }
  return hollows;
}

/// Cuts off one corner after another, each with no other corner in its triangle.
class EarClipper {
 public:
  explicit EarClipper(std::span<const Vec2> corners)
      : corners_(corners), hollows_(hollowsOf(corners)), links_(corners.size()) {
    const auto count = static_cast<std::uint32_t>(corners.size());
    for (std::uint32_t i = 0; i < count; ++i) {
      links_[i] = {(i + count - 1) % count, (i + 1) % count};
    }
    std::sort(hollows_.begin(), hollows_.end(),
              [&](std::uint32_t a, std::uint32_t b) { return corners[a].x < corners[b].x; });
  }

  bool clip(std::uint32_t base, std::vector<std::uint32_t>& indices) {
    // A cut can only make ears of its two neighbours, so each corner is tried a few times at most.
    std::vector<std::uint32_t> queue;
    for (std::uint32_t i = 0; i < corners_.size(); ++i) {
      queue.push_back(i);
    }
    std::size_t left = corners_.size();
    for (std::size_t next = 0; next < queue.size() && left > 2; ++next) {
      const std::uint32_t corner = queue[next];
      Link& link = links_[corner];
      if (link.cut || link.turnInQueue > next || !isEar(corner)) {
        continue;
      }
      indices.insert(indices.end(), {base + link.before, base + corner, base + link.after});
      link.cut = true;
      links_[link.before].after = link.after;
      links_[link.after].before = link.before;
      --left;
      // Trying the neighbours last keeps triangles small, and with them the search for corners inside.
      for (const std::uint32_t neighbour : {link.before, link.after}) {
        links_[neighbour].turnInQueue = queue.size();
        queue.push_back(neighbour);
      }
    }
    return left == 2;
  }

 private:
  struct Link {
    std::uint32_t before = 0;
    std::uint32_t after = 0;
    std::size_t turnInQueue = 0;
    bool cut = false;
  };

  [[nodiscard]] bool isEar(std::uint32_t corner) const {
    const Vec2 a = corners_[links_[corner].before];
    const Vec2 b = corners_[corner];
    const Vec2 c = corners_[links_[corner].after];
    const float turned = turnAt(a, b, c);
    if (!(turned > 0)) {
      return turned == 0;
    }
    const auto [least, most] = std::minmax({a.x, b.x, c.x});
    auto hollow = std::lower_bound(hollows_.begin(), hollows_.end(), least,
                                   [&](std::uint32_t index, float x) { return corners_[index].x < x; });
    for (; hollow != hollows_.end() && corners_[*hollow].x <= most; ++hollow) {
      const Vec2 p = corners_[*hollow];
      if (!links_[*hollow].cut && turnAt(a, b, p) >= 0 && turnAt(b, c, p) >= 0 && turnAt(c, a, p) >= 0 &&
          p != a && p != b && p != c) {
        return false;
      }
    }
    return true;
  }

  std::span<const Vec2> corners_;
  /// The corners that turn the other way, by x. If an ear holds any corner, it holds one of these.
  std::vector<std::uint32_t> hollows_;
  std::vector<Link> links_;
};

}  // namespace

bool isConvex(std::span<const Vec2> corners) { return hollowsOf(corners).empty(); }

bool triangulate(std::span<const Vec2> corners, std::uint32_t base, std::vector<std::uint32_t>& indices) {
  if (corners.size() > Painter::kMaxConcaveCorners) {
    throw std::invalid_argument("a polygon that is not convex can have at most " +
                                std::to_string(Painter::kMaxConcaveCorners) + " corners");
  }
  return EarClipper(corners).clip(base, indices);
}

}  // namespace tamaya::draw
