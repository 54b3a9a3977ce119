#if defined(TAMAYA_RENDER_CPU_STROKES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TAMAYA_RENDER_CPU_STROKES_INL
#undef TAMAYA_RENDER_CPU_STROKES_INL
#else
#define TAMAYA_RENDER_CPU_STROKES_INL
#endif

#include <algorithm>
#include <array>

#include "render/cpu/blend-inl.hpp"
#include "render/stroke.hpp"

HWY_BEFORE_NAMESPACE();
namespace tamaya::render::cpu::HWY_NAMESPACE {

/// A walk along the pixels of a stroke that lie in a box: the same that its outline would cover.
struct Walk {
  static constexpr std::int64_t kPixel = std::int64_t{1} << 32;

  /// The steps that are in the box.
  int first;
  int end;
  /// The shorter coordinate at step 0, and its slope, in fixed point.
  std::int64_t minor;
  std::int64_t slope;

  HWY_INLINE Walk(const Stroke& stroke, Box box) {
    constexpr std::int64_t kSubpixel = kPixel / kSubpixels;
    const std::array<int, 2> lows{box.left, box.top};
    const std::array<int, 2> highs{box.right, box.bottom};
    const std::int64_t rise = (stroke.minorTo - stroke.minorFrom) * kSubpixel;
    // The top-left rule gives a tie to the lower pixel only if a flat line descends. Nudging the
    // slope the same way keeps ties on their side, and keeps the slope from 0.
    const int tiesGoOn = !stroke.steep & (rise > 0);
    slope = rise / stroke.length + 4 * tiesGoOn - 2;
    minor = stroke.minorFrom * kSubpixel + slope / 2 + kPixel / 2 + tiesGoOn - 1;

    // Half a unit off the borders, so that no step lands on one.
    const double perUnit = 1 / static_cast<double>(slope);
    const double toLow = (static_cast<double>(lows[!stroke.steep] * kPixel - minor) - 0.5) * perUnit;
    const double toHigh = (static_cast<double>(highs[!stroke.steep] * kPixel - minor) - 0.5) * perUnit;
    const auto stepAfter = [](double steps) {
      constexpr double kLongest = 4 * kGuardBand;
      return static_cast<int>(std::max(-1.0, std::min(steps, kLongest)) + 1);
    };
    first = std::max(stepAfter(std::min(toLow, toHigh)), lows[stroke.steep] - stroke.first);
    end = std::min({stepAfter(std::max(toLow, toHigh)), highs[stroke.steep] - stroke.first, stroke.length});
  }
};

/// The equation of an opaque stroke, which need not read what it hides.
struct Overwrite {
  template <class D>
  static HWY_INLINE hn::Vec<D> apply(D /*d*/, hn::Vec<D> source, hn::Vec<D> /*destination*/) {
    return source;
  }
};

/// Draws a stroke with no texture, fog or depth. Its pixels share no rows, so they go one by one.
template <class Equation>
struct BlendStroke {
  static void run(const Stroke& stroke, Box box, Surface& surface) {
    const Walk walk(stroke, box);
    const std::array<std::ptrdiff_t, 2> strides{1, surface.stride()};
    const std::ptrdiff_t along = strides[stroke.steep];
    const std::ptrdiff_t aside = strides[!stroke.steep];
    constexpr hn::CappedTag<std::uint32_t, 1> kOne;
    std::uint32_t* const pixels = surface.row(0);
    const auto draw = [&](auto colorAt) HWY_ATTR {
      std::int64_t minor = walk.minor + walk.first * walk.slope;
      std::ptrdiff_t offset = (stroke.first + walk.first) * along;
      for (int step = walk.first; step < walk.end; ++step, minor += walk.slope, offset += along) {
        std::uint32_t* place = pixels + (offset + (minor >> 32) * aside);
        hn::StoreU(Equation::apply(kOne, colorAt(step), hn::LoadU(kOne, place)), kOne, place);
      }
    };

    if (stroke.from->color == stroke.to->color) {
      const auto color = hn::Set(kOne, std::bit_cast<std::uint32_t>(stroke.from->color));
      return draw([&](int /*step*/) HWY_ATTR { return color; });
    }
    constexpr hn::FixedTag<float, 4> kRgba;
    constexpr hn::FixedTag<std::int32_t, 4> kWholeRgba;
    constexpr hn::FixedTag<std::uint8_t, 4> kBytes;
    const auto load = [&](const ScreenVertex& end) HWY_ATTR {
      return hn::ConvertTo(kRgba, hn::PromoteTo(kWholeRgba, hn::LoadU(kBytes, end.color.data())));
    };
    const auto change =
        (load(*stroke.to) - load(*stroke.from)) / hn::Set(kRgba, static_cast<float>(stroke.length));
    const auto start = load(*stroke.from) + change * hn::Set(kRgba, 0.5F);
    draw([&](int step) HWY_ATTR {
      const auto color = start + change * hn::Set(kRgba, static_cast<float>(step)) + hn::Set(kRgba, 0x1p23F);
      return hn::BitCast(kOne, hn::TruncateTo(kBytes, hn::BitCast(hn::FixedTag<std::uint32_t, 4>(), color)));
    });
  }
};

}  // namespace tamaya::render::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
