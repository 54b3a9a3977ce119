#include <cairo.h>

#include <cstring>
#include <numbers>

#include "contender.hpp"

namespace tamaya::benchmarks {
namespace {

using draw::Color;
using draw::Vertex;
using Surface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;
using Pattern = std::unique_ptr<cairo_pattern_t, decltype(&cairo_pattern_destroy)>;

Surface makeSurface(int width, int height) {
  return {cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height), cairo_surface_destroy};
}

/// Cairo's pixels are premultiplied, with blue first.
Surface upload(draw::Image image) {
  for (Color& pixel : image.pixels()) {
    const auto faded = [&](int channel) { return static_cast<std::uint8_t>(channel * pixel.a / 255); };
    pixel = {faded(pixel.b), faded(pixel.g), faded(pixel.r), pixel.a};
  }
  Surface surface = makeSurface(image.width(), image.height());
  std::memcpy(cairo_image_surface_get_data(surface.get()), image.pixels().data(),
              image.pixels().size_bytes());
  cairo_surface_mark_dirty(surface.get());
  return surface;
}

class CairoContender final : public Contender {
 public:
  explicit CairoContender(const Scene& scene)
      : scene_(scene),
        surface_(makeSurface(scene.width, scene.height)),
        sprite_(upload(scene.sprite)),
        owner_(cairo_create(surface_.get()), cairo_destroy),
        cairo_(owner_.get()) {
    cairo_set_antialias(cairo_,
                        scene.subject == Subject::Circles ? CAIRO_ANTIALIAS_FAST : CAIRO_ANTIALIAS_NONE);
    cairo_set_line_width(cairo_, 1);
  }

  void drawFrame() override {
    cairo_set_operator(cairo_, CAIRO_OPERATOR_SOURCE);
    setColor(kBackground);
    cairo_paint(cairo_);
    cairo_set_operator(cairo_,
                       scene_.subject == Subject::AdditiveSprites ? CAIRO_OPERATOR_ADD : CAIRO_OPERATOR_OVER);
    for (const Item& item : scene_.items)
      scene_.subject == Subject::Circles ? drawCircle(item) : drawSprite(item);
    if (scene_.subject == Subject::Triangles) drawEach(3, &CairoContender::drawTriangle);
    if (scene_.subject == Subject::Lines) drawEach(2, &CairoContender::drawLine);
    if (scene_.subject == Subject::Ribbons) drawEach(kRibbonVertices, &CairoContender::drawRibbon);
    cairo_surface_flush(surface_.get());
  }

  draw::Image picture() override {
    draw::Image image(scene_.width, scene_.height);
    std::memcpy(static_cast<void*>(image.pixels().data()), cairo_image_surface_get_data(surface_.get()),
                image.pixels().size_bytes());
    for (Color& pixel : image.pixels()) std::swap(pixel.r, pixel.b);
    return image;
  }

 private:
  using Vertices = std::span<const Vertex>;

  void setColor(Color c) {
    cairo_set_source_rgba(cairo_, c.r / 255.0, c.g / 255.0, c.b / 255.0, c.a / 255.0);
  }
  void lineTo(const Vertex& vertex) { cairo_line_to(cairo_, vertex.position.x, vertex.position.y); }

  void drawEach(std::size_t size, void (CairoContender::*draw)(Vertices)) {
    for (std::size_t i = 0; i < scene_.vertices.size(); i += size)
      (this->*draw)(Vertices(scene_.vertices).subspan(i, size));
  }

  void drawSprite(const Item& item) {
    constexpr double kCorner = -kSpriteSide / 2.0;
    if (scene_.subject != Subject::RotatedSprites) {
      cairo_set_source_surface(cairo_, sprite_.get(), item.center.x + kCorner, item.center.y + kCorner);
      return cairo_paint(cairo_);
    }
    cairo_translate(cairo_, item.center.x, item.center.y);
    cairo_rotate(cairo_, item.angle);
    cairo_set_source_surface(cairo_, sprite_.get(), kCorner, kCorner);
    cairo_pattern_set_filter(cairo_get_source(cairo_), CAIRO_FILTER_BILINEAR);
    cairo_paint(cairo_);
    cairo_identity_matrix(cairo_);
  }

  void drawCircle(const Item& item) {
    setColor(item.color);
    cairo_arc(cairo_, item.center.x, item.center.y, item.radius, 0, 2 * std::numbers::pi);
    cairo_fill(cairo_);
  }

  void drawLine(Vertices ends) {
    setColor(ends[0].color);
    for (const Vertex& end : ends) lineTo(end);
    cairo_stroke(cairo_);
  }

  void drawTriangle(Vertices corners) {
    const Pattern mesh(cairo_pattern_create_mesh(), cairo_pattern_destroy);
    cairo_mesh_pattern_begin_patch(mesh.get());
    for (unsigned i = 0; i < 3; ++i) {
      const Color c = corners[i].color;
      cairo_mesh_pattern_line_to(mesh.get(), corners[i].position.x, corners[i].position.y);
      cairo_mesh_pattern_set_corner_color_rgba(mesh.get(), i, c.r / 255.0, c.g / 255.0, c.b / 255.0,
                                               c.a / 255.0);
    }
    cairo_mesh_pattern_end_patch(mesh.get());
    cairo_set_source(cairo_, mesh.get());
    cairo_paint(cairo_);
  }

  /// One outline under one straight gradient: a little off where it bends, but far faster than a mesh.
  void drawRibbon(Vertices strip) {
    const draw::Vec2 head = (strip[0].position + strip[1].position) / 2;
    const draw::Vec2 tail = strip.back().position;
    const Pattern fade(cairo_pattern_create_linear(head.x, head.y, tail.x, tail.y), cairo_pattern_destroy);
    for (const int end : {0, 1}) {
      const Color c = end == 0 ? strip.front().color : strip.back().color;
      cairo_pattern_add_color_stop_rgba(fade.get(), end, c.r / 255.0, c.g / 255.0, c.b / 255.0, c.a / 255.0);
    }
    for (std::size_t i = 0; i < strip.size(); i += 2) lineTo(strip[i]);
    for (std::size_t i = strip.size(); i > 0; i -= 2) lineTo(strip[i - 1]);
    cairo_set_source(cairo_, fade.get());
    cairo_fill(cairo_);
  }

  const Scene& scene_;
  Surface surface_;
  Surface sprite_;
  std::unique_ptr<cairo_t, decltype(&cairo_destroy)> owner_;
  cairo_t* cairo_;
};

}  // namespace

std::unique_ptr<Contender> withCairo(const Scene& scene) { return std::make_unique<CairoContender>(scene); }

}  // namespace tamaya::benchmarks
