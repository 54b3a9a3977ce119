#include "scene.hpp"

#include <algorithm>
#include <cmath>
#include <random>

namespace tamaya::benchmarks {
namespace {

using draw::Vec2;

std::uint8_t toByte(float share) {
  return static_cast<std::uint8_t>(std::lround(255 * std::clamp(share, 0.0F, 1.0F)));
}

Vec2 towards(float angle) { return {std::cos(angle), std::sin(angle)}; }

template <class ColorAt>
draw::Image roundImage(int side, ColorAt colorAt) {
  draw::Image image(side, side);
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x)
      image(x, y) = colorAt(std::hypot(x + 0.5F - side / 2.0F, y + 0.5F - side / 2.0F));
  }
  return image;
}

/// Like a game's shot: a solid core in a glow.
draw::Image shotImage() {
  return roundImage(kSpriteSide, [](float reach) {
    return draw::Color{255, toByte(1 - reach / 8), toByte(1 - reach / 5), toByte((8 - reach) / 3)};
  });
}

void addRibbon(std::vector<draw::Vertex>& vertices, Item head, float bend) {
  constexpr std::size_t kPoints = kRibbonVertices / 2;
  for (std::size_t i = 0; i < kPoints; ++i) {
    const float left = 1 - static_cast<float>(i) / kPoints;
    const Vec2 forward = towards(head.angle);
    const Vec2 aside = Vec2{-forward.y, forward.x} * (4 * left);
    head.color.a = toByte(0.8F * left);
    vertices.push_back({head.center + aside, head.color});
    vertices.push_back({head.center - aside, head.color});
    head.center = head.center + forward * 10;
    head.angle += bend;
  }
}

}  // namespace

draw::Image discImage(int radius) {
  return roundImage(2 * radius + 2, [radius](float reach) {
    return draw::Color{255, 255, 255, toByte(radius + 0.5F - reach)};
  });
}

Scene::Scene(Subject drawn, int count, int frameWidth, int frameHeight)
    : subject(drawn), width(frameWidth), height(frameHeight), sprite(shotImage()) {
  std::mt19937 random(1);
  const auto below = [&](int limit) { return static_cast<float>(random() % limit); };
  const auto share = [&] { return below(1 << 16) / (1 << 16); };
  const auto color = [&](std::uint8_t alpha) {
    return draw::Color{toByte(share()), toByte(share()), toByte(share()), alpha};
  };
  for (int i = 0; i < count; ++i) {
    const Item item{{below(width), below(height)},
                    6.2831853F * share(),
                    kLargestRadius - static_cast<int>(below(9)),
                    color(200)};
    if (subject == Subject::Triangles) {
      for (const float turn : {0.0F, 2.1F, 4.2F})
        vertices.push_back({item.center + towards(item.angle + turn) * 16, color(200)});
    } else if (subject == Subject::Lines) {
      const Vec2 start = item.center + Vec2{0.5F, 0.5F};
      const draw::Color opaque = color(255);
      vertices.push_back({start, opaque});
      vertices.push_back({start + Vec2{below(129) - 64, below(129) - 64}, opaque});
    } else if (subject == Subject::Ribbons) {
      addRibbon(vertices, item, 0.5F * share() - 0.25F);
    } else {
      items.push_back(item);
    }
  }
}

}  // namespace tamaya::benchmarks
