#pragma once

#include <tamaya/draw/image.hpp>
#include <tamaya/draw/vertex.hpp>

#include <array>
#include <vector>

namespace tamaya::benchmarks {

enum class Subject { PlainSprites, RotatedSprites, AdditiveSprites, Triangles, Lines, Circles, Ribbons };

inline constexpr std::array kSubjectNames{"plain-sprites",    "rotated-sprites", "additive-sprites",
                                          "shaded-triangles", "lines",           "circles",
                                          "ribbons"};

inline constexpr int kSpriteSide = 16;
inline constexpr int kLargestRadius = 12;
/// Two for each point of a ribbon's path.
inline constexpr std::size_t kRibbonVertices = 16;
inline constexpr draw::Color kBackground{16, 16, 48};

/// A sprite or a circle.
struct Item {
  draw::Vec2 center;
  float angle;
  int radius;
  draw::Color color;
};

/// One frame, in terms that every library can draw. Pixel (0, 0) reaches from 0 to 1.
struct Scene {
  Scene(Subject drawn, int count, int frameWidth, int frameHeight);

  Subject subject;
  int width;
  int height;
  draw::Image sprite;
  std::vector<Item> items;
  /// Three for each triangle, two for each line, or a triangle strip for each ribbon.
  std::vector<draw::Vertex> vertices;
};

/// A white disc with a smooth edge, `2 * radius + 2` pixels wide.
draw::Image discImage(int radius);

}  // namespace tamaya::benchmarks
