#include "canvas.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <numbers>
#include <sstream>
#include <stdexcept>

#include <stb_image_write.h>

namespace tamaya::stock_art {
namespace {

std::uint8_t toByte(double channel) {
  return static_cast<std::uint8_t>(std::lround(std::clamp(channel, 0.0, 1.0) * 255));
}

unsigned char* pixelAddress(cairo_surface_t* surface, std::ptrdiff_t x, std::ptrdiff_t y) {
  return cairo_image_surface_get_data(surface) + y * cairo_image_surface_get_stride(surface) + x * 4;
}

// One pass of a triangle filter along `direction`. Edge pixels repeat.
Canvas blurAlong(const Canvas& source, int radius, int directionX, int directionY) {
  Canvas result(source.width(), source.height());
  result.shade([&](int x, int y) {
    Colour sum{0, 0, 0, 0};
    for (int offset = -radius; offset <= radius; ++offset) {
      const Colour sample = source.pixel(x + offset * directionX, y + offset * directionY);
      const double weight = sample.alpha * (radius + 1 - std::abs(offset)) / ((radius + 1.0) * (radius + 1));
      sum = {sum.red + sample.red * weight, sum.green + sample.green * weight,
             sum.blue + sample.blue * weight, sum.alpha + weight};
    }
    return sum.alpha > 0 ? Colour{sum.red / sum.alpha, sum.green / sum.alpha, sum.blue / sum.alpha, sum.alpha}
                         : sum;
  });
  return result;
}

bool saveBmp(const Canvas& canvas, const std::filesystem::path& path) {
  std::vector<std::uint8_t> bytes;
  for (int y = 0; y < canvas.height(); ++y) {
    for (int x = 0; x < canvas.width(); ++x) {
      const Colour colour = canvas.pixel(x, y);
      bytes.insert(bytes.end(), {toByte(colour.red), toByte(colour.green), toByte(colour.blue)});
    }
  }
  return stbi_write_bmp(path.c_str(), canvas.width(), canvas.height(), 3, bytes.data()) != 0;
}

}  // namespace

Paint::Paint(Colour colour)
    : pattern_(cairo_pattern_create_rgba(colour.red, colour.green, colour.blue, colour.alpha),
               cairo_pattern_destroy) {}

Paint::Paint(cairo_pattern_t* gradient, const std::vector<Stop>& stops)
    : pattern_(gradient, cairo_pattern_destroy) {
  for (const auto& [offset, colour] : stops) {
    cairo_pattern_add_color_stop_rgba(gradient, offset, colour.red, colour.green, colour.blue, colour.alpha);
  }
}

Paint Paint::linear(Point from, Point to, const std::vector<Stop>& stops) {
  return {cairo_pattern_create_linear(from.x, from.y, to.x, to.y), stops};
}

Paint Paint::radial(Point centre, double radius, const std::vector<Stop>& stops) {
  return {cairo_pattern_create_radial(centre.x, centre.y, 0, centre.x, centre.y, radius), stops};
}

Canvas::Canvas(int width, int height)
    : surface_(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height), cairo_surface_destroy),
      context_(cairo_create(surface_.get()), cairo_destroy) {
  cairo_set_line_cap(context_.get(), CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(context_.get(), CAIRO_LINE_JOIN_ROUND);
  cairo_set_tolerance(context_.get(), 0.02);
}

int Canvas::width() const { return cairo_image_surface_get_width(surface_.get()); }

int Canvas::height() const { return cairo_image_surface_get_height(surface_.get()); }

void Canvas::trace(const Shape& shape) {
  std::istringstream words(shape);
  const auto nextPoint = [&] {
    Point point;
    if (!(words >> point.x >> point.y)) {
      throw std::invalid_argument("a number is missing in the shape " + shape);
    }
    return point;
  };
  for (char command = 0; words >> command;) {
    if (command == 'Z') {
      cairo_close_path(context_.get());
      continue;
    }
    const Point first = nextPoint();
    if (command == 'M') {
      cairo_move_to(context_.get(), first.x, first.y);
    } else if (command == 'L') {
      cairo_line_to(context_.get(), first.x, first.y);
    } else if (command == 'C') {
      const Point second = nextPoint();
      const Point end = nextPoint();
      cairo_curve_to(context_.get(), first.x, first.y, second.x, second.y, end.x, end.y);
    } else {
      throw std::invalid_argument("an unknown command is in the shape " + shape);
    }
  }
}

void Canvas::cover(const Paint& paint) {
  cairo_set_source(context_.get(), paint.pattern());
  cairo_paint(context_.get());
}

void Canvas::fill(const Shape& shape, const Paint& paint) {
  trace(shape);
  cairo_set_source(context_.get(), paint.pattern());
  cairo_fill(context_.get());
}

void Canvas::stroke(const Shape& shape, double width, const Paint& paint) {
  trace(shape);
  cairo_set_source(context_.get(), paint.pattern());
  cairo_set_line_width(context_.get(), width);
  cairo_stroke(context_.get());
}

void Canvas::outlined(const Shape& shape, const Paint& paint, double width, Colour outline) {
  stroke(shape, 2 * width, outline);
  fill(shape, paint);
}

void Canvas::glow(Point centre, double radius, Colour colour) {
  fill(circle(centre, radius), Paint::radial(centre, radius,
                                             {{0, colour},
                                              {0.25, fade(colour, 0.62)},
                                              {0.5, fade(colour, 0.26)},
                                              {0.75, fade(colour, 0.07)},
                                              {1, fade(colour, 0)}}));
}

void Canvas::draw(const Canvas& picture, Point corner, double opacity) {
  cairo_set_source_surface(context_.get(), picture.surface_.get(), corner.x, corner.y);
  cairo_paint_with_alpha(context_.get(), opacity);
}

void Canvas::at(Point origin, const Drawing& drawing) { placed(origin, {1, 1}, 0, drawing); }

void Canvas::placed(Point origin, Point scale, double degrees, const Drawing& drawing) {
  cairo_save(context_.get());
  cairo_translate(context_.get(), origin.x, origin.y);
  cairo_rotate(context_.get(), degrees * std::numbers::pi / 180);
  cairo_scale(context_.get(), scale.x, scale.y);
  drawing();
  cairo_restore(context_.get());
}

void Canvas::mirrored(const Drawing& drawing) {
  drawing();
  placed({}, {-1, 1}, 0, drawing);
}

void Canvas::around(int copies, const Drawing& drawing) {
  for (int copy = 0; copy < copies; ++copy) {
    placed({}, {1, 1}, 360.0 * copy / copies, drawing);
  }
}

void Canvas::clipped(const Shape& shape, const Drawing& drawing) {
  at({}, [&] {
    trace(shape);
    cairo_clip(context_.get());
    drawing();
  });
}

void Canvas::adding(const Drawing& drawing) {
  at({}, [&] {
    cairo_set_operator(context_.get(), CAIRO_OPERATOR_ADD);
    drawing();
  });
}

Colour Canvas::pixel(int x, int y) const {
  std::uint32_t packed = 0;
  std::memcpy(&packed,
              pixelAddress(surface_.get(), std::clamp(x, 0, width() - 1), std::clamp(y, 0, height() - 1)),
              sizeof packed);
  const Colour stored = rgb(packed, (packed >> 24U) / 255.0);
  if (stored.alpha == 0) {
    return stored;
  }
  return {stored.red / stored.alpha, stored.green / stored.alpha, stored.blue / stored.alpha, stored.alpha};
}

void Canvas::setPixel(int x, int y, Colour colour) {
  std::uint32_t packed = toByte(colour.alpha);
  for (const double channel : {colour.red, colour.green, colour.blue}) {
    packed = (packed << 8U) | toByte(std::min(channel, 1.0) * colour.alpha);
  }
  std::memcpy(pixelAddress(surface_.get(), x, y), &packed, sizeof packed);
}

void Canvas::shade(const std::function<Colour(int, int)>& colourAt) {
  cairo_surface_flush(surface_.get());
  for (int y = 0; y < height(); ++y) {
    for (int x = 0; x < width(); ++x) {
      setPixel(x, y, colourAt(x, y));
    }
  }
  cairo_surface_mark_dirty(surface_.get());
}

Canvas Canvas::blurred(int radius) const { return blurAlong(blurAlong(*this, radius, 1, 0), radius, 0, 1); }

void Canvas::bloom(int radius, double strength) {
  const Canvas light = blurred(radius);
  adding([&] { draw(light, {}, strength); });
}

void Canvas::prepareForAdding() {
  shade([&](int x, int y) {
    const Colour old = pixel(x, y);
    return Colour{old.red * old.alpha, old.green * old.alpha, old.blue * old.alpha,
                  std::min(1.0, 6 * old.alpha)};
  });
}

void Canvas::save(const std::filesystem::path& path) const {
  const bool saved = path.extension() == ".bmp"
                         ? saveBmp(*this, path)
                         : cairo_surface_write_to_png(surface_.get(), path.c_str()) == CAIRO_STATUS_SUCCESS;
  if (!saved) {
    throw std::runtime_error("cannot write " + path.string());
  }
}

}  // namespace tamaya::stock_art
