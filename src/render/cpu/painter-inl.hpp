#if defined(TAMAYA_RENDER_CPU_PAINTER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TAMAYA_RENDER_CPU_PAINTER_INL
#undef TAMAYA_RENDER_CPU_PAINTER_INL
#else
#define TAMAYA_RENDER_CPU_PAINTER_INL
#endif

#include "render/cpu/bundle-inl.hpp"
#include "render/cpu/effect-inl.hpp"
#include "render/cpu/fragments-inl.hpp"
#include "render/cpu/shaders-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tamaya::render::cpu::HWY_NAMESPACE {

/// Draws the primitives of one job, each by the cheapest shader that gives its pixels.
class Painter {
 public:
  /// `area` is the job's part of the strip.
  Painter(const Job& job, draw::Rect area, Surface& surface, Fragments& fragments, Workspace& workspace)
      : job_(job),
        command_(*job.command),
        surface_(surface),
        fragments_(fragments),
        blending_(command_.state),
        sampler_(job.texels, command_.state),
        bundle_(job, sampler_, area, surface, fragments, workspace) {
    if (const auto& shader = command_.state.shader) {
      varyings_.fill({});
      effect_.emplace(*shader, job.images,
                      workspace.effect.atLeast(effect::Evaluator::floatsNeeded(*shader->program)));
    }
  }

  /// `box` is the part of the primitive's box that lies in the strip.
  void sprite(std::size_t primitive, Box box) {
    const draw::Sprite& sprite = job_.list->sprites()[command_.first + primitive];
    const draw::Vec2 second = sprite.origin + sprite.across;
    std::array<draw::Vec2, 4> corners{sprite.origin, second, second + sprite.down,
                                      sprite.origin + sprite.down};
    if (!snapAll(corners)) {
      polygon(primitive, box);
      return flush();
    }
    const auto tint = std::bit_cast<std::uint32_t>(blending_.vertexColor(sprite.color));
    if ((tint & kAlphaBits) == 0) return;

    Spans spans;
    const bool isUpright = sprite.across.y == 0 && sprite.down.x == 0;
    if (isUpright) {
      const auto [left, right] = std::minmax(corners[0].x, corners[2].x);
      const auto [top, bottom] = std::minmax(corners[0].y, corners[2].y);
      spans.fill({std::max(box.left, firstPixelFrom(left)), std::max(box.top, firstPixelFrom(top)),
                  std::min(box.right, firstPixelFrom(right)), std::min(box.bottom, firstPixelFrom(bottom))});
    } else {
      const double clockwise =
          double{sprite.across.x} * sprite.down.y - double{sprite.across.y} * sprite.down.x;
      if (clockwise == 0) return;
      spans.cover(corners, clockwise, box);
    }
    if (spans.box.width() <= 0 || spans.box.height() <= 0) return;
    if (job_.texels == nullptr) return fragments_.add(spans, FlatShader{tint});
    if (isUpright && copy(sprite, tint, spans)) return;

    const draw::UvRect uv = sprite.uv;
    const Frame frame(sprite.origin, sprite.across, sprite.down, spans.box);
    fragments_.add(
        spans,
        AffineShader{sampler_, frame.first.mappedOnto(sampler_.u.place(uv.left), sampler_.u.place(uv.right)),
                     frame.second.mappedOnto(sampler_.v.place(uv.top), sampler_.v.place(uv.bottom)),
                     sampler_.wraps({uv.left, uv.top, uv.right, uv.bottom}), tint});
  }

  void circle(std::size_t primitive, Box box) {
    const auto circle = drawnCircle(job_.list->circles()[command_.first + primitive], command_.edge);
    if (!circle) return;
    const draw::Vec2 corner{static_cast<float>(box.left), static_cast<float>(box.top)};
    const CircleShader shader{circle->center - corner, circle->radius, circle->holeRadius, circle->color,
                              command_.edge == draw::Edge::Smooth};
    Spans spans;
    const auto shadePart = [&](Spans::Part part) HWY_ATTR {
      spans.coverRing(circle->center, circle->holeRadius - 1, circle->radius + 0.5625F, part, box);
      fragments_.add(spans, shader);
    };
    if (box.width() <= kMaxLanes) {
      spans.fill(box);
      fragments_.add(spans, shader);
    } else if (circle->holeRadius < kMaxLanes) {
      shadePart(Spans::Part::Whole);
    } else {
      shadePart(Spans::Part::LeftHalf);
      shadePart(Spans::Part::RightHalf);
    }
  }

  /// For anything but a circle.
  void polygon(std::size_t primitive, Box box) {
    Polygon polygon;
    job_.assembler.polygon(primitive, polygon);
    if (effect_ && command_.varyingCount > 0) return polygonWithVaryings(primitive, polygon, box);
    for (std::size_t i = 2; i < polygon.size; ++i) {
      triangle(polygon.corners[0], polygon.corners[i - 1], polygon.corners[i], box);
    }
  }

  /// Whether the job's triangles can go to `plainTriangles`.
  [[nodiscard]] bool hasPlainTriangles() const {
    return command_.kind == draw::Command::Kind::Triangles && !command_.inClipSpace &&
           !testsDepth(command_) && !effect_ && command_.state.cull == draw::Cull::None &&
           !blending_.changesVertexColors();
  }
  /// Draws a vector's worth at once, or none of them.
  bool plainTriangles(const std::int32_t* primitives) { return bundle_.drawPlain(*job_.list, primitives); }

  /// Small triangles are held back until this.
  HWY_INLINE void flush() { bundle_.flush(); }

 private:
  HWY_NOINLINE void polygonWithVaryings(std::size_t primitive, const Polygon& polygon, Box box) {
    Polygon weights;
    job_.assembler.weights(primitive, weights);
    for (std::size_t i = 2; i < polygon.size; ++i) {
      for (int which = 0; which < std::min<int>(command_.varyingCount, effect::Input::kMostVaryings);
           ++which) {
        const auto at = [&](std::size_t corner) {
          return job_.assembler.varying(primitive, weights.corners[corner], which);
        };
        varyings_[which] = Plane::through(at(0), at(i - 1), at(i));
      }
      triangle(polygon.corners[0], polygon.corners[i - 1], polygon.corners[i], box);
    }
  }

  /// False if a corner is outside the guard band.
  static HWY_INLINE bool snapAll(std::array<draw::Vec2, 4>& corners) {
    constexpr hn::FixedTag<float, 4> kTwoPoints;
    bool inside = true;
    HWY_UNROLL(2)
    for (std::size_t i = 0; i < 4; i += 2) {
      const auto points = hn::LoadU(kTwoPoints, &corners[i].x);
      inside &= hn::AllTrue(kTwoPoints, hn::Abs(points) <= hn::Set(kTwoPoints, kGuardBand));
      hn::StoreU(snapped(kTwoPoints, points), kTwoPoints, &corners[i].x);
    }
    return inside;
  }

  /// Draws an upright sprite if it has one texel for each pixel, and stays inside its texture.
  HWY_INLINE bool copy(const draw::Sprite& sprite, std::uint32_t tint, const Spans& spans) {
    const auto firstPlace = [](const Axis& axis, float from, float to, float origin, float size, int first,
                               int count) {
      const float place = axis.place(from) + (static_cast<float>(first) - origin) * Axis::kSteps + 0.5F;
      const bool fits = std::abs((to - from) * axis.length - size * Axis::kSteps) < 0.5F &&
                        place >= axis.lowest &&
                        place + static_cast<float>((count - 1) * Axis::kSteps) < axis.highest + 1;
      return fits ? static_cast<int>(place) : -1;
    };
    const Box box = spans.box;
    const int u = firstPlace(sampler_.u, sprite.uv.left, sprite.uv.right, sprite.origin.x, sprite.across.x,
                             box.left, box.width());
    const int v = firstPlace(sampler_.v, sprite.uv.top, sprite.uv.bottom, sprite.origin.y, sprite.down.y,
                             box.top, box.height());
    if (u < 0 || v < 0) return false;
    const std::uint32_t* words =
        sampler_.words + 2 * (std::ptrdiff_t{v / Axis::kSteps} * sampler_.stride + u / Axis::kSteps);
    const Pixels weights = weightsAt(hn::Set(kWords, u), hn::Set(kWords, v));
    if (sampler_.isBilinear && (u | v) % Axis::kSteps != 0) {
      fragments_.add(spans, CopyShader<true>{words, sampler_.stride, weights, tint});
    } else {
      fragments_.add(spans, CopyShader<false>{words, sampler_.stride, weights, tint});
    }
    return true;
  }

  HWY_INLINE void triangle(const ScreenVertex& a, const ScreenVertex& b, const ScreenVertex& c, Box box) {
    if (!effect_ && bundle_.takes(a, b, c)) return bundle_.add(a, b, c);
    flush();
    triangleAlone(a, b, c, box);
  }

  HWY_NOINLINE void triangleAlone(const ScreenVertex& a, const ScreenVertex& b, const ScreenVertex& c,
                                  Box box) {
    const double clockwise = doubleArea(a, b, c);
    if (clockwise == 0) return;
    Spans spans;
    spans.cover(std::array<draw::Vec2, 3>{{{a.x, a.y}, {b.x, b.y}, {c.x, c.y}}}, clockwise, box);
    if (spans.box.height() <= 0) return;
    if (effect_) return shadeByEffect(a, b, c, spans);

    const bool isTextured = job_.texels != nullptr;
    if (testsDepth(command_) || command_.fogColor || a.rhw != b.rhw || a.rhw != c.rhw) {
      return isTextured ? interpolate<true, true>(a, b, c, spans) : interpolate<false, true>(a, b, c, spans);
    }
    if (a.color != b.color || a.color != c.color) {
      return isTextured ? interpolate<true, false>(a, b, c, spans)
                        : interpolate<false, false>(a, b, c, spans);
    }
    const auto tint = std::bit_cast<std::uint32_t>(a.color);
    if (!isTextured) return fragments_.add(spans, FlatShader{tint});
    const Frame frame = frameOf(a, b, c, spans.box);
    fragments_.add(spans, AffineShader{sampler_, frame.onScreen(placesOf(sampler_.u, a.u, b.u, c.u)),
                                       frame.onScreen(placesOf(sampler_.v, a.v, b.v, c.v)),
                                       sampler_.wraps({a.u, a.v, b.u, b.v, c.u, c.v}), tint});
  }

  static HWY_INLINE Frame frameOf(const ScreenVertex& a, const ScreenVertex& b, const ScreenVertex& c,
                                  Box box) {
    return {{a.x, a.y}, {b.x - a.x, b.y - a.y}, {c.x - a.x, c.y - a.y}, box};
  }

  static HWY_INLINE Plane placesOf(const Axis& axis, float a, float b, float c) {
    return Plane::through(axis.place(a), axis.place(b), axis.place(c));
  }

  HWY_INLINE Space spaceOf(const ScreenVertex& a, const ScreenVertex& b, const ScreenVertex& c,
                           const Spans& spans) {
    return {{a.rhw, b.rhw, c.rhw},
            Plane::through(a.z * kFarthestDepth, b.z * kFarthestDepth, c.z * kFarthestDepth),
            Plane::through(a.visibility * 255, b.visibility * 255, c.visibility * 255),
            isFogged(command_),
            std::bit_cast<std::uint32_t>(command_.fogColor.value_or(draw::kBlack)),
            testsDepth(command_) ? surface_.depthRow(spans.box.top) + spans.box.left : nullptr,
            surface_.stride(),
            command_.state.depthWrite};
  }

  HWY_NOINLINE void shadeByEffect(const ScreenVertex& a, const ScreenVertex& b, const ScreenVertex& c,
                                  const Spans& spans) {
    const auto channel = [&](std::size_t i) {
      return Plane::through(a.color[i] / 255.0F, b.color[i] / 255.0F, c.color[i] / 255.0F);
    };
    fragments_.add(spans, EffectShader{*effect_,
                                       spans.box,
                                       frameOf(a, b, c, spans.box),
                                       {channel(0), channel(1), channel(2), channel(3),
                                        Plane::through(a.u, b.u, c.u), Plane::through(a.v, b.v, c.v)},
                                       varyings_.data(),
                                       spaceOf(a, b, c, spans)});
  }

  template <bool kTextured, bool kInSpace>
  void interpolate(const ScreenVertex& a, const ScreenVertex& b, const ScreenVertex& c, const Spans& spans) {
    const auto channel = [&](std::size_t i) { return Plane::through(a.color[i], b.color[i], c.color[i]); };
    fragments_.add(spans,
                   TriangleShader<kTextured, kInSpace>{frameOf(a, b, c, spans.box),
                                                       {channel(0), channel(1), channel(2), channel(3)},
                                                       sampler_,
                                                       placesOf(sampler_.u, a.u, b.u, c.u),
                                                       placesOf(sampler_.v, a.v, b.v, c.v),
                                                       sampler_.wraps({a.u, a.v, b.u, b.v, c.u, c.v}),
                                                       spaceOf(a, b, c, spans)});
  }

  const Job& job_;
  const draw::Command& command_;
  Surface& surface_;
  Fragments& fragments_;
  Blending blending_;
  Sampler sampler_;
  Bundle bundle_;
  std::optional<effect::Evaluator> effect_;
  /// Of the triangle that is being drawn.
  std::array<Plane, effect::Input::kMostVaryings> varyings_;
};

}  // namespace tamaya::render::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
