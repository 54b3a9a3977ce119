#include "app/pictures.hpp"

#include <array>

namespace tamaya::app {

draw::Image readOpaque(render::Renderer& renderer, const draw::RenderTargetPtr& screen) {
  draw::Image picture = renderer.read(screen);
  for (draw::Color& pixel : picture.pixels()) pixel.a = 255;
  return picture;
}

void drawOpaque(render::Renderer& renderer, const draw::RenderTargetPtr& screen, draw::Rect area,
                draw::DrawList& list) {
  draw::DrawList varnish;
  varnish.draw(draw::Sprite::upright({}, vectorOf(screen->width(), screen->height()), {}, draw::kBlack),
               {.blend = draw::Blend::AddRgb, .targetAlpha = draw::TargetAlpha::LikeColor});
  renderer.render(varnish, screen);
  list.draw(draw::Sprite::upright(vectorOf(area.x, area.y), vectorOf(area.width, area.height)),
            {.texture = screen, .blend = draw::Blend::None, .wrap = draw::Wrap::Clamp});
}

draw::Image thumbnailOf(const draw::Image& image) {
  constexpr int kLongestSide = 320;
  const int step = (std::max({image.width(), image.height(), 1}) + kLongestSide - 1) / kLongestSide;
  draw::Image small(image.width() / step, image.height() / step);
  for (int y = 0; y < small.height(); ++y) {
    for (int x = 0; x < small.width(); ++x) {
      std::array<int, 4> sum{};
      for (int index = 0; index < step * step; ++index) {
        const draw::Color pixel = image(x * step + index % step, y * step + index / step);
        sum = {sum[0] + pixel.r, sum[1] + pixel.g, sum[2] + pixel.b, sum[3] + pixel.a};
      }
      const auto mean = [&](int channel) { return static_cast<std::uint8_t>(sum[channel] / (step * step)); };
      small(x, y) = {mean(0), mean(1), mean(2), mean(3)};
    }
  }
  return small;
}

}  // namespace tamaya::app
