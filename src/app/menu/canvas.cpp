#include "app/menu/canvas.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "app/pictures.hpp"
#include "assets/image_file.hpp"
#include "window/letterbox.hpp"

namespace tamaya::app {
namespace {

constexpr float kLargestScale = 5;

}  // namespace

draw::TexturePtr loadPicture(const files::FileSystem& files, std::string_view path, bool isThumbnail) {
  Warnings silence;
  Work work;
  return assets::AssetReader(files, silence, work).load(path, "image", [&](const std::string& bytes) {
    draw::Image image = assets::decodeImage(bytes);
    return draw::Texture::create(isThumbnail ? thumbnailOf(image) : std::move(image));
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

const draw::RenderTargetPtr& Canvas::withNotice(render::Renderer& renderer,
                                                const draw::RenderTargetPtr& picture,
                                                std::u16string_view text) {
  constexpr Pen kPen{.size = 15, .color = {255, 236, 190}};
  constexpr int kPadding = 12;
  constexpr draw::Rect kLine{8, 8, 0, 28};
  const draw::Rect size = picture->bounds();
  if (!noticeTarget_ || noticeTarget_->bounds() != size)
    noticeTarget_ = draw::RenderTarget::create(size.width, size.height);
  const float screensScale = std::exchange(
      scale_, std::clamp(std::floor(2.0F * size.height / kBounds.height) / 2, 1.0F, kLargestScale));
  const int width = std::min(static_cast<int>(widthOf(text, kPen) / scale_) + 1,
                             static_cast<int>(size.width / scale_) - 2 * (kLine.x + kPadding));
  list_.reset();
  drawOpaque(renderer, picture, size, list_);
  fill({kLine.x, kLine.y, width + 2 * kPadding, kLine.height}, {28, 20, 56, 235});
  fill({kLine.x, kLine.y, 3, kLine.height}, kPen.color);
  label(text, {kLine.x + kPadding, kLine.y, width, kLine.height}, kPen);
  scale_ = screensScale;
  renderer.render(list_, noticeTarget_);
  return noticeTarget_;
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

void Canvas::cover(const draw::TexturePtr& texture, draw::Rect area) {
  const draw::Rect box = toPixels(area);
  const draw::Rect part = window::letterbox(box.width, box.height, texture->width(), texture->height());
  const float left = static_cast<float>(part.x) / static_cast<float>(std::max(texture->width(), 1));
  const float top = static_cast<float>(part.y) / static_cast<float>(std::max(texture->height(), 1));
  list_.draw(draw::Sprite::upright(vectorOf(box.x, box.y), vectorOf(box.width, box.height),
                                   {left, top, 1 - left, 1 - top}),
             {.texture = texture, .wrap = draw::Wrap::Clamp});
}

void Canvas::label(std::u16string_view text, draw::Rect area, const Pen& pen) {
  std::u16string shown(text.substr(0, fittingLength(text, area.width, pen)));
  if (shown.size() < text.size()) {
    shown = std::u16string(text.substr(0, fittingLength(text, area.width - pen.size, pen))) + u"…";
  }
  const scene::TextLayout layout = scene::layOutText(shown, styleOf(pen), fonts_);
  const draw::Rect box = toPixels(area);
  const draw::Vec2 corner = vectorOf(box.x + (pen.alignsRight ? box.width - widthOf(shown, pen) : 0),
                                     box.y + (box.height - fontOf(pen).height()) / 2);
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

int Canvas::widthOf(std::u16string_view text, const Pen& pen) {
  assets::Font& font = fontOf(pen);
  int width = 0;
  for (const char16_t unit : text) width += font.advance(unit);
  return width;
}

std::size_t Canvas::fittingLength(std::u16string_view text, int width, const Pen& pen) {
  assets::Font& font = fontOf(pen);
  float room = width * scale_;
  const auto overflows = [&](char16_t unit) { return (room -= font.advance(unit)) < 0; };
  return std::ranges::find_if(text, overflows) - text.begin();
}

}  // namespace tamaya::app
