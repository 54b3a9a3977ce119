#include "render/cpu/job.hpp"

#include <algorithm>

#include "render/cpu/surface.hpp"

namespace tamaya::render::cpu {
namespace {

using draw::Vec2;
using Kind = draw::Command::Kind;

Vec2 least(Vec2 a, Vec2 b) { return {a.x < b.x ? a.x : b.x, a.y < b.y ? a.y : b.y}; }
Vec2 most(Vec2 a, Vec2 b) { return {a.x > b.x ? a.x : b.x, a.y > b.y ? a.y : b.y}; }

struct Extent {
  Vec2 low;
  Vec2 high;

  [[nodiscard]] Extent including(Vec2 point) const { return {least(low, point), most(high, point)}; }
  [[nodiscard]] Extent grown(float margin) const {
    return {low - Vec2{margin, margin}, high + Vec2{margin, margin}};
  }
};

constexpr Extent kNowhere{{kGuardBand, kGuardBand}, {-kGuardBand, -kGuardBand}};

Extent spriteExtent(const draw::Sprite& sprite) {
  const Vec2 corner = sprite.origin + sprite.across;
  const Extent side{least(sprite.origin, corner), most(sprite.origin, corner)};
  return {least(side.low, side.low + sprite.down), most(side.high, side.high + sprite.down)};
}

Extent circleExtent(const draw::Circle& circle) {
  return Extent{circle.center, circle.center}.grown(std::max(circle.radius, 0.5F) + 0.5F);
}

Extent polygonExtent(const Assembler& assembler, std::size_t primitive) {
  Polygon polygon;
  assembler.polygon(primitive, polygon);
  Extent extent = kNowhere;
  for (std::size_t i = 0; i < polygon.size; ++i)
    extent = extent.including({polygon.corners[i].x, polygon.corners[i].y});
  return extent;
}

auto triangleExtents(const Job& job) {
  return [vertices = job.list->vertices(),
          indices = job.list->indices().subspan(job.command->first)](std::size_t primitive) {
    const auto corner = [&](std::size_t i) { return vertices[indices[3 * primitive + i]].position; };
    return Extent{corner(0), corner(0)}.including(corner(1)).including(corner(2));
  };
}

/// Strips choose walks by their rows alone, so the extent spans every column.
Extent prepareWalk(const Assembler& assembler, std::size_t primitive, Walk& walk) {
  Polygon ends;
  assembler.ends(primitive, ends);
  const Stroke stroke(ends);
  if (stroke.length == 0) return kNowhere;
  walk = Walk(stroke);
  const Vec2 from{0, stroke.from->y};
  // A stroke's ends slide by up to a pixel, and it is a pixel wide.
  return Extent{from, from}.including({kGuardBand, stroke.to->y}).grown(1.5F);
}

}  // namespace

void Boxes::makeRoom(std::span<Job> jobs) {
  std::size_t boxes = 0;
  std::size_t walks = 0;
  for (Job& job : jobs) {
    job.firstWalk = walks;
    boxes += job.assembler.size();
    if (job.isWalked()) walks += job.assembler.size();
  }
  walks_.resize(std::max(walks_.size(), walks));
  const std::size_t padded = std::max(rows_.size(), boxes + kMaxLanes);
  rows_.resize(padded);
  columns_.resize(padded);
}

template <class ExtentOf>
void Boxes::store(const Job& job, std::size_t first, std::size_t end, ExtentOf extentOf) {
  const Vec2 clipLow{static_cast<float>(job.clip.x), static_cast<float>(job.clip.y)};
  const Vec2 clipHigh =
      clipLow + Vec2{static_cast<float>(job.clip.width), static_cast<float>(job.clip.height)};
  // In this order, NaN becomes the clip's corner.
  const auto clipped = [&](Vec2 point) { return least(most(point, clipLow), clipHigh); };
  std::int32_t* rows = rows_.data() + job.firstBox;
  std::int32_t* columns = columns_.data() + job.firstBox;
  for (std::size_t i = first; i < end; ++i) {
    const Extent extent = extentOf(i);
    // Rounds up to whole pixels, with room for snapping.
    const Vec2 low = clipped(extent.low + Vec2{0.99F, 0.99F});
    const Vec2 high = clipped(extent.high + Vec2{1.01F, 1.01F});
    const Box box{static_cast<int>(low.x), static_cast<int>(low.y), static_cast<int>(high.x),
                  static_cast<int>(high.y)};
    rows[i] = std::min(box.width(), box.height()) > 0 ? box.top | box.bottom << 16 : 0;
    columns[i] = box.left | box.right << 16;
  }
}

void Boxes::measure(const Job& job, std::size_t first, std::size_t end) {
  const draw::Command& command = *job.command;
  if (command.kind == Kind::Sprites) {
    const auto sprites = job.list->sprites().subspan(command.first);
    store(job, first, end, [sprites](std::size_t i) { return spriteExtent(sprites[i]); });
  } else if (command.kind == Kind::Circles) {
    const auto circles = job.list->circles().subspan(command.first);
    store(job, first, end, [circles](std::size_t i) { return circleExtent(circles[i]); });
  } else if (job.isWalked()) {
    store(job, first, end,
          [&](std::size_t i) { return prepareWalk(job.assembler, i, walks_[job.firstWalk + i]); });
  } else if (command.kind == Kind::Triangles && !command.inClipSpace) {
    store(job, first, end, triangleExtents(job));
  } else {
    store(job, first, end, [&](std::size_t i) { return polygonExtent(job.assembler, i); });
  }
}

}  // namespace tamaya::render::cpu
