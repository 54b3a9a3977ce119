// Random scenes, drawn in two ways that have to agree.
#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <tamaya/render/gl_renderer.hpp>

#include <array>
#include <cfloat>
#include <cmath>
#include <random>

namespace tamaya::render {
namespace {

using namespace draw;

constexpr int kWidth = 83;
constexpr int kHeight = 101;

enum class Shapes { Sprites, Circles, OnScreen, InWorld, Ribbons };
constexpr std::array kAllShapes{Shapes::Sprites, Shapes::Circles, Shapes::OnScreen, Shapes::InWorld,
                                Shapes::Ribbons};

class Scene {
 public:
  /// One number in `wildOdds` is NaN, infinite, huge or tiny.
  explicit Scene(unsigned seed, unsigned wildOdds = 0) : random_(seed), wildOdds_(wildOdds) {
    list.clear(color());
  }

  void add(Shapes shapes, int count, const RenderState& state) {
    const auto topology = static_cast<Topology>(1 + below(6));
    const Edge edge = below(2) == 0 ? Edge::Crisp : Edge::Smooth;
    for (int i = 0; i < count; ++i) {
      switch (shapes) {
        case Shapes::Sprites: list.draw(sprite(), state); break;
        case Shapes::Circles:
          list.draw(Circle{point(), number(0, 40), color(), number(-30, 30)}, edge, state);
          break;
        case Shapes::OnScreen: list.draw(topology, vertices(), state); break;
        case Shapes::InWorld: list.draw(topology, worldVertices(), world(), state); break;
        case Shapes::Ribbons: list.draw(Topology::TriangleStrip, ribbon(), state); break;
      }
      if (separatesDraws) list.clearDepth(1, Rect{});
    }
  }

  void addEverything() {
    for (int i = 0; i < 12; ++i) add(kAllShapes[below(kAllShapes.size())], 4, state());
  }

  RenderState state() {
    RenderState state{below(3) == 0 ? nullptr : texture(),
                      static_cast<Blend>(below(10)),
                      static_cast<TargetAlpha>(below(3)),
                      static_cast<Filter>(below(2)),
                      static_cast<Wrap>(below(2)),
                      static_cast<Cull>(below(3)),
                      below(3) == 0,
                      below(2) == 0};
    if (below(4) == 0) state.scissor = Rect{below(30) - 9, below(30) - 9, 40 + below(70), 40 + below(70)};
    if (below(4) == 0) state.viewport = Rect{below(30) - 9, below(30) - 9, 40 + below(70), 40 + below(70)};
    return state;
  }

  TexturePtr texture() {
    Image image(9 + below(12), 9 + below(12));
    for (Color& texel : image.pixels()) texel = color();
    return Texture::create(image);
  }

  DrawList list;
  /// Gives each primitive a command of its own, in which nothing can be hidden.
  bool separatesDraws = false;

 private:
  int below(unsigned limit) { return static_cast<int>(random_() % limit); }

  /// Often a multiple of a half, where the ties are.
  float number(float low, float high) {
    constexpr std::array kWild{NAN,   INFINITY, -INFINITY, FLT_MAX, -FLT_MAX, 1e9F,
                               -1e9F, 31999.9F, -32001.0F, 1e-30F,  0.0F};
    if (wildOdds_ != 0 && below(wildOdds_) == 0) return kWild[below(kWild.size())];
    const float value = low + (high - low) * static_cast<float>(below(100000)) / 100000;
    return high - low > 20 && below(2) == 0 ? std::round(value * 2) / 2 : value;
  }

  Vec2 point() { return {number(-10, kWidth + 10), number(-10, kHeight + 10)}; }
  Vec2 uv() { return {number(-0.3F, 1.3F), number(-0.3F, 1.3F)}; }

  Color color() {
    const auto byte = [&] { return static_cast<std::uint8_t>(below(256)); };
    return {byte(), byte(), byte(), below(4) == 0 ? byte() : std::uint8_t{255}};
  }

  Sprite sprite() {
    Sprite sprite{point(), {number(-40, 40), 0}, {0, number(-40, 40)}, {}, below(2) == 0 ? kWhite : color()};
    const Vec2 first = uv();
    const Vec2 last = uv();
    if (below(2) == 0) sprite.uv = {first.x, first.y, last.x, last.y};
    if (below(2) == 0) {
      sprite.across.y = number(-40, 40);
      sprite.down.x = number(-40, 40);
    }
    return sprite;
  }

  std::array<Vertex, 4> vertices() {
    std::array<Vertex, 4> result;
    const bool isFlat = below(2) == 0;
    const bool hasPerspective = below(4) == 0;
    const Color shared = color();
    for (Vertex& vertex : result)
      vertex = {point(), isFlat ? shared : color(), uv(), number(0, 1), hasPerspective ? number(0.3F, 2) : 1};
    return result;
  }

  std::array<Vertex, 10> ribbon() {
    std::array<Vertex, 10> result;
    Vec2 place = point();
    for (Vertex& vertex : result) {
      place = place + Vec2{number(-11, 11), number(-11, 11)};
      vertex = {place, color(), uv(), number(0, 1)};
    }
    return result;
  }

  std::array<WorldVertex, 4> worldVertices() {
    std::array<WorldVertex, 4> result;
    for (WorldVertex& vertex : result) {
      vertex = {
          {number(-3, 3), number(-3, 3), number(-1, 9)}, color(), uv(), {number(-1, 1), number(-1, 1), -1}};
    }
    return result;
  }

  WorldState world() {
    WorldState state{.world = Mat4::rotationZ(number(0, 6)), .projection = Mat4::perspective(1.2F, 1, 1, 8)};
    if (below(2) == 0) state.fog = Fog{number(0, 4), number(5, 9), color()};
    if (below(2) == 0) state.lighting = Lighting{};
    return state;
  }

  std::mt19937 random_;
  unsigned wildOdds_;
};

Image drawn(Renderer& renderer, const DrawList& list) {
  const RenderTargetPtr target = RenderTarget::create(kWidth, kHeight);
  renderer.render(list, target);
  return renderer.read(target);
}

int differingPixels(const Image& first, const Image& second, int tolerance) {
  int count = 0;
  for (std::size_t i = 0; i < first.pixels().size(); ++i) {
    const Color a = first.pixels()[i];
    const Color b = second.pixels()[i];
    count += std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b), std::abs(a.a - b.a)}) >
             tolerance;
  }
  return count;
}

TEST(CpuRenderer, GivesTheSameBytesAtEveryVectorWidthAndThreadCount) {
  const auto single = makeCpuRenderer({.threads = 1});
  const auto threaded = makeCpuRenderer();
  const std::int64_t supported = hwy::SupportedTargets();
  for (unsigned seed = 0; seed < 80; ++seed) {
    Scene scene(seed, seed % 2 == 0 ? 0 : 12);
    if (seed % 10 < 2)
      scene.add(kAllShapes[seed / 10 % 5], 200,
                {.texture = scene.texture(), .cull = seed < 40 ? Cull::Clockwise : Cull::None});
    scene.addEverything();
    const Image expected = drawn(*single, scene.list);
    // Takes away the best instruction set each time round.
    for (std::int64_t targets = supported; targets != 0; targets &= targets - 1) {
      hwy::SetSupportedTargetsForTest(targets);
      EXPECT_EQ(differingPixels(drawn(*threaded, scene.list), expected, 0), 0)
          << "seed " << seed << ", " << hwy::TargetName(targets & -targets);
    }
    hwy::SetSupportedTargetsForTest(0);
  }
}

TEST(CpuRenderer, SkipsHiddenPixelsWithoutChangingAByte) {
  const auto renderer = makeCpuRenderer();
  for (unsigned seed = 0; seed < 60; ++seed) {
    std::array<Image, 2> images;
    for (const bool separatesDraws : {false, true}) {
      Scene scene(seed);
      scene.separatesDraws = separatesDraws;
      RenderState state = scene.state();
      state.blend =
          std::array{Blend::Alpha, Blend::None, Blend::Premultiplied, Blend::Add, Blend::AddRgb}[seed % 5];
      scene.add(kAllShapes[seed / 5 % 5], 1500, state);
      images[separatesDraws] = drawn(*renderer, scene.list);
    }
    EXPECT_EQ(differingPixels(images[0], images[1], 0), 0) << "seed " << seed;
  }
}

// The top-left rule, in whole subpixels.
bool covers(std::span<const Vertex> corners, int x, int y) {
  const auto side = [&](std::size_t from, Vec2 point) {
    const Vec2 start = corners[from].position;
    const Vec2 step = corners[(from + 1) % 3].position - start;
    return double{step.x} * (point.y - start.y) - double{step.y} * (point.x - start.x);
  };
  const double turn = side(0, corners[2].position);
  for (std::size_t i = 0; i < 3; ++i) {
    const Vec2 step = corners[(i + 1) % 3].position - corners[i].position;
    const bool ownsTies = step.y != 0 ? step.y * turn < 0 : step.x * turn > 0;
    const double inward = side(i, {static_cast<float>(x), static_cast<float>(y)}) * turn;
    if (inward < 0 || (inward == 0 && !ownsTies)) return false;
  }
  return true;
}

TEST(CpuRenderer, CoversExactlyThePixelsOfTrianglesOfEverySize) {
  const auto renderer = makeCpuRenderer();
  std::mt19937 random(1);
  for (const unsigned steps : {1, 2, 256}) {
    for (const unsigned reach : {3, 12, 48, 70}) {
      const auto offset = [&](unsigned most) {
        return static_cast<float>(random() % (2 * most * steps + 1)) / static_cast<float>(steps) -
               static_cast<float>(most);
      };
      DrawList list;
      Image expected(kWidth, kHeight);
      for (int strip = 0; strip < 60; ++strip) {
        std::array<Vertex, 5> corners;
        const Vec2 centre{40 + offset(50), 50 + offset(60)};
        for (Vertex& corner : corners) corner = {centre + Vec2{offset(reach), offset(reach)}, {1, 0, 0}};
        list.draw(Topology::TriangleStrip, corners, {.blend = Blend::Add, .cull = Cull::None});
        for (std::size_t first = 0; first < 3; ++first) {
          for (int y = 0; y < kHeight; ++y) {
            for (int x = 0; x < kWidth; ++x)
              expected.row(y)[x].r += covers(std::span(corners).subspan(first), x, y) ? 1 : 0;
          }
        }
      }
      const Image image = drawn(*renderer, list);
      EXPECT_TRUE(std::ranges::equal(image.pixels(), expected.pixels(), {}, &Color::r, &Color::r))
          << steps << ", " << reach;
    }
  }
}

TEST(CpuRenderer, DrawsWhatWasSubmittedThoughItsTexturesChangeMeanwhile) {
  const auto renderer = makeCpuRenderer();
  for (unsigned seed = 0; seed < 20; ++seed) {
    Scene scene(seed);
    const auto texture = Texture::create(Image(8, 8, kWhite));
    scene.add(Shapes::Sprites, 300, {.texture = texture});
    scene.addEverything();
    const Image expected = drawn(*renderer, scene.list);
    const RenderTargetPtr target = RenderTarget::create(kWidth, kHeight);
    renderer->submit(scene.list, target);
    EXPECT_TRUE(scene.list.commands().empty());
    texture->update(Image(8, 8, kBlack), 0, 0);
    scene.addEverything();
    EXPECT_EQ(differingPixels(renderer->read(target), expected, 0), 0) << "seed " << seed;
    renderer->submit(scene.list, target);
  }
}

TEST(CpuRenderer, WalksLinesOverThePixelsThatTheirOutlinesCover) {
  const auto renderer = makeCpuRenderer();
  const TexturePtr white = Texture::create(Image(1, 1, kWhite));
  std::mt19937 random(1);
  for (const unsigned steps : {1, 2, 4, 256}) {
    std::vector<Vertex> ends(2000, {.color = {1, 1, 1}});
    const auto coordinate = [&] {
      return static_cast<float>(random() % (160 * steps)) / static_cast<float>(steps) - 30;
    };
    for (Vertex& end : ends) end.position = {coordinate(), coordinate()};
    DrawList walked;
    DrawList outlined;
    walked.draw(Topology::LineList, ends, {.blend = Blend::Add});
    outlined.draw(Topology::LineList, ends, {.texture = white, .blend = Blend::Add});
    EXPECT_EQ(differingPixels(drawn(*renderer, walked), drawn(*renderer, outlined), 0), 0) << steps;
  }
}

TEST(CpuRenderer, AgreesWithGl) {
  const auto cpu = makeCpuRenderer();
  const auto gl = makeHeadlessGlRenderer();
  for (unsigned seed = 0; seed < 240; ++seed) {
    Scene scene(seed);
    const RenderState state = scene.state();
    scene.add(kAllShapes[seed % 4], 6, state);
    const int differing = differingPixels(drawn(*cpu, scene.list), drawn(*gl, scene.list), 4);
    // Which texel is nearest on a tie, and where the target cuts an edge, are the driver's to round.
    const bool hasTies = state.texture && state.filter == Filter::Nearest;
    EXPECT_LE(differing, hasTies ? kWidth * kHeight / 100 : 8) << "seed " << seed;
  }
}

TEST(GlRenderer, DrawsOnAfterWildNumbers) {
  const auto gl = makeHeadlessGlRenderer();
  for (unsigned seed = 0; seed < 4; ++seed) {
    Scene scene(seed, 6);
    scene.addEverything();
    scene.list.clear(kBlack);
    scene.list.draw(Sprite::upright({}, {kWidth, kHeight}));
    EXPECT_EQ(drawn(*gl, scene.list), Image(kWidth, kHeight, kWhite));
  }
}

}  // namespace
}  // namespace tamaya::render
