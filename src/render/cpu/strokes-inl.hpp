#if defined(TAMAYA_RENDER_CPU_STROKES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TAMAYA_RENDER_CPU_STROKES_INL
#undef TAMAYA_RENDER_CPU_STROKES_INL
#else
#define TAMAYA_RENDER_CPU_STROKES_INL
#endif

#include <algorithm>

#include "render/cpu/blend-inl.hpp"
#include "render/cpu/spans-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tamaya::render::cpu::HWY_NAMESPACE {

/// A walk along the pixels of a stroke that lie in a box: the same that its outline would cover.
struct Walk {
  static constexpr std::int64_t kPixel = std::int64_t{1} << 32;

  /// The stroke's own length, and the steps of it that are in the box.
  int length;
  int first;
  int end;
  /// The longer coordinate of step 0, and the shorter one with its slope in fixed point.
  int major;
  std::int64_t minor;
  std::int64_t slope;

  Walk(const Stroke& stroke, Box box) {
    const bool steep = stroke.steep;
    const auto fixed = [](float snapped) {
      return static_cast<std::int64_t>(snapped * kSubpixels) * (kPixel / kSubpixels);
    };
    major = firstPixelFrom(steep ? stroke.from.y : stroke.from.x);
    length = firstPixelFrom(steep ? stroke.to.y : stroke.to.x) - major;
    const std::int64_t start = fixed(steep ? stroke.from.x : stroke.from.y);
    const std::int64_t rise = fixed(steep ? stroke.to.x : stroke.to.y) - start;
    // The top-left rule gives a tie to the lower pixel only if a flat line descends. Rounding the
    // slope the same way keeps ties on their side.
    const bool tiesGoOn = !steep && rise > 0;
    slope = rise / length + (tiesGoOn ? 2 : -2);
    minor = start + slope / 2 + kPixel / 2 - (tiesGoOn ? 0 : 1);

    const std::int64_t low = (steep ? box.left : box.top) * kPixel - minor;
    const std::int64_t high = (steep ? box.right : box.bottom) * kPixel - minor;
    const std::int64_t pace = std::max<std::int64_t>(std::abs(slope), 1);
    const auto stepsToGo = [&](std::int64_t distance) {
      return static_cast<int>(
          std::min<std::int64_t>((std::max<std::int64_t>(distance, 0) + pace - 1) / pace, length));
    };
    if (slope == 0) slope = 1;
    first = std::max(stepsToGo(slope > 0 ? low : 1 - high), (steep ? box.top : box.left) - major);
    end = std::min(stepsToGo(slope > 0 ? high : 1 - low), (steep ? box.bottom : box.right) - major);
  }
};

/// Draws a stroke with no texture, fog or depth. Its pixels share no rows, so they go one by one.
template <class Equation>
struct BlendStroke {
  static void run(const Stroke& stroke, Box box, Surface& surface) {
    const Walk walk(stroke, box);
    const std::ptrdiff_t along = stroke.steep ? surface.stride() : 1;
    const std::ptrdiff_t aside = stroke.steep ? 1 : surface.stride();
    std::uint32_t* const pixels = surface.row(0);
    const auto draw = [&](auto colorAt) HWY_ATTR {
      std::int64_t minor = walk.minor + walk.first * walk.slope;
      std::ptrdiff_t offset = (walk.major + walk.first) * along;
      for (int step = walk.first; step < walk.end; ++step, minor += walk.slope, offset += along) {
        constexpr hn::CappedTag<std::uint32_t, 1> kOne;
        std::uint32_t* place = pixels + (offset + (minor >> 32) * aside);
        hn::StoreU(Equation::apply(kOne, colorAt(step), hn::LoadU(kOne, place)), kOne, place);
      }
    };

    constexpr hn::CappedTag<std::uint32_t, 1> kOne;
    if (stroke.from.color == stroke.to.color) {
      const auto color = hn::Set(kOne, std::bit_cast<std::uint32_t>(stroke.from.color));
      return draw([&](int /*step*/) HWY_ATTR { return color; });
    }
    constexpr hn::FixedTag<float, 4> kRgba;
    constexpr hn::FixedTag<std::int32_t, 4> kWholeRgba;
    constexpr hn::FixedTag<std::uint8_t, 4> kBytes;
    const auto load = [&](const ScreenVertex& end) HWY_ATTR {
      return hn::ConvertTo(kRgba, hn::PromoteTo(kWholeRgba, hn::LoadU(kBytes, end.color.data())));
    };
    const auto change =
        (load(stroke.to) - load(stroke.from)) / hn::Set(kRgba, static_cast<float>(walk.length));
    const auto start = load(stroke.from) + change * hn::Set(kRgba, 0.5F);
    draw([&](int step) HWY_ATTR {
      const auto color = start + change * hn::Set(kRgba, static_cast<float>(step)) + hn::Set(kRgba, 0x1p23F);
      return hn::BitCast(kOne, hn::TruncateTo(kBytes, hn::BitCast(hn::FixedTag<std::uint32_t, 4>(), color)));
    });
  }
};

}  // namespace tamaya::render::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
