#if defined(TAMAYA_RENDER_CPU_SAMPLER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TAMAYA_RENDER_CPU_SAMPLER_INL
#undef TAMAYA_RENDER_CPU_SAMPLER_INL
#else
#define TAMAYA_RENDER_CPU_SAMPLER_INL
#endif

#include "render/cpu/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tamaya::render::cpu::HWY_NAMESPACE {

/// The four texels round each of a vector's sample points.
struct Footprint {
  Pixels topLeft;
  Pixels bottomLeft;
  Pixels topRight;
  Pixels bottomRight;

  /// The low half of a weight goes rightward and the high half downward, in 32,768ths.
  [[nodiscard]] HWY_INLINE Colors filtered(Pixels weights) const {
    const auto rightward = Colors::ofLowHalf(weights);
    const Colors top = Colors::of(topLeft).towards(Colors::of(topRight), rightward);
    const Colors bottom = Colors::of(bottomLeft).towards(Colors::of(bottomRight), rightward);
    return top.towards(bottom, Colors::ofHighHalf(weights));
  }
};

/// For sample points one texel apart, from the entry at `words` on.
HWY_INLINE Footprint loadRun(const std::uint32_t* words) {
  const Pixels low = hn::LoadU(kWords, words);
  const Pixels high = hn::LoadU(kWords, words + kLanes);
  const Pixels nextLow = hn::LoadU(kWords, words + 2);
  const Pixels nextHigh = hn::LoadU(kWords, words + 2 + kLanes);
  return {hn::ConcatEven(kWords, high, low), hn::ConcatOdd(kWords, high, low),
          hn::ConcatEven(kWords, nextHigh, nextLow), hn::ConcatOdd(kWords, nextHigh, nextLow)};
}

/// Fills each block of four lanes with the words at every fourth offset.
template <std::size_t kStride, class D>
HWY_INLINE hn::Vec<D> loadBlocks(D d, const std::uint32_t* words, const volatile std::uint32_t* offsets) {
  if constexpr (hn::MaxLanes(D()) == 4) {
    return hn::LoadU(d, words + kStride * *offsets);
  } else {
    constexpr hn::Half<D> kHalf;
    return hn::Combine(d, loadBlocks<kStride>(kHalf, words, offsets + hn::MaxLanes(kHalf)),
                       loadBlocks<kStride>(kHalf, words, offsets));
  }
}

/// Four words from each lane's offset on. One load for each lane and a transposition cost a fraction of four
/// gathers. The offsets are volatile, or the compiler would take them out of their vector with slower
/// shuffles.
template <std::size_t kStride>
HWY_INLINE std::array<Pixels, 4> loadFours(const std::uint32_t* words,
                                           const volatile std::uint32_t* offsets) {
  const Pixels a = loadBlocks<kStride>(kWords, words, offsets);
  const Pixels b = loadBlocks<kStride>(kWords, words, offsets + 1);
  const Pixels c = loadBlocks<kStride>(kWords, words, offsets + 2);
  const Pixels d = loadBlocks<kStride>(kWords, words, offsets + 3);
  const Pixels leftAc = hn::InterleaveLower(kWords, a, c);
  const Pixels leftBd = hn::InterleaveLower(kWords, b, d);
  const Pixels rightAc = hn::InterleaveUpper(kWords, a, c);
  const Pixels rightBd = hn::InterleaveUpper(kWords, b, d);
  return {hn::InterleaveLower(kWords, leftAc, leftBd), hn::InterleaveUpper(kWords, leftAc, leftBd),
          hn::InterleaveLower(kWords, rightAc, rightBd), hn::InterleaveUpper(kWords, rightAc, rightBd)};
}

/// One direction of a texture. Places along it count 256ths of an entry of `Texels`.
struct Axis {
  static constexpr int kSteps = 256;

  float length = 0;
  float start = 0;
  float lowest = 0;
  float highest = 0;

  Axis() = default;
  Axis(int texels, const draw::RenderState& state) : length(static_cast<float>(texels * kSteps)) {
    start = state.filter == draw::Filter::Nearest ? kSteps : kSteps / 2;
    lowest = state.wrap == draw::Wrap::Clamp ? kSteps : start;
    highest = state.wrap == draw::Wrap::Clamp ? length : length + start;
  }

  [[nodiscard]] float place(float coordinate) const { return coordinate * length + start; }
  [[nodiscard]] HWY_INLINE Floats place(Floats coordinates) const {
    return coordinates * splat(length) + splat(start);
  }

  [[nodiscard]] HWY_INLINE Floats wrapped(Floats place) const {
    return place - hn::Floor((place - splat(start)) * splat(1 / length)) * splat(length);
  }

  /// The clamp also keeps NaN, and lanes outside the primitive, inside the texture.
  [[nodiscard]] HWY_INLINE Pixels rounded(Floats place) const {
    return roundedBits(clamp(place, splat(lowest), splat(highest)));
  }
};

/// The weights of `Footprint::filtered` for two places along axes.
HWY_INLINE Pixels weightsAt(Pixels x, Pixels y) {
  return hn::OrAnd(hn::ShiftLeft<23>(y & hn::Set(kWords, 0xFF)), hn::ShiftLeft<7>(x),
                   hn::Set(kWords, 0xFF << 7));
}

struct Samples {
  Pixels entries;
  Pixels weights;
};

struct Sampler {
  const std::uint32_t* words = nullptr;
  int stride = 0;
  std::uint32_t clearEntry = 0;
  Axis u;
  Axis v;
  bool isBilinear = false;
  bool repeats = false;

  Sampler(const Texels* texels, const draw::RenderState& state) {
    if (texels == nullptr) return;
    words = texels->words();
    stride = texels->stride();
    clearEntry = texels->clearEntry();
    u = {texels->width(), state};
    v = {texels->height(), state};
    isBilinear = state.filter == draw::Filter::Bilinear;
    repeats = state.wrap == draw::Wrap::Repeat;
  }

  /// Whether sampling between these coordinates can run off the texture and come round again.
  [[nodiscard]] bool wraps(std::initializer_list<float> coordinates) const {
    return repeats && !(std::min(coordinates) >= 0 && std::max(coordinates) <= 1);
  }

  [[nodiscard]] HWY_INLINE Samples locate(Floats uPlace, Floats vPlace, bool wrap) const {
    const Pixels x = u.rounded(wrap ? u.wrapped(uPlace) : uPlace);
    const Pixels y = v.rounded(wrap ? v.wrapped(vPlace) : vPlace);
    const Pixels whole = hn::Set(kWords, 0x7FFF);
    const Pixels entries =
        (hn::ShiftRight<8>(y) & whole) * hn::Set(kWords, stride) + (hn::ShiftRight<8>(x) & whole);
    return {entries, weightsAt(x, y)};
  }

  [[nodiscard]] HWY_INLINE Colors fetch(const std::uint32_t* entries, Pixels weights) const {
    const auto [topLeft, bottomLeft, topRight, bottomRight] = loadFours<2>(words, entries);
    return isBilinear ? Footprint{topLeft, bottomLeft, topRight, bottomRight}.filtered(weights)
                      : Colors::of(topLeft);
  }

  [[nodiscard]] HWY_INLINE Colors sample(Floats uPlace, Floats vPlace, bool wrap) const {
    const Samples samples = locate(uPlace, vPlace, wrap);
    HWY_ALIGN std::uint32_t entries[kLanes];
    hn::Store(samples.entries, kWords, entries);
    return fetch(entries, samples.weights);
  }
};

}  // namespace tamaya::render::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
