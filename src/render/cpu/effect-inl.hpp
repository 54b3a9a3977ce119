#if defined(TAMAYA_RENDER_CPU_EFFECT_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TAMAYA_RENDER_CPU_EFFECT_INL
#undef TAMAYA_RENDER_CPU_EFFECT_INL
#else
#define TAMAYA_RENDER_CPU_EFFECT_INL
#endif

#include "render/cpu/shaders-inl.hpp"
#include "render/effect/evaluator.hpp"

HWY_BEFORE_NAMESPACE();
namespace tamaya::render::cpu::HWY_NAMESPACE {

/// Shades a triangle by an effect: interpolates its inputs, and gives its results fog and depth.
struct EffectShader {
  const effect::Evaluator& evaluator;
  Box box;
  Frame frame;
  /// By `Input::Kind`, up to the position.
  std::array<Plane, effect::Input::kX> attributes;
  const Plane* varyings;
  Space space;

  static HWY_INLINE void start(int x, int y, Mask lanes, std::uint32_t* place, std::uint32_t* covered) {
    place[0] = x;
    place[1] = y;
    hn::Store(hn::VecFromMask(kWords, lanes), kWords, covered);
  }

  /// Turns the places into pixels.
  HWY_NOINLINE void finish(std::uint32_t* places, const std::uint32_t* covered,
                           std::ptrdiff_t vectors) const {
    constexpr std::ptrdiff_t kBlock = effect::Evaluator::kBlock;
    HWY_ALIGN std::uint32_t colors[kBlock];
    const bool isFlat = !space.hasFog && space.depths == nullptr;
    for (std::ptrdiff_t first = 0; first < vectors * kLanes; first += kBlock) {
      const auto count = static_cast<int>(std::min(kBlock, vectors * kLanes - first));
      int index = 0;
      for (const effect::Input input : evaluator.program().inputs) {
        fillInput(input, places + first, count, evaluator.inRegister(index++));
      }
      evaluator.run(count, colors);
      for (int i = 0; i < count; i += kLanes) {
        const Mask lanes = hn::MaskFromVec(hn::Load(kWords, covered + first + i));
        std::uint32_t* place = places + first + i;
        const Pixels pixels = hn::IfThenElseZero(lanes, hn::Load(kWords, colors + i));
        hn::Store(isFlat ? pixels : inSpace(pixels, place, lanes), kWords, place);
      }
    }
  }

  [[nodiscard]] bool hasPerspective() const {
    return space.rhw[0] != space.rhw[1] || space.rhw[0] != space.rhw[2];
  }

  HWY_INLINE void fillInput(effect::Input input, const std::uint32_t* places, int count,
                            float* numbers) const {
    using effect::Input;
    const int right = input.pixel == Input::kRight ? 1 : 0;
    const int below = input.pixel == Input::kBelow ? 1 : 0;
    const auto fill = [&](auto valueAt) HWY_ATTR {
      for (int i = 0; i < count; i += kLanes) {
        const Floats x = columnsFrom(static_cast<int>(places[i]) + right);
        hn::Store(valueAt(x, rowAt(static_cast<int>(places[i + 1]) + below)), kFloats, numbers + i);
      }
    };
    const Plane* attribute = input.kind < Input::kX ? &attributes[input.kind]
                             : input.kind >= Input::kFirstVarying
                                 ? &varyings[input.kind - Input::kFirstVarying]
                                 : nullptr;
    if (attribute != nullptr && hasPerspective()) {
      return fill([&](Floats x, Floats y) HWY_ATTR {
        Floats second = frame.first.at(x, y);
        Floats third = frame.second.at(x, y);
        space.addPerspective(second, third);
        return attribute->at(second, third);
      });
    }
    const Plane plane = input.kind == Input::kX   ? Plane{static_cast<float>(box.left), 1, 0}
                        : input.kind == Input::kY ? Plane{static_cast<float>(box.top), 0, 1}
                                                  : frame.onScreen(*attribute);
    if (plane.perX == 0 && plane.perY == 0) {
      for (int i = 0; i < count; i += kLanes) hn::Store(splat(plane.base), kFloats, numbers + i);
      return;
    }
    fill([plane](Floats x, Floats y) HWY_ATTR { return plane.at(x, y); });
  }

  [[nodiscard]] HWY_INLINE Pixels inSpace(Pixels colors, const std::uint32_t* place, Mask lanes) const {
    const auto x = static_cast<int>(place[0]);
    const auto y = static_cast<int>(place[1]);
    Floats second = frame.first.at(columnsFrom(x), rowAt(y));
    Floats third = frame.second.at(columnsFrom(x), rowAt(y));
    const Floats z = space.depth.at(second, third);
    space.addPerspective(second, third);
    return space.withDepth(space.withFog(Colors::of(colors), second, third), z, x, y, lanes);
  }
};

}  // namespace tamaya::render::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
