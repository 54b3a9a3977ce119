#include "app/menu/canvas.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "assets/image_file.hpp"
#include "window/letterbox.hpp"

namespace tamaya::app {
namespace {

constexpr float kLargestScale = 5;

draw::Vec2 vectorOf(int x, int y) { return {static_cast<float>(x), static_cast<float>(y)}; }

}  // namespace

draw::TexturePtr Canvas::loadPicture(std::string_view path) {
  return reader_.load(path, "image", [](const std::string& bytes) {
    return draw::Texture::create(assets::decodeImage(bytes));
  });
}

void Canvas::begin(draw::Rect room) {
  const draw::Rect fit = window::letterbox(kBounds.width, kBounds.height, room.width, room.height);
  scale_ = std::clamp(static_cast<float>(fit.width) / kBounds.width, 1.0F, kLargestScale);
  const draw::Rect size = toPixels(kBounds);
  if (!target_ || target_->bounds() != size) target_ = draw::RenderTarget::create(size.width, size.height);
  list_.reset();
  list_.clear(draw::kBlack);
}

const draw::RenderTargetPtr& Canvas::finish(render::Renderer& renderer) {
  renderer.render(list_, target_);
  return target_;
}

void Canvas::fill(draw::Rect area, draw::Color top, draw::Color bottom) {
  const draw::Rect box = toPixels(area);
  const draw::Sprite quad = draw::Sprite::upright(vectorOf(box.x, box.y), vectorOf(box.width, box.height));
  const std::array<draw::Vertex, 4> corners{{{quad.origin, top},
                                             {quad.origin + quad.across, top},
                                             {quad.origin + quad.down, bottom},
                                             {quad.origin + quad.across + quad.down, bottom}}};
  list_.draw(draw::Topology::TriangleStrip, corners);
}

void Canvas::picture(const draw::TexturePtr& texture, draw::Rect area) {
  const draw::Rect box = toPixels(area);
  const draw::Rect fit = window::letterbox(texture->width(), texture->height(), box.width, box.height);
  list_.draw(draw::Sprite::upright(vectorOf(box.x + fit.x, box.y + fit.y), vectorOf(fit.width, fit.height)),
             {.texture = texture, .wrap = draw::Wrap::Clamp});
}

void Canvas::label(std::u16string_view text, draw::Rect area, const Pen& pen) {
  std::u16string shown(text.substr(0, fittingLength(text, area.width, pen)));
  if (shown.size() < text.size()) {
    shown = std::u16string(text.substr(0, fittingLength(text, area.width - pen.size, pen))) + u"…";
  }
  const scene::TextLayout layout = scene::layOutText(shown, styleOf(pen), fonts_);
  const draw::Rect box = toPixels(area);
  assets::Font& font = fontOf(pen);
  int width = 0;
  for (const char16_t unit : shown) width += font.advance(unit);
  const draw::Vec2 corner =
      vectorOf(box.x + (pen.alignsRight ? box.width - width : 0), box.y + (box.height - font.height()) / 2);
  for (const scene::GlyphRun& run : atlas_.runsOf(layout)) {
    for (draw::Sprite sprite : run.sprites) {
      sprite.origin = sprite.origin + corner;
      sprite.color = pen.color;
      list_.draw(sprite, {.texture = run.texture});
    }
  }
}

int Canvas::paragraph(std::u16string_view text, draw::Rect area, const Pen& pen) {
  const int lineHeight = pen.size * 5 / 4;
  int used = 0;
  for (; !text.empty() && used + lineHeight <= area.height; used += lineHeight) {
    std::u16string_view line = text.substr(0, text.find('\n'));
    const std::size_t fitting = std::max<std::size_t>(fittingLength(line, area.width, pen), 1);
    const bool isLast = used + 2 * lineHeight > area.height;
    if (fitting < line.size() && !isLast) {
      const std::size_t space = line.rfind(' ', fitting);
      line = line.substr(0, space != std::u16string_view::npos && space > fitting / 2 ? space : fitting);
    }
    label(line, {area.x, area.y + used, area.width, lineHeight}, pen);
    text.remove_prefix(line.size());
    if (text.starts_with('\n') || text.starts_with(' ')) text.remove_prefix(1);
  }
  return used;
}

draw::Rect Canvas::toPixels(draw::Rect area) const {
  const auto scaled = [this](int units) { return static_cast<int>(std::lround(units * scale_)); };
  return {scaled(area.x), scaled(area.y), scaled(area.x + area.width) - scaled(area.x),
          scaled(area.y + area.height) - scaled(area.y)};
}

assets::TextStyle Canvas::styleOf(const Pen& pen) const {
  return {.font = std::u16string(pen.font),
          .size = static_cast<int>(pen.size * scale_),
          .bold = pen.bold,
          .readsTags = false};
}

assets::Font& Canvas::fontOf(const Pen& pen) { return fonts_.font(pen.font, styleOf(pen).size, pen.bold); }

std::size_t Canvas::fittingLength(std::u16string_view text, int width, const Pen& pen) {
  assets::Font& font = fontOf(pen);
  float room = width * scale_;
  const auto overflows = [&](char16_t unit) { return (room -= font.advance(unit)) < 0; };
  return std::ranges::find_if(text, overflows) - text.begin();
}

}  // namespace tamaya::app
