#pragma once

#include <tamaya/draw/mesh.hpp>
#include <tamaya/draw/style.hpp>

#include <span>
#include <vector>

namespace tamaya::draw {

/// The curves of a ribbon, and factors on them.
struct RibbonShape {
  const Curve<float>& width;
  const Gradient& color;
  float widthFactor = 1;
  Color tint = kWhite;
  float textureLength = 0;
};

/// Appends indexed triangles to a mesh. A smooth edge is a fringe, one pixel wide, whose alpha
/// falls to zero.
class Tessellator {
 public:
  Tessellator(Mesh& out, std::vector<Vec2>& scratch, const Transform& toScreen, bool smooth, float tolerance);

  void fill(std::span<const Vec2> corners, Color color);
  void stroke(std::span<const Vec2> points, bool closed, const Stroke& stroke, Color color);
  void ribbon(std::span<const Vec2> points, const RibbonShape& shape);

 private:
  /// A cut across a line. `left` and `right` lead from the centre to its edges, per unit of half width.
  struct Rib {
    Vec2 center;
    Vec2 left;
    Vec2 right;
    float halfWidth = 0;
    Color color;
    float u = 0;
  };

  /// Copies the points that are finite and apart from their neighbours to `points_`.
  void keepDistinct(std::span<const Vec2> points, bool closed, const Transform& transform, float leastStep);
  /// How long one pixel is, in the shape's units, along a normal.
  [[nodiscard]] float pixelAlong(Vec2 normal) const;

  /// Joins up the vertices that stand for `points_`.
  void fillInside(std::size_t firstVertex);

  void strokeDashes(bool closed, const Stroke& stroke, Color color);
  void strokeSolid(bool closed, const Stroke& stroke, Color color);
  void addCap(Rib rib, Vec2 forward, Cap cap, bool atStart);
  void addJoin(Rib rib, Vec2 stepBefore, Vec2 stepAfter, const Stroke& stroke);
  void addRib(const Rib& rib);
  /// Fills the gaps between the ribs added since `firstVertex`.
  void connectRibs(std::size_t firstVertex, bool closed);
  void addQuad(std::size_t a, std::size_t b, std::size_t c, std::size_t d);

  Mesh& out_;
  std::vector<Vec2>& points_;
  Transform toScreen_;
  bool smooth_;
  float pixel_;
  float tolerance_;
};

}  // namespace tamaya::draw
