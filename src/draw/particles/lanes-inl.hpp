// Vector arithmetic for the particle kernels, compiled once for each instruction set.
// It keeps to operations that IEEE 754 rounds exactly: no fused multiply-add and no estimates.

#if defined(TAMAYA_DRAW_PARTICLES_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef TAMAYA_DRAW_PARTICLES_LANES
#undef TAMAYA_DRAW_PARTICLES_LANES
#else
#define TAMAYA_DRAW_PARTICLES_LANES
#endif

#include <hwy/highway.h>

#include <tamaya/draw/particles/store.hpp>

HWY_BEFORE_NAMESPACE();
namespace tamaya::draw::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::CappedTag<float, ParticleStore::kLanes>;
using WordTag = hn::RebindToUnsigned<FloatTag>;
using Floats = hn::Vec<FloatTag>;
using Mask = hn::Mask<FloatTag>;

HWY_INLINE Floats splat(float value) { return hn::Set(FloatTag(), value); }

/// hn::Max leaves the result for NaN to the processor; this always gives `least`.
HWY_INLINE Floats atLeast(Floats value, Floats least) { return hn::IfThenElse(value > least, value, least); }

HWY_INLINE Floats atMost(Floats value, Floats most) { return hn::IfThenElse(value < most, value, most); }

struct Points {
  Floats x;
  Floats y;
};

HWY_INLINE Points splat(Vec2 value) { return {splat(value.x), splat(value.y)}; }
HWY_INLINE Points add(Points a, Points b) { return {a.x + b.x, a.y + b.y}; }
HWY_INLINE Points sub(Points a, Points b) { return {a.x - b.x, a.y - b.y}; }
HWY_INLINE Points scale(Points a, Floats factor) { return {a.x * factor, a.y * factor}; }
HWY_INLINE Floats dotProduct(Points a, Points b) { return a.x * b.x + a.y * b.y; }
HWY_INLINE Points quarterTurn(Points a) { return {hn::Neg(a.y), a.x}; }

HWY_INLINE Points choose(Mask mask, Points yes, Points no) {
  return {hn::IfThenElse(mask, yes.x, no.x), hn::IfThenElse(mask, yes.y, no.y)};
}

/// Zero stays zero.
HWY_INLINE Points normalize(Points a) {
  return scale(a, splat(1) / hn::Sqrt(dotProduct(a, a) + splat(1e-20F)));
}

/// The same angle, between -pi and pi.
HWY_INLINE Floats wrapAngle(Floats radians) {
  return radians - hn::Round(radians * splat(1 / kTau)) * splat(kTau);
}

/// Cosine and sine of an angle between -pi and pi, to within 1e-6: Taylor series of the half
/// angle, then the double-angle rule, which needs no branch by quadrant.
HWY_INLINE Points unitVector(Floats radians) {
  const Floats half = radians * splat(0.5F);
  const Floats square = half * half;
  Floats sine = splat(-1.0F / 39916800);
  sine = sine * square + splat(1.0F / 362880);
  sine = sine * square + splat(-1.0F / 5040);
  sine = sine * square + splat(1.0F / 120);
  sine = sine * square + splat(-1.0F / 6);
  sine = sine * square * half + half;
  Floats cosine = splat(1.0F / 479001600);
  cosine = cosine * square + splat(-1.0F / 3628800);
  cosine = cosine * square + splat(1.0F / 40320);
  cosine = cosine * square + splat(-1.0F / 720);
  cosine = cosine * square + splat(1.0F / 24);
  cosine = cosine * square + splat(-0.5F);
  cosine = cosine * square + splat(1);
  return {cosine * cosine - sine * sine, (sine + sine) * cosine};
}

/// One vector's worth of particles.
class Group {
 public:
  using Field = ParticleStore::Field;

  HWY_INLINE Group(float* fields, std::size_t stride, const Layers* layers)
      : fields_(fields), stride_(stride), layers_(layers) {}

  [[nodiscard]] HWY_INLINE Floats load(Field field) const { return hn::Load(FloatTag(), at(field)); }
  [[nodiscard]] HWY_INLINE Points loadPoints(Field x) const {
    return {load(x), hn::Load(FloatTag(), at(x) + stride_)};
  }
  HWY_INLINE void store(Field field, Floats value) const { hn::Store(value, FloatTag(), at(field)); }
  HWY_INLINE void store(Field x, Points value) const {
    store(x, value.x);
    hn::Store(value.y, FloatTag(), at(x) + stride_);
  }

  /// Clears the lanes of `mask` that are on none of these layers.
  [[nodiscard]] HWY_INLINE Mask onLayers(Mask mask, Layers layers) const {
    if (layers == kAllLayers) {
      return mask;
    }
    const WordTag words;
    const auto shared = hn::And(hn::Load(words, layers_), hn::Set(words, layers));
    return hn::AndNot(hn::RebindMask(FloatTag(), shared == hn::Zero(words)), mask);
  }

 private:
  [[nodiscard]] HWY_INLINE float* at(Field field) const {
    return fields_ + static_cast<std::size_t>(field) * stride_;
  }

  float* fields_;
  std::size_t stride_;
  const Layers* layers_;
};

}  // namespace tamaya::draw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
