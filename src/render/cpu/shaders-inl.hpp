#if defined(TAMAYA_RENDER_CPU_SHADERS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TAMAYA_RENDER_CPU_SHADERS_INL
#undef TAMAYA_RENDER_CPU_SHADERS_INL
#else
#define TAMAYA_RENDER_CPU_SHADERS_INL
#endif

#include <algorithm>

#include "render/cpu/sampler-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tamaya::render::cpu::HWY_NAMESPACE {

HWY_INLINE Floats columnsFrom(int x) {
  return hn::ConvertTo(kFloats, hn::Iota(kInts, 0) + hn::Set(kInts, x));
}
HWY_INLINE Floats rowAt(int y) { return hn::ConvertTo(kFloats, hn::Set(kInts, y)); }

/// A value that changes evenly over two others.
struct Plane {
  float base;
  float perX;
  float perY;

  static Plane through(float first, float second, float third) {
    return {first, second - first, third - first};
  }

  [[nodiscard]] HWY_INLINE Floats at(Floats x, Floats y) const {
    return splat(base) + splat(perY) * y + splat(perX) * x;
  }
  [[nodiscard]] Plane mappedOnto(float start, float end) const {
    const float length = end - start;
    return {start + base * length, perX * length, perY * length};
  }
};

/// How far along each of two sides a pixel is, counting pixels from a box's corner.
struct Frame {
  Plane first;
  Plane second;

  Frame(draw::Vec2 origin, draw::Vec2 firstSide, draw::Vec2 secondSide, Box box) {
    const double scale = 1 / (double{firstSide.x} * secondSide.y - double{firstSide.y} * secondSide.x);
    const double x = box.left - double{origin.x};
    const double y = box.top - double{origin.y};
    const auto plane = [&](double perX, double perY) {
      return Plane{static_cast<float>(x * perX + y * perY), static_cast<float>(perX),
                   static_cast<float>(perY)};
    };
    first = plane(secondSide.y * scale, -secondSide.x * scale);
    second = plane(-firstSide.y * scale, firstSide.x * scale);
  }

  /// Takes a plane over the two sides to one over pixels.
  [[nodiscard]] Plane onScreen(Plane plane) const {
    return {plane.base + plane.perX * first.base + plane.perY * second.base,
            plane.perX * first.perX + plane.perY * second.perX,
            plane.perX * first.perY + plane.perY * second.perY};
  }
};

struct FlatShader {
  std::uint32_t color;

  HWY_INLINE Pixels operator()(int /*x*/, int /*y*/, Mask /*lanes*/) const { return hn::Set(kWords, color); }
};

HWY_INLINE Pixels tinted(const Colors& texels, std::uint32_t tint) {
  return (tint == ~0U ? texels : (texels * Colors::of(hn::Set(kWords, tint))).normalized()).packed();
}

/// A texture at any angle and scale, in one colour. It finds all its samples before it fetches any:
/// two short loops overlap their rounds far better than a long one.
struct AffineShader {
  Sampler sampler;
  Plane u;
  Plane v;
  bool wraps;
  std::uint32_t tint;

  HWY_INLINE void start(int x, int y, Mask lanes, std::uint32_t* entries, std::uint32_t* weights) const {
    const Floats columns = columnsFrom(x);
    const Floats row = rowAt(y);
    const Samples samples = sampler.locate(u.at(columns, row), v.at(columns, row), wraps);
    hn::Store(hn::IfThenElse(lanes, samples.entries, hn::Set(kWords, sampler.clearEntry)), kWords, entries);
    hn::Store(samples.weights, kWords, weights);
  }

  /// Turns the entries into pixels.
  HWY_INLINE void finish(std::uint32_t* entries, const std::uint32_t* weights, std::ptrdiff_t count) const {
    for (std::ptrdiff_t i = 0; i < count * kLanes; i += kLanes) {
      hn::Store(tinted(sampler.fetch(entries + i, hn::Load(kWords, weights + i)), tint), kWords, entries + i);
    }
  }
};

/// A texture upright and at its own size, so that texels are read in runs.
template <bool kBetweenTexels>
struct CopyShader {
  const std::uint32_t* words;
  int stride;
  Pixels weights;
  std::uint32_t tint;

  HWY_INLINE Pixels operator()(int x, int y, Mask /*lanes*/) const {
    const Footprint texels = loadRun(words + 2 * (std::ptrdiff_t{y} * stride + x));
    if constexpr (kBetweenTexels) return tinted(texels.filtered(weights), tint);
    return tint == ~0U ? texels.topLeft : tinted(Colors::of(texels.topLeft), tint);
  }
};

struct CircleShader {
  /// From the box's corner.
  draw::Vec2 center;
  float radius;
  float holeRadius;
  draw::Color color;
  bool isSmooth;

  HWY_INLINE Pixels operator()(int x, int y, Mask /*lanes*/) const {
    const Floats dx = columnsFrom(x) - splat(center.x);
    const Floats dy = rowAt(y) - splat(center.y);
    const Floats reach = hn::Sqrt(dx * dx + dy * dy);
    const Pixels solid = hn::Set(kWords, std::bit_cast<std::uint32_t>(color));
    if (!isSmooth) {
      return hn::IfThenElseZero(
          hn::RebindMask(kWords, hn::And(reach <= splat(radius), reach > splat(holeRadius))), solid);
    }
    const auto within = [&](float edge)
                            HWY_ATTR { return clamp(splat(edge + 0.5F) - reach, splat(0), splat(1)); };
    const Pixels alpha = roundedBits((within(radius) - within(holeRadius)) * splat(color.a));
    return hn::AndNot(hn::Set(kWords, kAlphaBits), solid) | hn::ShiftLeft<24>(alpha);
  }
};

/// From channels that run to 255.
HWY_INLINE Colors colorsOf(Floats red, Floats green, Floats blue, Floats alpha) {
  const auto pair = [](Floats low, Floats high) HWY_ATTR {
    const auto byte = [](Floats value) HWY_ATTR { return roundedBits(clamp(value, splat(0), splat(255))); };
    return hn::BitCast(Colors::kHalves,
                       hn::OrAnd(hn::ShiftLeft<16>(byte(high)), byte(low), hn::Set(kWords, 0xFF)));
  };
  return {pair(red, blue), pair(green, alpha)};
}

/// Takes the weights of a triangle's second and third corners from the screen into space.
HWY_INLINE void correctForPerspective(Floats firstRhw, Floats secondRhw, Floats thirdRhw, Floats& second,
                                      Floats& third) {
  const Floats firstShare = (splat(1) - second - third) * firstRhw;
  const Floats secondShare = second * secondRhw;
  const Floats thirdShare = third * thirdRhw;
  const Floats scale = splat(1) / (firstShare + secondShare + thirdShare);
  second = secondShare * scale;
  third = thirdShare * scale;
}

/// `clearness` runs to 255.
HWY_INLINE Pixels fogged(const Colors& colors, Floats clearness, std::uint32_t fogColor) {
  const Colors clear = Colors::ofLowByte(roundedBits(clamp(clearness, splat(0), splat(255))));
  const Colors mixed = colors * clear + Colors::of(hn::Set(kWords, fogColor)) * (Colors::all(255) - clear);
  return hn::IfVecThenElse(hn::Set(kWords, kAlphaBits), colors.packed(), mixed.normalized().packed());
}

/// Lanes outside the primitive must have no alpha.
HWY_INLINE Pixels depthTested(Pixels pixels, Floats z, std::uint16_t* place, bool writesDepth) {
  constexpr hn::Rebind<std::uint16_t, decltype(kWords)> kDepths;
  const Ints stored = hn::PromoteTo(kInts, hn::LoadU(kDepths, place));
  const Ints own = hn::BitCast(kInts, roundedBits(clamp(z, splat(0), splat(kFarthestDepth)))) &
                   hn::Set(kInts, kFarthestDepth);
  const Mask isLeftOut =
      hn::Or(hn::ShiftRight<24>(pixels) == hn::Zero(kWords), hn::RebindMask(kWords, own > stored));
  if (writesDepth) {
    hn::StoreU(hn::DemoteTo(kDepths, hn::IfThenElse(hn::RebindMask(kInts, isLeftOut), stored, own)), kDepths,
               place);
  }
  return hn::IfThenZeroElse(isLeftOut, pixels);
}

/// What only triangles in space need: perspective, fog and depth.
struct Space {
  std::array<float, 3> rhw;
  Plane depth;
  Plane visibility;
  bool hasFog;
  std::uint32_t fogColor;
  /// At the box's corner; null without a depth test.
  std::uint16_t* depths;
  int stride;
  bool writesDepth;

  HWY_INLINE void addPerspective(Floats& second, Floats& third) const {
    correctForPerspective(splat(rhw[0]), splat(rhw[1]), splat(rhw[2]), second, third);
  }

  [[nodiscard]] HWY_INLINE Pixels withFog(const Colors& colors, Floats second, Floats third) const {
    return hasFog ? fogged(colors, visibility.at(second, third), fogColor) : colors.packed();
  }

  [[nodiscard]] HWY_INLINE Pixels withDepth(Pixels pixels, Floats z, int x, int y, Mask lanes) const {
    if (depths == nullptr) return pixels;
    return depthTested(hn::IfThenElseZero(lanes, pixels), z, depths + y * stride + x, writesDepth);
  }
};

/// Interpolates over the weights of a triangle's second and third corners.
template <bool kTextured, bool kInSpace>
struct TriangleShader {
  Frame frame;
  std::array<Plane, 4> color;
  Sampler sampler;
  Plane u;
  Plane v;
  bool wraps;
  Space space;

  HWY_INLINE Pixels operator()(int x, int y, Mask lanes) const requires(!kTextured) {
    const Weights at = weightsAt(x, y);
    const Colors colors = colorsAt(at);
    if constexpr (kInSpace)
      return space.withDepth(space.withFog(colors, at.second, at.third), at.z, x, y, lanes);
    return colors.packed();
  }

  static HWY_INLINE void start(int x, int y, Mask lanes, std::uint32_t* place, std::uint32_t* covered) {
    place[0] = x;
    place[1] = y;
    hn::Store(hn::VecFromMask(kWords, lanes), kWords, covered);
  }

  /// Turns the places into pixels. Like `AffineShader`, it finds many samples before it fetches any.
  HWY_INLINE void finish(std::uint32_t* places, const std::uint32_t* covered,
                         std::ptrdiff_t vectors) const requires kTextured {
    constexpr std::ptrdiff_t kBlock = 512;
    // A copy, as a vector store might change any member for all that the compiler knows.
    const TriangleShader own = *this;
    bool isFlat = true;
    for (const Plane& plane : color) isFlat &= plane.perX == 0 && plane.perY == 0;
    const Colors flat = colorsAt({splat(0), splat(0), splat(0)});
    HWY_ALIGN std::uint32_t entries[kBlock];
    HWY_ALIGN std::uint32_t shares[kBlock];
    std::array<Weights, kBlock / kLanes> weights;
    for (std::ptrdiff_t first = 0; first < vectors * kLanes;
         first += kBlock, places += kBlock, covered += kBlock) {
      const std::ptrdiff_t count = std::min(kBlock, vectors * kLanes - first);
      for (std::ptrdiff_t i = 0; i < count; i += kLanes) {
        const Weights at = weights[i / kLanes] =
            own.weightsAt(static_cast<int>(places[i]), static_cast<int>(places[i + 1]));
        const Samples samples =
            own.sampler.locate(own.u.at(at.second, at.third), own.v.at(at.second, at.third), own.wraps);
        hn::Store(hn::IfVecThenElse(hn::Load(kWords, covered + i), samples.entries,
                                    hn::Set(kWords, own.sampler.clearEntry)),
                  kWords, entries + i);
        hn::Store(samples.weights, kWords, shares + i);
      }
      for (std::ptrdiff_t i = 0; i < count; i += kLanes) {
        hn::Store(own.sampler.fetch(entries + i, hn::Load(kWords, shares + i)).packed(), kWords, entries + i);
      }
      for (std::ptrdiff_t i = 0; i < count; i += kLanes) {
        const Weights at = weights[i / kLanes];
        const Colors colors =
            ((isFlat ? flat : own.colorsAt(at)) * Colors::of(hn::Load(kWords, entries + i))).normalized();
        Pixels pixels = colors.packed();
        if constexpr (kInSpace) {
          pixels = own.space.withDepth(own.space.withFog(colors, at.second, at.third), at.z,
                                       static_cast<int>(places[i]), static_cast<int>(places[i + 1]),
                                       hn::MaskFromVec(hn::Load(kWords, covered + i)));
        }
        hn::Store(pixels, kWords, places + i);
      }
    }
  }

  struct Weights {
    Floats second;
    Floats third;
    Floats z;
  };

  [[nodiscard]] HWY_INLINE Weights weightsAt(int x, int y) const {
    Floats second = frame.first.at(columnsFrom(x), rowAt(y));
    Floats third = frame.second.at(columnsFrom(x), rowAt(y));
    const Floats z = kInSpace ? space.depth.at(second, third) : splat(0);
    if constexpr (kInSpace) space.addPerspective(second, third);
    return {second, third, z};
  }

  [[nodiscard]] HWY_INLINE Colors colorsAt(const Weights& at) const {
    const auto channel = [&](std::size_t i) HWY_ATTR { return color[i].at(at.second, at.third); };
    return colorsOf(channel(0), channel(1), channel(2), channel(3));
  }
};

}  // namespace tamaya::render::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
