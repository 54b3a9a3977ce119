#if defined(TAMAYA_RENDER_CPU_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TAMAYA_RENDER_CPU_LANES_INL
#undef TAMAYA_RENDER_CPU_LANES_INL
#else
#define TAMAYA_RENDER_CPU_LANES_INL
#endif

#include <hwy/highway.h>

#include <bit>
#include <cstdint>

#include "render/cpu/strip.hpp"

HWY_BEFORE_NAMESPACE();
namespace tamaya::render::cpu::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// Every lane's result depends on its pixel's position alone, never on its neighbours or on sums
// carried along a row. That is why all vector widths give the same bytes.
inline constexpr hn::CappedTag<std::uint32_t, kMaxLanes> kWords;
inline constexpr hn::Rebind<std::int32_t, decltype(kWords)> kInts;
inline constexpr hn::Rebind<float, decltype(kWords)> kFloats;
inline constexpr int kLanes = hn::MaxLanes(kWords);

using Pixels = hn::Vec<decltype(kWords)>;
using Ints = hn::Vec<decltype(kInts)>;
using Floats = hn::Vec<decltype(kFloats)>;
using Mask = hn::Mask<decltype(kWords)>;

static_assert(std::endian::native == std::endian::little, "alpha has to be a pixel's top byte");
inline constexpr std::uint32_t kAlphaBits = 0xFF000000;

HWY_INLINE Floats splat(float value) { return hn::Set(kFloats, value); }

/// NaN becomes `low`.
HWY_INLINE Floats clamp(Floats value, Floats low, Floats high) { return hn::Min(hn::Max(value, low), high); }

/// The nearest whole number to a value from 0 to 2^23, in the low 23 bits; ignore the others.
HWY_INLINE Pixels roundedBits(Floats value) { return hn::BitCast(kWords, value + splat(0x1p23F)); }

/// Pixels, for the tag `D`, with 16 bits for each channel.
template <class D>
struct Channels {
  static constexpr hn::Repartition<std::uint16_t, D> kHalves{};
  using Words = hn::Vec<D>;
  using Halves = hn::Vec<decltype(kHalves)>;

  Halves redBlue;
  Halves greenAlpha;

  static HWY_INLINE Channels of(Words pixels) {
    const Halves halves = hn::BitCast(kHalves, pixels);
    return {halves & hn::Set(kHalves, 0xFF), hn::ShiftRight<8>(halves)};
  }

  /// Gives every channel of a pixel the low byte of its word.
  static HWY_INLINE Channels ofLowByte(Words words) { return ofBytes<0, kNoByte>(words); }
  static HWY_INLINE Channels ofAlpha(Words pixels) { return ofBytes<3, kNoByte>(pixels); }
  /// Gives every channel of a pixel the low or the high half of its word.
  static HWY_INLINE Halves ofLowHalf(Words words) { return ofBytes<0, 1>(words).redBlue; }
  static HWY_INLINE Halves ofHighHalf(Words words) { return ofBytes<2, 3>(words).redBlue; }
  static HWY_INLINE Channels all(std::uint16_t value) {
    return {hn::Set(kHalves, value), hn::Set(kHalves, value)};
  }

  [[nodiscard]] HWY_INLINE Words packed() const {
    return hn::BitCast(D(), redBlue | hn::ShiftLeft<8>(greenAlpha));
  }

  /// Divides by 255, to the nearest.
  [[nodiscard]] HWY_INLINE Channels normalized() const {
    const Channels rounded = *this + all(128);
    const Halves factor = hn::Set(kHalves, 257);
    return {hn::MulHigh(rounded.redBlue, factor), hn::MulHigh(rounded.greenAlpha, factor)};
  }

  /// Goes `weight` 32,768ths of the way to `other`.
  [[nodiscard]] HWY_INLINE Channels towards(const Channels& other, Halves weight) const {
    constexpr hn::RebindToSigned<decltype(kHalves)> kSigned;
    const auto share = [&](Halves difference) HWY_ATTR {
      return hn::BitCast(kHalves,
                         hn::MulFixedPoint15(hn::BitCast(kSigned, difference), hn::BitCast(kSigned, weight)));
    };
    const Channels difference = other - *this;
    return *this + Channels{share(difference.redBlue), share(difference.greenAlpha)};
  }

  HWY_INLINE Channels operator+(const Channels& b) const {
    return {redBlue + b.redBlue, greenAlpha + b.greenAlpha};
  }
  HWY_INLINE Channels operator-(const Channels& b) const {
    return {redBlue - b.redBlue, greenAlpha - b.greenAlpha};
  }
  HWY_INLINE Channels operator*(const Channels& b) const {
    return {redBlue * b.redBlue, greenAlpha * b.greenAlpha};
  }

 private:
  static constexpr std::uint32_t kNoByte = 0x80;

  template <std::uint32_t kLow, std::uint32_t kHigh>
  static HWY_INLINE Channels ofBytes(Words words) {
    constexpr std::uint32_t kFirst = (kLow | kHigh << 8) * 0x10001;
    constexpr std::uint32_t kStep = 0x04040404;
    alignas(16) static constexpr std::uint32_t kPicks[4]{kFirst, kFirst + kStep, kFirst + 2 * kStep,
                                                         kFirst + 3 * kStep};
    const Halves halves = hn::BitCast(kHalves, hn::TableLookupBytesOr0(words, hn::LoadDup128(D(), kPicks)));
    return {halves, halves};
  }
};

using Colors = Channels<std::remove_const_t<decltype(kWords)>>;

}  // namespace tamaya::render::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
