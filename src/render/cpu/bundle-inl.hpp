#if defined(TAMAYA_RENDER_CPU_BUNDLE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TAMAYA_RENDER_CPU_BUNDLE_INL
#undef TAMAYA_RENDER_CPU_BUNDLE_INL
#else
#define TAMAYA_RENDER_CPU_BUNDLE_INL
#endif

#include "render/cpu/fragments-inl.hpp"
#include "render/cpu/shaders-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tamaya::render::cpu::HWY_NAMESPACE {

/// Draws small triangles a vector's worth at a time. Their rows would leave most lanes idle, so the pixels of
/// all are packed end to end and shaded together, each lane looking up its own triangle's numbers.
class Bundle {
 public:
  /// `area` is the job's part of the strip.
  Bundle(const Job& job, const Sampler& sampler, draw::Rect area, Surface& surface, Fragments& fragments,
         Workspace& workspace)
      : command_(*job.command),
        sampler_(sampler),
        area_(area),
        surface_(surface),
        fragments_(fragments),
        workspace_(workspace),
        isInSpace_(command_.inClipSpace || testsDepth(command_)) {}

  [[nodiscard]] HWY_INLINE bool takes(const ScreenVertex& a, const ScreenVertex& b,
                                      const ScreenVertex& c) const {
    const draw::Vec2 first{b.x - a.x, b.y - a.y};
    const draw::Vec2 second{c.x - a.x, c.y - a.y};
    const float reach = std::max(std::max(std::abs(first.x), std::abs(first.y)),
                                 std::max(std::abs(second.x), std::abs(second.y)));
    return reach <= kReach && std::abs(first.x * second.y - first.y * second.x) <= 2 * kLargestArea &&
           (isInSpace_ || (a.rhw == b.rhw && a.rhw == c.rhw));
  }

  HWY_INLINE void add(const ScreenVertex& a, const ScreenVertex& b, const ScreenVertex& c) {
    const int lane = count_;
    corners_[0].put(lane, a, isInSpace_);
    corners_[1].put(lane, b, isInSpace_);
    corners_[2].put(lane, c, isInSpace_);
    if ((count_ = lane + 1) == kLanes) draw();
  }

  /// Draws a vector's worth of a list's screen triangles straight from their vertices, unless one needs more.
  HWY_NOINLINE bool drawPlain(const draw::DrawList& list, const std::int32_t* triangles) {
    flush();
    constexpr int kWordsInAVertex = 7;
    static_assert(sizeof(draw::Vertex) == kWordsInAVertex * sizeof(float) &&
                  offsetof(draw::Vertex, uv) == 12);
    const auto* words = reinterpret_cast<const std::uint32_t*>(list.vertices().data());
    const std::uint32_t* indices = list.indices().data() + command_.first;
    auto arePlain = hn::FirstN(kFloats, kLanes);
    for (std::size_t i = 0; i < corners_.size(); ++i) {
      std::uint32_t vertices[kLanes];
      for (int lane = 0; lane < kLanes; ++lane)
        vertices[lane] = indices[std::size_t{3} * triangles[lane] + i];
      const auto [x, y, color, u] = loadFours<kWordsInAVertex>(words, vertices);
      const auto [uAgain, v, z, rhw] = loadFours<kWordsInAVertex>(words + 3, vertices);
      Corner& corner = corners_[i];
      corner.x.set(snapped(kFloats, hn::BitCast(kFloats, x)));
      corner.y.set(snapped(kFloats, hn::BitCast(kFloats, y)));
      corner.u.set(hn::BitCast(kFloats, u));
      corner.v.set(hn::BitCast(kFloats, v));
      corner.color.set(color);
      arePlain = hn::And(hn::And(arePlain, hn::BitCast(kFloats, rhw) == splat(1)),
                         hn::Abs(corner.x.all()) + hn::Abs(corner.y.all()) < splat(kGuardBand));
    }
    const auto side = [&](const Each<float>& to, const Each<float>& from) HWY_ATTR {
      const Floats step = to.all() - from.all();
      arePlain = hn::And(arePlain, hn::Abs(step) <= splat(kReach));
      return step;
    };
    const auto& [a, b, c] = corners_;
    const Floats area = side(b.x, a.x) * side(c.y, a.y) - side(b.y, a.y) * side(c.x, a.x);
    if (!hn::AllTrue(kFloats, hn::And(arePlain, hn::Abs(area) <= splat(2 * kLargestArea)))) return false;
    count_ = kLanes;
    draw();
    return true;
  }

  HWY_INLINE void flush() {
    if (count_ > 0) draw();
  }

 private:
  /// How far the other corners may lie from the first. `Edge` is exact up to this.
  static constexpr int kReach = 48;
  /// Beyond this, rows fill their vectors well enough.
  static constexpr int kLargestArea = 800;
  static constexpr int kMostSpans = (kStripRows + 1) * kLanes;
  static constexpr int kMostPixels = kMostSpans * 2 * (kReach + 1);
  static_assert(kMostSpans + kMostPixels / kLanes <= Fragments::kMostShaded);

  /// A place packs a pixel's column, its row in the area and its triangle. A span is its first place and its
  /// length.
  enum Shift { kRowShift = 15, kTriangleShift = 20, kLengthShift = 24 };
  static constexpr std::uint32_t kColumnBits = (1 << kRowShift) - 1;
  static_assert(draw::kMaxImageSide + kLanes <= kColumnBits && 4 * (kReach + 1) < 256);

  /// A number for each triangle.
  template <class T>
  struct Each {
    static constexpr hn::Rebind<T, decltype(kWords)> kTag{};
    using Vector = hn::Vec<decltype(kTag)>;

    HWY_ALIGN T numbers[kLanes];

    HWY_INLINE void set(Vector all) { hn::Store(all, kTag, numbers); }
    [[nodiscard]] HWY_INLINE Vector all() const { return hn::Load(kTag, numbers); }
    [[nodiscard]] HWY_INLINE Vector operator[](int triangle) const {
      return hn::Set(kTag, numbers[triangle]);
    }
    [[nodiscard]] HWY_INLINE Vector operator[](Ints triangles) const {
      return hn::TableLookupLanes(all(), hn::IndicesFromVec(kTag, triangles));
    }
  };

  struct Corner {
    Each<float> x, y, u, v, z, rhw, visibility;
    Each<std::uint32_t> color;

    HWY_INLINE void put(int lane, const ScreenVertex& vertex, bool isInSpace) {
      x.numbers[lane] = vertex.x;
      y.numbers[lane] = vertex.y;
      u.numbers[lane] = vertex.u;
      v.numbers[lane] = vertex.v;
      color.numbers[lane] = std::bit_cast<std::uint32_t>(vertex.color);
      if (!isInSpace) return;
      z.numbers[lane] = vertex.z;
      rhw.numbers[lane] = vertex.rhw;
      visibility.numbers[lane] = vertex.visibility;
    }
  };

  /// In subpixels from a triangle's origin.
  struct Point {
    Ints x;
    Ints y;
  };

  /// The first pixel of a row that is not left of an edge is (start + row * step) * scale, rounded up. The
  /// sum is exact, and the product is never nearer to a whole number than its error.
  struct Edge {
    Each<float> start, step, scale;

    HWY_INLINE void set(const Point& upper, const Point& lower) {
      const Ints across = lower.x - upper.x;
      const Ints down = lower.y - upper.y;
      start.set(real(roundedUp(upper.x * down - upper.y * across)) - splat(0.5F));
      step.set(real(across));
      scale.set(splat(1) / hn::Max(real(down), splat(1)));
    }
    [[nodiscard]] HWY_INLINE Floats at(int triangle, Floats rows) const {
      return (start[triangle] + rows * step[triangle]) * scale[triangle];
    }
  };

  struct Planes {
    Each<float> base, perX, perY;

    HWY_INLINE void through(Floats first, Floats second, Floats third) {
      base.set(first);
      perX.set(second - first);
      perY.set(third - first);
    }
    [[nodiscard]] HWY_INLINE Floats at(Ints triangles, Floats x, Floats y) const {
      return base[triangles] + perY[triangles] * y + perX[triangles] * x;
    }
  };

  static HWY_INLINE Ints all(int value) { return hn::Set(kInts, value); }
  static HWY_INLINE Floats real(Ints whole) { return hn::ConvertTo(kFloats, whole); }
  /// From subpixels to pixels.
  static HWY_INLINE Ints roundedUp(Ints subpixels) {
    static_assert(kSubpixels == 1 << 8);
    return hn::ShiftRight<8>(subpixels + all(kSubpixels - 1));
  }
  static HWY_INLINE Ints bitsOf(Pixels words, int shift, int mask) {
    return hn::BitCast(kInts, hn::ShiftRightSame(words, shift)) & all(mask);
  }

  static HWY_INLINE void order(Point& upper, Point& lower) {
    const auto swaps = lower.y < upper.y;
    const Point least{hn::IfThenElse(swaps, lower.x, upper.x), hn::Min(lower.y, upper.y)};
    lower = {hn::IfThenElse(swaps, upper.x, lower.x), hn::Max(lower.y, upper.y)};
    upper = least;
  }

  HWY_NOINLINE void draw() {
    for (int lane = count_; lane < kLanes; ++lane) {
      for (Corner& corner : corners_) corner.put(lane, {}, isInSpace_);
    }
    setUp();
    const int spanCount = findSpans();
    count_ = 0;
    if (spanCount == 0) return;
    std::uint32_t* const pixels = workspace_.bundled.atLeast(2 * kMostPixels);
    const int pixelCount = listPlaces(spanCount, pixels);
    auto* const depths = reinterpret_cast<float*>(pixels + kMostPixels);
    isInSpace_ ? shade<true>(pixels, depths, pixelCount) : shade<false>(pixels, depths, pixelCount);
    testsDepth(command_) ? hand<true>(spanCount, pixels, depths) : hand<false>(spanCount, pixels, depths);
  }

  HWY_NOINLINE void setUp() {
    const Floats originX = hn::Floor(corners_[0].x.all());
    const Floats originY = hn::Floor(corners_[0].y.all());
    const auto pointOf = [&](const Corner& corner) HWY_ATTR {
      return Point{hn::ConvertTo(kInts, (corner.x.all() - originX) * splat(kSubpixels)),
                   hn::ConvertTo(kInts, (corner.y.all() - originY) * splat(kSubpixels))};
    };
    Point a = pointOf(corners_[0]);
    Point b = pointOf(corners_[1]);
    Point c = pointOf(corners_[2]);
    const Ints area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    const Floats scale = splat(1) / real(area);
    const auto weigh = [&](Planes& weight, Ints perX, Ints perY) HWY_ATTR {
      weight.base.set(real(hn::Neg(a.x * perX + a.y * perY)) * scale);
      weight.perX.set(real(perX) * scale * splat(kSubpixels));
      weight.perY.set(real(perY) * scale * splat(kSubpixels));
    };
    weigh(second_, c.y - a.y, a.x - c.x);
    weigh(third_, a.y - b.y, b.x - a.x);

    order(a, b);
    order(b, c);
    order(a, b);
    edges_[0].set(a, c);
    edges_[1].set(a, b);
    edges_[2].set(b, c);
    originX_.set(originX);
    originY_.set(originY - real(all(area_.y)));
    const auto rowOf = [&](const Point& point)
                           HWY_ATTR { return roundedUp(point.y) + hn::ConvertTo(kInts, originY_.all()); };
    const Ints top = hn::Max(rowOf(a), all(0));
    const Ints bottom = hn::Min(rowOf(c), all(area_.height));
    const auto hasRows = hn::AndNot(area == all(0), top < bottom);
    top_.set(hn::IfThenElse(hasRows, top, all(kStripRows)));
    middle_.set(rowOf(b));
    bottom_.set(hn::IfThenElseZero(hasRows, bottom));
  }

  struct Runs {
    Ints left;
    Ints right;
    hn::Mask<decltype(kInts)> exist;
  };

  [[nodiscard]] HWY_INLINE Runs runsOf(int triangle, Ints rows) const {
    const Floats y = real(rows) - originY_[triangle];
    const Floats one = edges_[0].at(triangle, y);
    const Floats other = hn::IfThenElse(hn::RebindMask(kFloats, rows < middle_[triangle]),
                                        edges_[1].at(triangle, y), edges_[2].at(triangle, y));
    const auto column = [&](Floats x)
                            HWY_ATTR { return hn::ConvertTo(kInts, hn::Ceil(x) + originX_[triangle]); };
    const Ints left = hn::Max(column(hn::Min(one, other)), all(area_.x));
    const Ints right = hn::Min(column(hn::Max(one, other)), all(area_.x + area_.width));
    return {left, right, hn::AndNot(rows < top_[triangle], hn::And(rows < bottom_[triangle], left < right))};
  }

  /// Triangles mostly come as the halves of quads, so where the runs of a pair meet they make one span.
  HWY_NOINLINE int findSpans() {
    const int triangleCount = count_;
    std::size_t count = 0;
    for (int triangle = 0; triangle < triangleCount; triangle += 2) {
      const int bottom = std::max(bottom_.numbers[triangle], bottom_.numbers[triangle + 1]);
      for (int row = std::min(top_.numbers[triangle], top_.numbers[triangle + 1]); row < bottom;
           row += kLanes) {
        const Ints rows = hn::Iota(kInts, 0) + all(row);
        const auto emit = [&](auto where, Ints left, Ints seam, Ints right, Ints owner) HWY_ATTR {
          const Ints span = left + hn::ShiftLeft<kRowShift>(rows) + hn::ShiftLeft<kTriangleShift>(owner) +
                            hn::ShiftLeft<kLengthShift>(right - left);
          hn::StoreU(hn::BitCast(kWords, hn::Compress(span, where)), kWords, spans_ + count);
          hn::StoreU(hn::Compress(seam - left, where), kInts, seams_ + count);
          count += hn::CountTrue(kInts, where);
        };
        const Runs first = runsOf(triangle, rows);
        const Runs second = runsOf(triangle + 1, rows);
        const auto both = hn::And(first.exist, second.exist);
        const auto secondLeads = hn::Or(hn::Not(first.exist), hn::And(both, second.right == first.left));
        const auto meet = hn::And(both, hn::Or(secondLeads, first.right == second.left));
        const Ints seam = hn::IfThenElse(secondLeads, second.right, first.right);
        emit(hn::Or(first.exist, second.exist), hn::IfThenElse(secondLeads, second.left, first.left), seam,
             hn::IfThenElse(meet, hn::Max(first.right, second.right), seam),
             hn::IfThenElse(secondLeads, all(triangle + 1), all(triangle)));
        if (const auto apart = hn::AndNot(meet, both); !hn::AllFalse(kInts, apart))
          emit(apart, second.left, second.right, second.right, all(triangle + 1));
      }
    }
    return static_cast<int>(count);
  }

  HWY_NOINLINE int listPlaces(int spanCount, std::uint32_t* places) const {
    std::uint32_t* next = places;
    for (int span = 0; span < spanCount; ++span) {
      const auto length = static_cast<int>(spans_[span] >> kLengthShift);
      int x = 0;
      do {
        const Ints columns = hn::Iota(kInts, 0) + all(x);
        const Ints partner = hn::IfThenZeroElse(columns < all(seams_[span]), all(1 << kTriangleShift));
        hn::StoreU(
            (hn::Set(kWords, spans_[span]) + hn::BitCast(kWords, columns)) ^ hn::BitCast(kWords, partner),
            kWords, next + x);
      } while ((x += kLanes) < length);
      next += length;
    }
    hn::StoreU(hn::Zero(kWords), kWords, next);
    return static_cast<int>(next - places);
  }

  /// Turns the places into pixels. Like `AffineShader`, it finds many samples before it fetches any.
  template <bool kInSpace>
  HWY_NOINLINE void shade(std::uint32_t* pixels, float* depths, int count) const {
    const auto planesOf = [&](auto valueOf) HWY_ATTR {
      Planes planes;
      planes.through(valueOf(corners_[0]), valueOf(corners_[1]), valueOf(corners_[2]));
      return planes;
    };
    const auto channel = [&](int index) HWY_ATTR {
      return planesOf([&](const Corner& corner)
                          HWY_ATTR { return real(bitsOf(corner.color.all(), 8 * index, 0xFF)); });
    };
    const std::array<Planes, 4> color{channel(0), channel(1), channel(2), channel(3)};
    const Pixels firstColor = corners_[0].color.all();
    const bool isFlat = hn::AllTrue(
        kWords, hn::And(firstColor == corners_[1].color.all(), firstColor == corners_[2].color.all()));
    const Sampler sampler = sampler_;
    const Planes u = planesOf([&](const Corner& corner) HWY_ATTR { return sampler.u.place(corner.u.all()); });
    const Planes v = planesOf([&](const Corner& corner) HWY_ATTR { return sampler.v.place(corner.v.all()); });
    Each<std::int32_t> wraps;
    wraps.set(wrapping());
    const bool anyWraps = sampler.repeats && !hn::AllTrue(kInts, wraps.all() == all(0));
    Planes depth;
    Planes visibility;
    if constexpr (kInSpace) {
      depth = planesOf([](const Corner& corner) HWY_ATTR { return corner.z.all() * splat(kFarthestDepth); });
      visibility =
          planesOf([](const Corner& corner) HWY_ATTR { return corner.visibility.all() * splat(255); });
    }
    const bool hasFog = kInSpace && isFogged(command_);
    const auto fogColor = std::bit_cast<std::uint32_t>(command_.fogColor.value_or(draw::kBlack));

    constexpr int kBlock = 512;
    HWY_ALIGN std::uint32_t entries[kBlock];
    HWY_ALIGN std::uint32_t shares[kBlock];
    HWY_ALIGN float clearness[kBlock];
    for (; count > 0; count -= kBlock, pixels += kBlock, depths += kBlock) {
      const int end = std::min(count, kBlock);
      for (int i = 0; i < end; i += kLanes) {
        const Pixels places = hn::Load(kWords, pixels + i);
        const Ints triangles = bitsOf(places, kTriangleShift, kLanes - 1);
        const Floats x = real(bitsOf(places, 0, kColumnBits)) - originX_[triangles];
        const Floats y = real(bitsOf(places, kRowShift, kStripRows - 1)) - originY_[triangles];
        Floats second = second_.at(triangles, x, y);
        Floats third = third_.at(triangles, x, y);
        if constexpr (kInSpace) {
          hn::Store(depth.at(triangles, second, third), kFloats, depths + i);
          correctForPerspective(corners_[0].rhw[triangles], corners_[1].rhw[triangles],
                                corners_[2].rhw[triangles], second, third);
          if (hasFog) hn::Store(visibility.at(triangles, second, third), kFloats, clearness + i);
        }
        const auto valueOf = [&](const Planes& planes)
                                 HWY_ATTR { return planes.at(triangles, second, third); };
        hn::Store(isFlat
                      ? corners_[0].color[triangles]
                      : colorsOf(valueOf(color[0]), valueOf(color[1]), valueOf(color[2]), valueOf(color[3]))
                            .packed(),
                  kWords, pixels + i);
        if (sampler.words == nullptr) continue;
        Floats uPlace = valueOf(u);
        Floats vPlace = valueOf(v);
        if (anyWraps) {
          const auto wrapsHere = hn::RebindMask(kFloats, hn::MaskFromVec(wraps[triangles]));
          uPlace = hn::IfThenElse(wrapsHere, sampler.u.wrapped(uPlace), uPlace);
          vPlace = hn::IfThenElse(wrapsHere, sampler.v.wrapped(vPlace), vPlace);
        }
        const Samples samples = sampler.locate(uPlace, vPlace, false);
        hn::Store(samples.entries, kWords, entries + i);
        hn::Store(samples.weights, kWords, shares + i);
      }
      for (int i = 0; i < end && sampler.words != nullptr; i += kLanes) {
        const Colors texels = sampler.fetch(entries + i, hn::Load(kWords, shares + i));
        hn::Store((Colors::of(hn::Load(kWords, pixels + i)) * texels).normalized().packed(), kWords,
                  pixels + i);
      }
      for (int i = 0; i < end && hasFog; i += kLanes) {
        hn::Store(
            fogged(Colors::of(hn::Load(kWords, pixels + i)), hn::Load(kFloats, clearness + i), fogColor),
            kWords, pixels + i);
      }
    }
  }

  /// All bits for the triangles whose coordinates run off the texture.
  [[nodiscard]] HWY_INLINE Ints wrapping() const {
    auto isOff = hn::FirstN(kFloats, 0);
    for (const Corner& corner : corners_) {
      for (const Floats coordinate : {corner.u.all(), corner.v.all()})
        isOff = hn::Or(isOff, hn::Or(coordinate<splat(0), coordinate> splat(1)));
    }
    return hn::VecFromMask(kInts, hn::RebindMask(kInts, isOff));
  }

  /// Cuts the pixels into their rows again.
  template <bool kTestsDepth>
  HWY_NOINLINE void hand(int spanCount, const std::uint32_t* pixels, const float* depths) {
    const int stride = surface_.stride();
    const int corner = fragments_.offsetOf(0, area_.y);
    std::uint16_t* const stored = kTestsDepth ? surface_.depthRow(area_.y) : nullptr;
    const bool writesDepth = command_.state.depthWrite;
    fragments_.addShaded([&](std::uint32_t* fragments, std::uint32_t* offsets) HWY_ATTR {
      std::ptrdiff_t count = 0;
      std::ptrdiff_t first = 0;
      for (int span = 0; span < spanCount; ++span) {
        const auto length = static_cast<int>(spans_[span] >> kLengthShift);
        const auto offset = static_cast<int>((spans_[span] >> kRowShift) % kStripRows * stride +
                                             (spans_[span] & kColumnBits));
        int x = 0;
        do {
          const Mask lanes = hn::RebindMask(kWords, hn::Iota(kInts, 0) < all(length - x));
          Pixels run = hn::IfThenElseZero(lanes, hn::LoadU(kWords, pixels + first + x));
          if constexpr (kTestsDepth)
            run = depthTested(run, hn::LoadU(kFloats, depths + first + x), stored + offset + x, writesDepth);
          hn::Store(run, kWords, fragments + count * kLanes);
          offsets[count++] = corner + offset + x;
        } while ((x += kLanes) < length);
        first += length;
      }
      return count;
    });
  }

  const draw::Command& command_;
  const Sampler& sampler_;
  draw::Rect area_;
  Surface& surface_;
  Fragments& fragments_;
  Workspace& workspace_;
  bool isInSpace_;
  int count_ = 0;
  std::array<Corner, 3> corners_;

  /// The weights of the second and third corners, over pixels from the origin.
  Planes second_, third_;
  /// From the highest corner to the lowest, and the two by way of the middle one.
  std::array<Edge, 3> edges_;
  /// The rows count from the area's top.
  Each<float> originX_, originY_;
  Each<std::int32_t> top_, middle_, bottom_;
  std::uint32_t spans_[kMostSpans];
  /// How many of a span's pixels come before those of the pair's other triangle.
  std::int32_t seams_[kMostSpans];
};

}  // namespace tamaya::render::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
