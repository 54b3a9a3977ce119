#include "render/cpu/targets.hpp"

#include "render/cpu/strip.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/cpu/strip.cpp"
#include <hwy/foreach_target.h>

#include <hwy/cache_control.h>

#include "render/cpu/painter-inl.hpp"
#include "render/cpu/strokes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tamaya::render::cpu::HWY_NAMESPACE {

class Strip {
 public:
  Strip(const Pass& pass, int index, Workspace& workspace)
      : pass_(pass),
        top_(index * kStripRows),
        bottom_(std::min(top_ + kStripRows, pass.surface.bounds().height)),
        workspace_(workspace),
        fragments_(pass.surface, top_, workspace) {}

  void draw(const Job& job) {
    const draw::Command& command = *job.command;
    const draw::Rect area = areaOf(job);
    if (area.empty()) return;
    switch (command.kind) {
      case Kind::ClearColor: return clearColor(area, std::bit_cast<std::uint32_t>(command.clearColor));
      case Kind::ClearDepth: return clearDepth(area, command.clearDepth);
      case Kind::Sprites: return paint(job, command.state.shader ? &Painter::polygon : &Painter::sprite);
      case Kind::Circles: return paint(job, &Painter::circle);
      default: return job.isWalked() ? walk(job) : paint(job, &Painter::polygon);
    }
  }

 private:
  using Kind = draw::Command::Kind;
  using Method = void (Painter::*)(std::size_t, Box);
  using Primitives = std::span<const std::int32_t>;

  struct Brush {
    const Job& job;
    Painter painter;
    Method method;
  };

  [[nodiscard]] draw::Rect areaOf(const Job& job) const {
    return intersection(job.clip, {0, top_, draw::kMaxImageSide, bottom_ - top_});
  }

  void clearColor(draw::Rect area, std::uint32_t color) {
    for (int y = area.y; y < area.y + area.height; ++y) {
      std::uint32_t* row = pass_.surface.row(y) + area.x;
      int x = 0;
      for (; x + kLanes <= area.width; x += kLanes) hn::StoreU(hn::Set(kWords, color), kWords, row + x);
      std::fill(row + x, row + area.width, color);
    }
  }

  void clearDepth(draw::Rect area, float depth) {
    const auto value = static_cast<std::uint16_t>(std::lrint(depth * kFarthestDepth));
    for (int y = area.y; y < area.y + area.height; ++y)
      std::fill_n(pass_.surface.depthRow(y) + area.x, area.width, value);
  }

  /// The job's primitives that reach into this strip, in order.
  Primitives select(const Job& job) {
    const auto total = static_cast<int>(job.assembler.size());
    const std::int32_t* rows = pass_.boxes.rows() + job.firstBox;
    std::int32_t* selected = workspace_.primitives.atLeast(total + kLanes);
    const Ints top = hn::Set(kInts, top_);
    const Ints bottom = hn::Set(kInts, bottom_);
    std::size_t count = 0;
    for (int i = 0; i < total; i += kLanes) {
      const Ints index = hn::Iota(kInts, 0) + hn::Set(kInts, i);
      const Ints packed = hn::LoadU(kInts, rows + i);
      const auto overlaps =
          hn::And((packed & hn::Set(kInts, 0xFFFF)) < bottom, hn::ShiftRight<16>(packed) > top);
      const auto chosen = hn::And(overlaps, index < hn::Set(kInts, total));
      hn::StoreU(hn::Compress(index, chosen), kInts, selected + count);
      count += hn::CountTrue(kInts, chosen);
    }
    return {selected, count};
  }

  [[nodiscard]] Box boxOf(const Job& job, std::size_t primitive) const {
    const Box box = pass_.boxes[job.firstBox + primitive];
    return {box.left, std::max(box.top, top_), box.right, std::min(box.bottom, bottom_)};
  }

  /// About how many times over the primitives cover the job's part of the strip.
  [[nodiscard]] std::size_t countLayers(const Job& job, Primitives primitives) const {
    constexpr std::size_t kSamples = 64;
    const std::size_t step = primitives.size() / kSamples + 1;
    std::size_t area = 0;
    for (std::size_t i = 0; i < primitives.size(); i += step) {
      const Box box = boxOf(job, primitives[i]);
      area += step * box.width() * box.height();
    }
    return area / (job.clip.width * kStripRows);
  }

  /// A strip takes few of a job's primitives, too far apart for the processor to foresee.
  static void prefetch(const Job& job, std::size_t primitive) {
    const draw::Command& command = *job.command;
    if (command.kind == Kind::Sprites) {
      const draw::Sprite& sprite = job.list->sprites()[command.first + primitive];
      hwy::Prefetch(&sprite.origin);
      hwy::Prefetch(&sprite.color);
    } else if (command.kind == Kind::Circles) {
      hwy::Prefetch(&job.list->circles()[command.first + primitive]);
    } else {
      job.assembler.prefetch(primitive);
    }
  }

  void walk(const Job& job) {
    const Blending blending(job.command->state);
    kernelFor<BlendWalks>(blending)(pass_.boxes.walks(job), select(job), areaOf(job),
                                    hidesWhenOpaque(blending), pass_.surface);
  }

  void paint(const Job& job, Method method) {
    // From this depth on, it pays to look for what is hidden.
    constexpr std::size_t kPile = 12;
    const Primitives primitives = select(job);
    if (primitives.empty()) return;
    const Blending blending(job.command->state);
    const bool canSkip = !testsDepth(*job.command);
    const std::size_t piles = canSkip ? countLayers(job, primitives) / kPile : 0;
    Brush brush{job, Painter(job, areaOf(job), pass_.surface, fragments_, workspace_), method};
    fragments_.begin(blending);
    if (piles > 0 && hidesWhenOpaque(blending)) {
      paintInOrder(brush, paintInReverse(brush, primitives));
    } else if (piles > 1 && onlyAdds(blending)) {
      const std::size_t step = primitives.size() / piles + 1;
      for (std::size_t i = 0; i < primitives.size(); i += step) {
        fragments_.hideSaturated(areaOf(job));
        paintInOrder(brush, primitives.subspan(i, std::min(step, primitives.size() - i)));
      }
    } else {
      paintInOrder(brush, primitives);
    }
    fragments_.end();
  }

  HWY_INLINE void paintOne(Brush& brush, std::size_t primitive) {
    const Box box = boxOf(brush.job, primitive);
    if (!fragments_.isHidden(box)) (brush.painter.*brush.method)(primitive, box);
  }

  void paintInOrder(Brush& brush, Primitives primitives) {
    // Large triangles tend to come together, so after each miss it waits longer to try again.
    std::size_t pause = kLanes;
    while (brush.painter.hasPlainTriangles() && !fragments_.hidesAny() && primitives.size() >= kLanes) {
      for (std::size_t i = kLanes; i < std::min<std::size_t>(2 * kLanes, primitives.size()); i += 2)
        prefetch(brush.job, primitives[i]);
      const bool isDrawn = brush.painter.plainTriangles(primitives.data());
      const std::size_t count = isDrawn ? kLanes : std::min(pause, primitives.size());
      if (!isDrawn) paintOneByOne(brush, primitives.first(count));
      pause = isDrawn ? kLanes : std::min<std::size_t>(2 * pause, 8 * kLanes);
      primitives = primitives.subspan(count);
    }
    paintOneByOne(brush, primitives);
  }

  void paintOneByOne(Brush& brush, Primitives primitives) {
    constexpr std::size_t kLookAhead = 4;
    for (std::size_t i = 0; i < primitives.size(); ++i) {
      if (i + kLookAhead < primitives.size()) prefetch(brush.job, primitives[i + kLookAhead]);
      paintOne(brush, primitives[i]);
    }
    brush.painter.flush();
  }

  /// Returns the earlier primitives, which it did not get to.
  Primitives paintInReverse(Brush& brush, Primitives primitives) {
    std::size_t left = primitives.size();
    fragments_.beginReverse();
    while (left > 0 && fragments_.isReverseWorthwhile()) paintOne(brush, primitives[--left]);
    brush.painter.flush();
    fragments_.endReverse();
    return primitives.first(left);
  }

  const Pass& pass_;
  int top_;
  int bottom_;
  Workspace& workspace_;
  Fragments fragments_;
};

void drawJobs(const Pass& pass, int index, Workspace& workspace) {
  Strip strip(pass, index, workspace);
  for (const Job& job : pass.jobs) strip.draw(job);
}

}  // namespace tamaya::render::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tamaya::render::cpu {

HWY_EXPORT(drawJobs);

void drawStrip(const Pass& pass, int strip, Workspace& workspace) {
  HWY_DYNAMIC_DISPATCH(drawJobs)(pass, strip, workspace);
}

}  // namespace tamaya::render::cpu
#endif
