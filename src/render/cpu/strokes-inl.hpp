#if defined(TAMAYA_RENDER_CPU_STROKES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TAMAYA_RENDER_CPU_STROKES_INL
#undef TAMAYA_RENDER_CPU_STROKES_INL
#else
#define TAMAYA_RENDER_CPU_STROKES_INL
#endif

#include <hwy/cache_control.h>

#include <algorithm>
#include <array>

#include "render/cpu/blend-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tamaya::render::cpu::HWY_NAMESPACE {

/// The steps of a walk that lie in a box.
struct Stretch {
  const Walk* walk;
  int first;
  int end;

  static HWY_INLINE Stretch of(const Walk& walk, const std::array<int, 2>& lows,
                               const std::array<int, 2>& highs) {
    const double perUnit = 1 / static_cast<double>(walk.slope);
    // Half a unit off the border, so that no step lands on it.
    const auto stepsTo = [&](int border) {
      return (static_cast<double>(border * Walk::kPixel - walk.minor) - 0.5) * perUnit;
    };
    const auto toLow = static_cast<std::int64_t>(stepsTo(lows[!walk.steep]) + 1);
    const auto toHigh = static_cast<std::int64_t>(stepsTo(highs[!walk.steep]) + 1);
    const auto within = [&](std::int64_t step) {
      return static_cast<int>(std::clamp<std::int64_t>(step, 0, walk.length));
    };
    return {&walk, std::max(within(std::min(toLow, toHigh)), lows[walk.steep] - walk.first),
            std::min(within(std::max(toLow, toHigh)), highs[walk.steep] - walk.first)};
  }

  /// Calls `visit` with each step's pixel and number.
  template <class Visit>
  HWY_INLINE void forEachPixel(Surface& surface, Visit visit) const {
    const std::array<std::ptrdiff_t, 2> strides{1, surface.stride()};
    const std::ptrdiff_t along = strides[walk->steep];
    const std::ptrdiff_t aside = strides[!walk->steep];
    const std::int64_t slope = walk->slope;
    std::uint32_t* const pixels = surface.row(0);
    std::int64_t minor = walk->minor + first * slope;
    std::ptrdiff_t offset = (walk->first + first) * along;
    for (int step = first, stop = end; step < stop; ++step, minor += slope, offset += along) {
      visit(pixels + (offset + (minor >> 32) * aside), step);
    }
  }
};

/// Draws plain lines and points. Their pixels share no rows, so they go one by one.
template <class Equation>
struct BlendWalks {
  static void run(const Walk* walks, std::span<const std::int32_t> chosen, draw::Rect area, bool hides,
                  Surface& surface) {
    const std::array<int, 2> lows{area.x, area.y};
    const std::array<int, 2> highs{area.x + area.width, area.y + area.height};
    // Cutting many before drawing any means that each loop's end is known as soon as it starts.
    std::array<Stretch, 64> stretches;
    for (std::size_t start = 0; start < chosen.size(); start += stretches.size()) {
      const std::size_t count = std::min(stretches.size(), chosen.size() - start);
      for (std::size_t i = 0; i < count; ++i) {
        if (start + i + stretches.size() < chosen.size())
          hwy::Prefetch(walks + chosen[start + i + stretches.size()]);
        stretches[i] = Stretch::of(walks[chosen[start + i]], lows, highs);
      }
      for (std::size_t i = 0; i < count; ++i) draw(stretches[i], hides, surface);
    }
  }

 private:
  static constexpr hn::CappedTag<std::uint32_t, 1> kOne{};

  static HWY_INLINE void blend(hn::Vec<decltype(kOne)> color, std::uint32_t* pixel) {
    hn::StoreU(Equation::apply(kOne, color, hn::LoadU(kOne, pixel)), kOne, pixel);
  }

  static HWY_INLINE void draw(const Stretch& stretch, bool hides, Surface& surface) {
    const std::uint32_t color = stretch.walk->colors[0];
    if (color != stretch.walk->colors[1]) return drawShaded(stretch, surface);
    if (hides && color >= kAlphaBits)
      return stretch.forEachPixel(surface, [color](std::uint32_t* pixel, int) { *pixel = color; });
    stretch.forEachPixel(surface,
                         [color](std::uint32_t* pixel, int) HWY_ATTR { blend(hn::Set(kOne, color), pixel); });
  }

  static void drawShaded(const Stretch& stretch, Surface& surface) {
    constexpr hn::FixedTag<float, 4> kRgba;
    constexpr hn::FixedTag<std::uint32_t, 4> kRounded;
    constexpr hn::FixedTag<std::uint8_t, 4> kBytes;
    const auto widen = [&](std::uint32_t color) HWY_ATTR {
      return hn::ConvertTo(
          kRgba, hn::PromoteTo(hn::FixedTag<std::int32_t, 4>(), hn::BitCast(kBytes, hn::Set(kOne, color))));
    };
    const Walk walk = *stretch.walk;
    const auto start = widen(walk.colors[0]);
    const auto change = widen(walk.colors[1]) - start;
    stretch.forEachPixel(surface, [&](std::uint32_t* pixel, int step) HWY_ATTR {
      const float done = static_cast<float>(step) + 0.5F;
      const float share = done * walk.bias / (done * walk.bias + (static_cast<float>(walk.length) - done));
      const auto color = start + change * hn::Set(kRgba, share) + hn::Set(kRgba, 0x1p23F);
      blend(hn::BitCast(kOne, hn::TruncateTo(kBytes, hn::BitCast(kRounded, color))), pixel);
    });
  }
};

}  // namespace tamaya::render::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
