#if defined(TAMAYA_RENDER_CPU_SPANS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TAMAYA_RENDER_CPU_SPANS_INL
#undef TAMAYA_RENDER_CPU_SPANS_INL
#else
#define TAMAYA_RENDER_CPU_SPANS_INL
#endif

#include <array>
#include <cmath>

#include "render/cpu/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tamaya::render::cpu::HWY_NAMESPACE {

/// For a coordinate within the guard band.
HWY_INLINE int firstPixelFrom(double coordinate) {
  constexpr int kBeyond = 1 << 16;
  return kBeyond - static_cast<int>(kBeyond - coordinate);
}

/// As `snap`.
template <class D>
HWY_INLINE hn::Vec<D> snapped(D d, hn::Vec<D> coordinates) {
  return hn::Round(coordinates * hn::Set(d, kSubpixels)) * hn::Set(d, 1.0F / kSubpixels);
}

/// The pixels of one primitive in one strip: a run in each row of `box`, counted from its corner.
struct Spans {
  Box box;
  HWY_ALIGN std::int32_t left[kStripRows];
  HWY_ALIGN std::int32_t right[kStripRows];

  HWY_INLINE void fill(Box area) {
    box = area;
    for (int row = 0; row < kStripRows; row += kLanes) {
      hn::Store(hn::Zero(kInts), kInts, left + row);
      hn::Store(hn::Set(kInts, area.width()), kInts, right + row);
    }
  }

  /// Covers a convex polygon by the top-left rule. `clockwise` is positive if the corners run so.
  template <std::size_t kCorners>
  HWY_INLINE void cover(const std::array<draw::Vec2, kCorners>& corners, double clockwise, Box area) {
    constexpr hn::Repartition<double, decltype(kWords)> kDoubles;
    constexpr hn::Rebind<std::int32_t, decltype(kDoubles)> kHalfInts;
    using Doubles = hn::Vec<decltype(kDoubles)>;
    // An edge meets a row at a fraction whose denominator is below 2^32, so with this much taken
    // off, doubles round it up exactly.
    constexpr double kMargin = 0x1p-33;
    constexpr double kNever = 1e30;

    struct Side {
      double y, slope, asLeft, asRight;
    };
    std::array<Side, kCorners> sides;
    float top = kGuardBand;
    float bottom = -kGuardBand;
    HWY_UNROLL(4)
    for (std::size_t i = 0; i < kCorners; ++i) {
      const draw::Vec2 from = corners[i];
      const draw::Vec2 step = corners[(i + 1) % kCorners] - from;
      const double x = double{from.x} - area.left - kMargin;
      const double descent = step.y * clockwise;
      // Arithmetic, not branches: which side an edge is on cannot be predicted.
      sides[i] = {from.y, step.x / (double{step.y} + (step.y == 0)), x - kNever * (descent >= 0),
                  x + kNever * (descent <= 0)};
      top = std::min(top, from.y);
      bottom = std::max(bottom, from.y);
    }
    box = {area.left, std::max(area.top, firstPixelFrom(top)), area.right,
           std::min(area.bottom, firstPixelFrom(bottom))};

    const Doubles width = hn::Set(kDoubles, area.width());
    for (int row = 0; row < box.height(); row += kLanes / 2) {
      const Doubles y = hn::PromoteTo(kDoubles, hn::Iota(kHalfInts, 0) + hn::Set(kHalfInts, box.top + row));
      Doubles from = hn::Zero(kDoubles);
      Doubles to = width;
      HWY_UNROLL(4)
      for (const Side& side : sides) {
        const Doubles run = (y - hn::Set(kDoubles, side.y)) * hn::Set(kDoubles, side.slope);
        from = hn::Max(from, run + hn::Set(kDoubles, side.asLeft));
        to = hn::Min(to, run + hn::Set(kDoubles, side.asRight));
      }
      hn::Store(hn::DemoteTo(kHalfInts, hn::Ceil(hn::Min(from, width))), kHalfInts, left + row);
      hn::Store(hn::DemoteTo(kHalfInts, hn::Ceil(hn::Max(to, hn::Zero(kDoubles)))), kHalfInts, right + row);
    }
  }

  enum class Part { Whole, LeftHalf, RightHalf };

  /// Covers at least the pixels between the two radii. The halves leave out the hole.
  HWY_INLINE void coverRing(draw::Vec2 center, float inner, float outer, Part part, Box area) {
    box = area;
    const Floats x = splat(center.x - static_cast<float>(area.left) + 1);
    const auto pixel = [&](Floats place) HWY_ATTR {
      return hn::ConvertTo(kInts, clamp(place, splat(0), splat(static_cast<float>(area.width()))));
    };
    for (int row = 0; row < area.height(); row += kLanes) {
      const Floats y =
          hn::ConvertTo(kFloats, hn::Iota(kInts, 0) + hn::Set(kInts, area.top + row)) - splat(center.y);
      const auto halfChord = [&](float radius) HWY_ATTR {
        return hn::Sqrt(hn::Max(splat(radius * radius) - y * y, splat(0)));
      };
      const Floats reach = halfChord(outer);
      hn::Store(pixel(part == Part::RightHalf ? x + halfChord(inner) : x - reach), kInts, left + row);
      hn::Store(pixel(part == Part::LeftHalf ? x - halfChord(inner) : x + reach), kInts, right + row);
    }
  }
};

}  // namespace tamaya::render::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
