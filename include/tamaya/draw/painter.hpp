#pragma once

#include <tamaya/draw/draw_list.hpp>
#include <tamaya/draw/list_view.hpp>
#include <tamaya/draw/mesh.hpp>
#include <tamaya/draw/particles/style.hpp>
#include <tamaya/draw/sprite_batch.hpp>
#include <tamaya/draw/style.hpp>

#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace tamaya::draw {

class ParticleSystem;
class Tessellator;

/// A texture that has a white texel, whose top left corner is at `whiteTexel`.
struct Atlas {
  TexturePtr texture = nullptr;
  Vec2 whiteTexel{};
};

/// Everything about a Painter that `Painter::save` brings back.
struct PainterState {
  Transform transform{};
  /// Blend, filter, scissor and so on. Its texture is not read, and only meshes are ever culled.
  RenderState render{};
  Edge edge = Edge::Smooth;
  /// Multiplies every colour.
  Color tint = kWhite;
  /// How many pixels a curve's straight pieces may stray from it, after the transform.
  float tolerance = 0.1F;
  /// When set, plain shapes take their white from it and sprites become triangles, so that both
  /// share one draw on a GPU. The CPU renderer is faster without.
  std::optional<Atlas> atlas = std::nullopt;
};

/// Records shapes, sprites, meshes and particles into a DrawList.
///
/// Coordinates are in pixels, y downward, and pixel (0, 0) reaches from 0 to 1: half a pixel from
/// the raw vertices of a DrawList. Points that are not finite are skipped.
class Painter {
 public:
  /// Puts the state back when it goes out of scope.
  class [[nodiscard]] Scope {
   public:
    explicit Scope(PainterState& state) : state_(state), saved_(state) {}
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope() { state_ = std::move(saved_); }

   private:
    PainterState& state_;
    PainterState saved_;
  };

  /// The most corners of a filled polygon that is not convex.
  static constexpr std::size_t kMaxConcaveCorners = 16384;

  /// The list must outlive the painter.
  explicit Painter(DrawList& list) : list_(&list) {}

  [[nodiscard]] DrawList& list() { return *list_; }
  [[nodiscard]] PainterState& state() { return state_; }
  Scope save() { return Scope(state_); }

  /// Each acts on what is drawn next, before the transforms already in force.
  void transform(const Transform& first) { state_.transform = first * state_.transform; }
  void translate(Vec2 offset) { transform(Transform::translation(offset)); }
  void rotate(float angle) { transform(Transform::rotation(angle)); }
  void scale(Vec2 factors) { transform(Transform::scaling(factors)); }
  void scale(float factor) { scale({factor, factor}); }
  /// Narrows the scissor to the whole pixels of the upright box round the transformed `area`.
  void clip(Box area);

  void setBlend(Blend blend) { state_.render.blend = blend; }
  void setFilter(Filter filter) { state_.render.filter = filter; }
  void setCull(Cull cull) { state_.render.cull = cull; }
  void setDepthTest(bool enabled) { state_.render.depthTest = enabled; }
  void setEdge(Edge edge) { state_.edge = edge; }
  void setTint(Color tint) { state_.tint = tint; }

  /// Replaces the colour and depth of everything inside the clip.
  void clear(Color color = kTransparent);

  /// The pixel that holds `position`.
  void point(Vec2 position, Color color);
  void line(Vec2 from, Vec2 to, const Stroke& stroke);
  void polyline(ListView<Vec2> points, const Stroke& stroke);
  /// A smooth curve through every point (Catmull-Rom).
  void spline(ListView<Vec2> points, const Stroke& stroke);
  void bezier(Vec2 from, Vec2 control1, Vec2 control2, Vec2 to, const Stroke& stroke);
  /// Runs from one angle to the other: clockwise if `to` is greater, and at most once round.
  void arc(Vec2 center, float radius, float from, float to, const Stroke& stroke);
  void ribbon(ListView<Vec2> points, const RibbonStyle& style = {});

  /// Radius 0 gives a dot of one pixel.
  void circle(Vec2 center, float radius, const Style& style);
  void ellipse(Vec2 center, Vec2 radii, const Style& style);
  void sector(Vec2 center, Vec2 radii, float from, float to, const Style& style);
  void sector(Vec2 center, float radius, float from, float to, const Style& style) {
    sector(center, {radius, radius}, from, to, style);
  }
  void ring(Vec2 center, float inner, float outer, const Style& style) {
    ring(center, inner, outer, 0, kTau, style);
  }
  void ring(Vec2 center, float inner, float outer, float from, float to, const Style& style);
  void rectangle(Box box, const Style& style);
  void roundedRectangle(Box box, float radius, const Style& style);
  void triangle(Vec2 a, Vec2 b, Vec2 c, const Style& style) { polygon({a, b, c}, style); }
  /// In either winding, convex or not. To be filled, its outline must not cross itself. Throws
  /// std::invalid_argument past `kMaxConcaveCorners`.
  void polygon(ListView<Vec2> corners, const Style& style);
  /// Both have a corner straight up.
  void regularPolygon(Vec2 center, float radius, int sides, const Style& style);
  void star(Vec2 center, float inner, float outer, int tips, const Style& style);

  /// These throw std::invalid_argument for a null texture.
  void image(const TexturePtr& texture, Vec2 topLeft = {});
  void image(const TexturePtr& texture, Box destination);
  void sprite(const TexturePtr& texture, const Placement& placement);
  void sprites(const SpriteBatch& batch);

  void mesh(const Mesh& mesh);
  /// `world` places it; the painter's transform and tint do not.
  void mesh(const WorldMesh& mesh, const WorldState& world);

  /// Throws std::invalid_argument for trails of a system that keeps none.
  void particles(const ParticleSystem& system, const ParticleStyle& style = {});

 private:
  /// From the painter's coordinates to the list's.
  [[nodiscard]] Transform toList() const;
  [[nodiscard]] Vec2 pixelAt(Vec2 position) const;
  [[nodiscard]] RenderState shapeState(TexturePtr texture = nullptr) const;
  [[nodiscard]] bool drawsExactCircles() const;
  /// The tolerance in the units of what is drawn.
  [[nodiscard]] float tolerance() const;
  [[nodiscard]] Tessellator tessellate();

  void fillRing(Vec2 center, float inner, float outer, const Paint& paint);
  void drawClosed(std::span<const Vec2> corners, const Style& style);
  void drawStroke(std::span<const Vec2> points, bool closed, const Stroke& stroke);
  void drawSprites(const TexturePtr& texture, std::span<const Sprite> sprites);
  void submit(const Paint& paint);
  void submit(const TexturePtr& texture, Wrap wrap);

  void particlePoints(const ParticleSystem& system, const ParticleStyle& style);
  void particleDiscs(const ParticleSystem& system, const ParticleStyle& style);
  void particleSprites(const ParticleSystem& system, const ParticleStyle& style);
  void particleTrails(const ParticleSystem& system, const ParticleStyle& style);

  DrawList* list_;
  PainterState state_;
  // Working memory, kept so that drawing seldom allocates.
  Mesh triangles_;
  std::vector<Vec2> path_;
  std::vector<Vec2> cleanPath_;
  std::vector<std::uint32_t> particleOrder_;
};

}  // namespace tamaya::draw
