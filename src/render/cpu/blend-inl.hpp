#if defined(TAMAYA_RENDER_CPU_BLEND_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TAMAYA_RENDER_CPU_BLEND_INL
#undef TAMAYA_RENDER_CPU_BLEND_INL
#else
#define TAMAYA_RENDER_CPU_BLEND_INL
#endif

#include "render/cpu/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tamaya::render::cpu::HWY_NAMESPACE {

/// One equation of `draw::Blend`. A source pixel of alpha 0 changes nothing, which is also how
/// lanes outside a primitive are left alone.
template <draw::Blend kBlend, bool kKeepsCoverage>
struct Equation {
  template <class D>
  static HWY_INLINE hn::Vec<D> apply(D d, hn::Vec<D> source, hn::Vec<D> destination) {
    using draw::Blend;
    using C = Channels<D>;
    const hn::Repartition<std::uint8_t, D> bytes;
    const auto alphaBits = hn::Set(d, kAlphaBits);
    const auto plus = [&](hn::Vec<D> a, hn::Vec<D> b) HWY_ATTR {
      return hn::BitCast(d, hn::SaturatedAdd(hn::BitCast(bytes, a), hn::BitCast(bytes, b)));
    };
    const auto scaled = [](hn::Vec<D> pixels, const C& factor)
                            HWY_ATTR { return (C::of(pixels) * factor).normalized().packed(); };
    // Coverage comes of the same equation, with a source alpha that adds to it or leaves it alone.
    const auto solid = kKeepsCoverage ? source | alphaBits : source;
    const auto hollow = kKeepsCoverage ? hn::AndNot(alphaBits, source) : source;
    const C alpha = C::ofAlpha(source);
    const C clearness = C::all(255) - alpha;

    if constexpr (kBlend == Blend::Alpha) {
      return (C::of(solid) * alpha + C::of(destination) * clearness).normalized().packed();
    } else if constexpr (kBlend == Blend::Add) {
      return plus(destination, scaled(solid, alpha));
    } else if constexpr (kBlend == Blend::Subtract) {
      return hn::BitCast(
          d, hn::SaturatedSub(hn::BitCast(bytes, destination), hn::BitCast(bytes, scaled(hollow, alpha))));
    } else {
      auto result = source;
      if constexpr (kBlend == Blend::AddRgb) result = plus(source, destination);
      if constexpr (kBlend == Blend::Multiply) result = scaled(destination, C::of(solid));
      if constexpr (kBlend == Blend::Shadow) result = scaled(destination, C::of(hn::Not(hollow)));
      if constexpr (kBlend == Blend::Premultiplied) result = plus(source, scaled(destination, clearness));
      if constexpr (kBlend == Blend::Invert) {
        const C sum =
            C::of(hollow) * C::of(hn::Not(destination)) + C::of(destination) * C::of(hn::Not(hollow));
        result = sum.normalized().packed();
      }
      return hn::IfThenElse((source & alphaBits) == hn::Zero(d), destination, result);
    }
  }
};

/// An equation's colours, with the alpha of `TargetAlpha::Over`.
template <draw::Blend kBlend>
struct WithAlphaOver {
  template <class D>
  static HWY_INLINE hn::Vec<D> apply(D d, hn::Vec<D> source, hn::Vec<D> destination) {
    return hn::IfVecThenElse(hn::Set(d, kAlphaBits),
                             Equation<draw::Blend::Alpha, true>::apply(d, source, destination),
                             Equation<kBlend, false>::apply(d, source, destination));
  }
};

/// The function `Kernel<E>::run` for the equation `E` that `blending` names.
template <template <class> class Kernel>
auto kernelFor(const Blending& blending) {
  using draw::Blend;
  const auto pick = [&]<Blend kBlend>() {
    if constexpr (kBlend != Blend::Alpha) {
      if (blending.targetAlpha() == draw::TargetAlpha::Over) return &Kernel<WithAlphaOver<kBlend>>::run;
    }
    return blending.targetAlpha() == draw::TargetAlpha::LikeColor ? &Kernel<Equation<kBlend, false>>::run
                                                                  : &Kernel<Equation<kBlend, true>>::run;
  };
  switch (blending.equation()) {
    case Blend::Alpha: return pick.template operator()<Blend::Alpha>();
    case Blend::Add: return pick.template operator()<Blend::Add>();
    case Blend::Multiply: return pick.template operator()<Blend::Multiply>();
    case Blend::Subtract: return pick.template operator()<Blend::Subtract>();
    case Blend::Shadow: return pick.template operator()<Blend::Shadow>();
    case Blend::Invert: return pick.template operator()<Blend::Invert>();
    case Blend::AddRgb: return &Kernel<Equation<Blend::AddRgb, false>>::run;
    case Blend::Premultiplied: return &Kernel<Equation<Blend::Premultiplied, false>>::run;
    default: return &Kernel<Equation<Blend::None, false>>::run;
  }
}

/// Whether nothing can change a white pixel.
inline bool onlyAdds(const Blending& blending) {
  return blending.equation() == draw::Blend::Add || blending.equation() == draw::Blend::AddRgb;
}

/// Whether a source pixel of full alpha leaves no trace of the destination.
inline bool hidesWhenOpaque(const Blending& blending) {
  const draw::Blend blend = blending.equation();
  return blend == draw::Blend::None || blend == draw::Blend::Alpha || blend == draw::Blend::Premultiplied;
}

}  // namespace tamaya::render::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
