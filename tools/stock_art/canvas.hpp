#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <vector>

#include <cairo.h>

#include "colour.hpp"
#include "shape.hpp"

namespace tamaya::stock_art {

// A colour or a gradient.
class Paint {
 public:
  struct Stop {
    double offset = 0;
    Colour colour;
  };

  Paint(Colour colour);
  static Paint linear(Point from, Point to, const std::vector<Stop>& stops);
  static Paint radial(Point centre, double radius, const std::vector<Stop>& stops);

  [[nodiscard]] cairo_pattern_t* pattern() const { return pattern_.get(); }

 private:
  Paint(cairo_pattern_t* gradient, const std::vector<Stop>& stops);

  std::shared_ptr<cairo_pattern_t> pattern_;
};

// A picture, transparent at first.
class Canvas {
 public:
  using Drawing = std::function<void()>;

  Canvas(int width, int height);

  [[nodiscard]] int width() const;
  [[nodiscard]] int height() const;

  void cover(const Paint& paint);
  void fill(const Shape& shape, const Paint& paint);
  void stroke(const Shape& shape, double width, const Paint& paint);
  void outlined(const Shape& shape, const Paint& paint, double width, Colour outline);
  void glow(Point centre, double radius, Colour colour);
  void draw(const Canvas& picture, Point corner = {}, double opacity = 1);

  // Each of these changes how `drawing` is drawn.
  void at(Point origin, const Drawing& drawing);
  void placed(Point origin, Point scale, double degrees, const Drawing& drawing);
  void mirrored(const Drawing& drawing);
  void around(int copies, const Drawing& drawing);
  void clipped(const Shape& shape, const Drawing& drawing);
  void adding(const Drawing& drawing);

  [[nodiscard]] Colour pixel(int x, int y) const;
  void shade(const std::function<Colour(int x, int y)>& colourAt);
  [[nodiscard]] Canvas blurred(int radius) const;

  // Lays a blurred copy over the picture as light.
  void bloom(int radius, double strength);

  // BLEND_ADD_RGB ignores alpha, so soft light has to fade in its colour channels.
  void prepareForAdding();

  // Writes a BMP or a PNG, by the extension.
  void save(const std::filesystem::path& path) const;

 private:
  void trace(const Shape& shape);
  void setPixel(int x, int y, Colour colour);

  std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface_;
  std::unique_ptr<cairo_t, decltype(&cairo_destroy)> context_;
};

}  // namespace tamaya::stock_art
