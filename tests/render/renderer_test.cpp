// What every renderer has to draw, against values worked out by hand.
#include <gtest/gtest.h>

#include <tamaya/render/gl_renderer.hpp>

#include <array>
#include <cmath>
#include <functional>
#include <random>
#include <string>

#include "render/gl/headless_context.hpp"

namespace tamaya::render {
namespace {

using namespace draw;

constexpr Color kRed{255, 0, 0};
constexpr Color kGreen{0, 255, 0};
constexpr Color kBlue{0, 0, 255};
const RenderState kBothSides{.cull = Cull::None};

testing::AssertionResult isNear(Color a, Color b, int tolerance = 1) {
  if (std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b), std::abs(a.a - b.a)}) <=
      tolerance) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << "got " << +a.r << ' ' << +a.g << ' ' << +a.b << ' ' << +a.a
                                     << ", not " << +b.r << ' ' << +b.g << ' ' << +b.b << ' ' << +b.a;
}

std::vector<Vertex> at(std::initializer_list<Vec2> positions, Color color = kWhite, float z = 0) {
  std::vector<Vertex> vertices;
  for (const Vec2 position : positions) vertices.push_back({.position = position, .color = color, .z = z});
  return vertices;
}

TexturePtr checker() { return Texture::create(Image(2, 2, {kRed, kGreen, kBlue, kWhite})); }

class Renderers : public testing::TestWithParam<std::string> {
 protected:
  Renderers() {
    if (GetParam() == "es") {
      current_.emplace(context_.emplace(gl::HeadlessContext::Api::Es30));
      renderer = makeGlRenderer();
    } else {
      renderer = GetParam() == "gl" ? makeHeadlessGlRenderer() : makeCpuRenderer();
    }
  }

  /// Renders the list, and empties it.
  Image picture(int width, int height) {
    const RenderTargetPtr target = RenderTarget::create(width, height);
    renderer->render(list, target);
    list.reset();
    return renderer->read(target);
  }

  /// The same, as rows of '#' for the pixels that were drawn.
  std::string shape(int width, int height) {
    const Image image = picture(width, height);
    std::string text;
    for (int y = 0; y < height; ++y) {
      if (y > 0) text += ' ';
      for (const Color pixel : image.row(y)) text += pixel.a == 0 ? '.' : '#';
    }
    return text;
  }

 private:
  std::optional<gl::HeadlessContext> context_;
  std::optional<gl::HeadlessContext::Current> current_;

 protected:
  std::unique_ptr<Renderer> renderer;
  DrawList list;
};

INSTANTIATE_TEST_SUITE_P(Each, Renderers, testing::Values("cpu", "gl", "es"),
                         [](const auto& test) { return test.param; });

TEST_P(Renderers, FillByTheTopLeftRule) {
  list.draw(Topology::TriangleList, at({{0, 0}, {5, 0}, {5, 5}}));
  EXPECT_EQ(shape(6, 6), "#####. .####. ..###. ...##. ....#. ......");
  list.draw(Topology::TriangleList, at({{0, 5}, {0, 0}, {5, 5}}));
  EXPECT_EQ(shape(6, 6), "...... #..... ##.... ###... ####.. ......");
  list.draw(Topology::TriangleList, at({{1, 1}, {2, 1}, {1, 2}}));
  EXPECT_EQ(shape(3, 3), "... .#. ...");
  for (const Vec2 corner : {Vec2{0.5F, 0.5F}, Vec2{1, 1}}) {
    list.draw(Sprite{corner, {2, 0}, {0, 4}});
    EXPECT_EQ(shape(4, 6), ".... .##. .##. .##. .##. ....");
  }
}

TEST_P(Renderers, DrawLinesWithoutTheirLastPixel) {
  list.draw(Topology::LineList, at({{0, 0}, {3, 0}, {3, 2}, {0, 2}}));
  EXPECT_EQ(shape(4, 3), "###. .... .###");
  list.draw(Topology::LineList, at({{0, 0}, {6, 2}}));
  EXPECT_EQ(shape(7, 3), "##..... ..###.. .....#.");
  list.draw(Topology::LineList, at({{1.5F, -0.5F}, {1.5F, 1.5F}, {0, 2.5F}, {3, 2.5F}}));
  EXPECT_EQ(shape(4, 4), ".#.. .#.. ###. ....");
}

TEST_P(Renderers, DrawEachJointOfALineStripOnce) {
  list.draw(Topology::LineStrip, at({{0, 0}, {2, 0}, {2, 2}, {0, 2}, {0, 0}}, {100, 0, 0}),
            {.blend = Blend::Add});
  const Image image = picture(3, 3);
  EXPECT_EQ(std::ranges::count(image.pixels(), Color{100, 0, 0}), 8);
}

TEST_P(Renderers, GiveAPointOnATieToTheUpperLeftPixel) {
  list.draw(Topology::PointList, at({{0.5F, 0.5F}, {1.75F, 1.25F}, {-0.75F, 2}}));
  EXPECT_EQ(shape(3, 3), "#.. ..# ...");
}

TEST_P(Renderers, DrawClockwiseFansInBothVertexFormatsUnlessThoseAreCulled) {
  const std::array<Vertex, 4> onScreen{{{{0, 0}, kWhite, {0, 0}},
                                        {{256, 0}, kWhite, {1, 0}},
                                        {{256, 256}, kWhite, {1, 1}},
                                        {{0, 256}, kWhite, {0, 1}}}};
  const std::array<WorldVertex, 4> inWorld{{{{0, 0, 0}, kWhite, {0, 1}},
                                            {{0, 256, 0}, kWhite, {0, 0}},
                                            {{256, 256, 0}, kWhite, {1, 0}},
                                            {{256, 0, 0}, kWhite, {1, 1}}}};
  for (const Cull cull : {Cull::None, Cull::Clockwise, RenderState().cull}) {
    const RenderState state{.texture = checker(), .filter = Filter::Nearest, .cull = cull};
    list.draw(Topology::TriangleFan, onScreen, state);
    const Image image = picture(256, 256);
    list.draw(Topology::TriangleFan, inWorld, {.projection = Mat4::orthographic(0, 256, 0, 256, -1, 1)},
              state);
    const Image projected = picture(256, 256);
    for (const Image* quad : {&image, &projected}) {
      EXPECT_EQ((*quad)(200, 1), cull == Cull::Clockwise ? kTransparent : kGreen);
      EXPECT_EQ((*quad)(1, 200), cull == Cull::Clockwise ? kTransparent : kBlue);
    }
  }
}

TEST_P(Renderers, CullEveryTriangleOfAStripAlike) {
  const auto strip = at({{0, 1}, {0, 0}, {2, 1}, {2, 0}, {4, 1}, {4, 0}});
  list.draw(Topology::TriangleStrip, strip);
  EXPECT_EQ(shape(5, 1), "####.");
  list.draw(Topology::TriangleStrip, strip, {.cull = Cull::Clockwise});
  EXPECT_EQ(shape(5, 1), ".....");
}

TEST_P(Renderers, MeetTexelsHalfAPixelOff) {
  const TexturePtr texture = checker();
  list.draw(Sprite::upright({}, {2, 2}), {.texture = texture});
  EXPECT_EQ(picture(2, 2), texture->image());
  list.draw(Sprite{{}, {2, 0}, {0, 2}}, {.texture = texture});
  EXPECT_TRUE(isNear(picture(2, 2)(0, 0), {128, 128, 128}));
  list.draw(Sprite{{}, {2, 0}, {0, 2}}, {.texture = texture, .wrap = Wrap::Clamp});
  EXPECT_EQ(picture(2, 2)(0, 0), kRed);
  list.draw(Sprite::upright({}, {4, 1}, {-1, 0, 1, 0.5F}), {.texture = texture});
  EXPECT_EQ(picture(4, 1), Image(4, 1, {kRed, kGreen, kRed, kGreen}));
}

TEST_P(Renderers, BlendByDanmakufusTable) {
  constexpr Color kTexel{200, 100, 50, 204};
  constexpr Color kBehind{60, 120, 240, 100};
  constexpr double kTexelAlpha = 0.8;
  constexpr double kA = kTexelAlpha * 0.4;
  struct Row {
    Blend blend;
    double alpha;
    std::function<double(double, double)> equation;
  };
  const std::vector<Row> table{
      {Blend::None, kTexelAlpha, [](double s, double) { return s; }},
      {Blend::Alpha, kA, [](double s, double d) { return s * kA + d * (1 - kA); }},
      {Blend::Negative, kA, [](double s, double d) { return (1 - s) * kA + d * (1 - kA); }},
      {Blend::AddRgb, kTexelAlpha, [](double s, double d) { return s + d; }},
      {Blend::Add, kA, [](double s, double d) { return s * kA + d; }},
      {Blend::Multiply, kTexelAlpha, [](double s, double d) { return s * d; }},
      {Blend::Subtract, kA, [](double s, double d) { return d - s * kA; }},
      {Blend::Shadow, kTexelAlpha, [](double s, double d) { return d * (1 - s); }},
      {Blend::Invert, kA, [](double s, double d) { return s * (1 - d) + d * (1 - s); }}};
  const TexturePtr texture = Texture::create(Image(2, 1, {kTexel, {255, 255, 255, 0}}));
  for (const Row& row : table) {
    SCOPED_TRACE(static_cast<int>(row.blend));
    list.clear(kBehind);
    list.draw(Sprite::upright({}, {2, 1}, {}, {255, 255, 255, 102}),
              {.texture = texture, .blend = row.blend, .targetAlpha = TargetAlpha::LikeColor});
    const auto mix = [&](double s, double d) {
      return static_cast<std::uint8_t>(
          std::lround(255 * std::clamp(row.equation(s / 255, d / 255), 0.0, 1.0)));
    };
    const Image image = picture(2, 1);
    EXPECT_TRUE(
        isNear(image(0, 0),
               {mix(kTexel.r, kBehind.r), mix(kTexel.g, kBehind.g), mix(kTexel.b, kBehind.b),
                mix(row.blend == Blend::Negative ? 255 - row.alpha * 255 : row.alpha * 255, kBehind.a)}));
    EXPECT_EQ(image(1, 0), kBehind);
  }
}

TEST_P(Renderers, KeepOpaqueTargetsOpaque) {
  for (int blend = 1; blend <= static_cast<int>(Blend::Premultiplied); ++blend) {
    list.clear(kBlue);
    list.draw(Sprite::upright({}, {1, 1}, {}, {9, 9, 9, 100}), {.blend = static_cast<Blend>(blend)});
    EXPECT_EQ(picture(1, 1)(0, 0).a, 255) << blend;
  }
}

TEST_P(Renderers, ComposeTransparentLayers) {
  list.draw(Sprite::upright({}, {1, 1}, {}, {255, 0, 0, 128}));
  list.draw(Sprite::upright({}, {1, 1}, {}, {255, 0, 0, 128}));
  EXPECT_TRUE(isNear(renderer->renderImage(list, 1, 1)(0, 0), {255, 0, 0, 192}));
  const RenderTargetPtr layer = RenderTarget::create(1, 1);
  renderer->render(list, layer);
  list.clear(kBlue);
  list.draw(Sprite::upright({}, {1, 1}, {}, {255, 255, 255, 128}),
            {.texture = layer, .blend = Blend::Premultiplied});
  EXPECT_TRUE(isNear(picture(1, 1)(0, 0), {96, 0, 159}));
}

TEST_P(Renderers, TestAndWriteDepth) {
  const auto cover = [&](Color color, float z, bool writes) {
    list.draw(Topology::TriangleList, at({{-1, -1}, {9, -1}, {-1, 9}}, color, z),
              {.depthTest = true, .depthWrite = writes});
  };
  cover(kTransparent, 0.1F, true);
  cover(kWhite, 0.2F, false);
  cover(kRed, 0.5F, true);
  cover(kGreen, 0.5F, true);
  list.clearDepth(1, Rect{1, 0, 1, 1});
  cover(kBlue, 0.6F, true);
  EXPECT_EQ(picture(2, 1), Image(2, 1, {kGreen, kBlue}));
}

TEST_P(Renderers, ClipAtTheNearPlaneAndInterpolateWithPerspective) {
  // A floor one unit below the eye, from behind it into the distance; red grows by 25 a unit.
  const std::array<WorldVertex, 4> floor{{{{-99, -1, -2}, kBlack},
                                          {{99, -1, -2}, kBlack},
                                          {{-99, -1, 8}, {250, 0, 0}},
                                          {{99, -1, 8}, {250, 0, 0}}}};
  list.draw(Topology::TriangleStrip, floor, {.projection = Mat4::perspective(1.5707964F, 1, 1.5F, 100)},
            kBothSides);
  const Image image = picture(32, 32);
  EXPECT_EQ(image(16, 17), kTransparent);
  EXPECT_TRUE(isNear(image(16, 20), {150, 0, 0}, 2));
  EXPECT_TRUE(isNear(image(16, 24), {100, 0, 0}, 2));
  EXPECT_EQ(image(16, 27), kTransparent);
}

TEST_P(Renderers, FogAfterTexturing) {
  const std::array<WorldVertex, 3> triangle{{{{-1, 1, 0.25F}}, {{3, 1, 0.25F}}, {{-1, -3, 0.25F}}}};
  list.draw(Topology::TriangleList, triangle, {.fog = Fog{0, 1, kBlue}},
            {.texture = Texture::create(Image(1, 1, kRed))});
  EXPECT_TRUE(isNear(picture(1, 1)(0, 0), {191, 0, 64}));
}

TEST_P(Renderers, KeepToTheScissorAndTheViewport) {
  list.draw(Sprite::upright({}, {9, 9}), {.scissor = Rect{1, -5, 2, 6}});
  list.clear(kRed, Rect{3, 1, 100, 100});
  EXPECT_EQ(shape(4, 2), ".##. ...#");
  const std::array<WorldVertex, 3> rightHalf{{{{0, 9, 0}}, {{9, 0, 0}}, {{0, -9, 0}}}};
  list.draw(Topology::TriangleList, rightHalf, {}, {.viewport = Rect{1, 1, 4, 1}});
  EXPECT_EQ(shape(6, 3), "...... ...##. ......");
}

TEST_P(Renderers, DrawDiscsRingsAndDots) {
  list.draw(Circle{{2, 2}, 2.1F}, Edge::Crisp);
  EXPECT_EQ(shape(5, 5), "..#.. .###. ##### .###. ..#..");
  list.draw(Circle{{2, 2}, 2.3F, kWhite, 1.5F}, Edge::Crisp);
  EXPECT_EQ(shape(5, 5), ".###. #...# #...# #...# .###.");
  list.draw(Circle{{0.5F, 1.3F}, 0}, Edge::Crisp);
  list.draw(Circle{{1, 0}, -1}, Edge::Crisp);
  EXPECT_EQ(shape(2, 2), ".. #.");

  list.draw(Circle{{49.3F, 50.1F}, 40, kWhite, 30}, Edge::Smooth);
  const Image ring = picture(100, 100);
  double area = 0;
  for (const Color pixel : ring.pixels()) area += pixel.a / 255.0;
  EXPECT_NEAR(area, 3.14159 * (40 * 40 - 30 * 30), 2);
}

TEST_P(Renderers, KeepTargetsAndLetThemSampleThemselves) {
  const RenderTargetPtr target = RenderTarget::create(1, 70);
  list.clear(kRed, Rect{0, 0, 1, 1});
  renderer->render(list, target);
  list.reset();
  list.clear(kGreen, Rect{0, 1, 1, 1});
  list.draw(Sprite::upright({0, 34}, {1, 70}), {.texture = target});
  renderer->render(list, target);
  const Image image = renderer->read(target);
  EXPECT_EQ(renderer->read(target, {-3, 34, 9, 2}), Image(1, 2, {kRed, kGreen}));
  EXPECT_EQ(image(0, 0), kRed);
  EXPECT_EQ(image(0, 68), kTransparent);
}

TEST_P(Renderers, SeeEachPartialDrawAndClearOfATarget) {
  constexpr int kSide = 40;
  const RenderTargetPtr target = RenderTarget::create(kSide, kSide);
  Image expected(kSide, kSide, kTransparent);
  std::minstd_rand random(1);
  const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
  for (int step = 0; step < 120; ++step) {
    const Rect area =
        below(6) == 0 ? expected.bounds() : Rect{below(30), below(30), 1 + below(10), 1 + below(10)};
    const Color color = std::array{kTransparent, kTransparent, kRed, kGreen, kBlue}[below(5)];
    if (color == kTransparent || color == kRed) {
      list.clear(color, area);
    } else {
      const auto point = [](int x, int y) { return Vec2{static_cast<float>(x), static_cast<float>(y)}; };
      list.draw(Sprite::upright(point(area.x, area.y), point(area.width, area.height), {}, color));
    }
    expected.paste(Image(area.width, area.height, color), area.x, area.y);
    renderer->render(list, target);
    list.reset();
    if (below(2) == 0) continue;
    list.draw(Sprite::upright({}, {kSide, kSide}), {.texture = target, .blend = Blend::None});
    ASSERT_EQ(picture(kSide, kSide), expected) << "at step " << step;
  }
}

TEST_P(Renderers, SeeUpdatesToATexture) {
  const auto texture = Texture::create(Image(2, 3, kRed));
  for (int y = 0; y < 3; ++y) {
    texture->update(Image(1, 1, kBlue), y % 2, y);
    list.draw(Sprite::upright({}, {2, 3}), {.texture = texture});
    EXPECT_EQ(picture(2, 3), texture->image());
  }
}

TEST_P(Renderers, DrawATextureThatHasLainIdle) {
  const auto texture = Texture::create(Image(2, 3, kRed));
  for (int round = 0; round < 2; ++round) {
    list.draw(Sprite::upright({}, {2, 3}), {.texture = texture});
    EXPECT_EQ(picture(2, 3), texture->image());
    for (int idle = 0; idle < 300; ++idle) picture(1, 1);
  }
}

TEST_P(Renderers, DoNotKeepTexturesAliveOrMistakeTheirSuccessors) {
  for (const Color color : {kRed, kGreen, kBlue}) {
    std::weak_ptr<Texture> watched;
    {
      const auto texture = Texture::create(Image(1, 1, color));
      watched = texture;
      list.draw(Sprite::upright({}, {1, 1}), {.texture = texture});
    }
    EXPECT_EQ(picture(1, 1)(0, 0), color);
    EXPECT_TRUE(watched.expired());
  }
}

TEST_P(Renderers, ClipWhatIsHugeAndSkipWhatIsNotANumber) {
  const float nan = std::numeric_limits<float>::quiet_NaN();
  list.draw(Topology::TriangleList, at({{-1e9F, 1}, {1e9F, 1}, {0, 1e9F}, {0, 0}, {9, 0}, {nan, 9}}),
            kBothSides);
  list.draw(Topology::LineList, at({{0, 0}, {nan, 0}}));
  list.draw(Circle{{nan, 0}, 5});
  list.draw(Sprite{{}, {nan, 0}, {0, 5}});
  EXPECT_EQ(shape(3, 2), "... ###");
  list.draw(Topology::LineList, at({{-1e9F, 1}, {1e9F, 1}}));
  EXPECT_EQ(shape(3, 3), "... ### ...");
  list.draw(Sprite{{-1e6F, -1e6F}, {2e6F, 0}, {0, 2e6F}});
  EXPECT_EQ(shape(2, 2), "## ##");
}

TEST_P(Renderers, AcceptEmptyTargetsAndTexturesButNoNullTarget) {
  list.draw(Sprite::upright({}, {1, 1}), {.texture = Texture::create({})});
  list.draw(Sprite::upright({}, {1, 1}), {.texture = RenderTarget::create(0, 3)});
  list.draw(Sprite::upright({}, {1, 1}), {.texture = RenderTarget::create(3, 3)});
  EXPECT_TRUE(renderer->renderImage(list, 0, 5).pixels().empty());
  EXPECT_THROW(renderer->render(list, nullptr), std::invalid_argument);
  EXPECT_EQ(shape(1, 1), ".");
}

TEST(GlRenderer, PresentsPartOfAPictureTheRightWayUp) {
  const gl::HeadlessContext context;
  const gl::HeadlessContext::Current current(context);
  // A pbuffer stands in for the window.
  EGLDisplay display = eglGetCurrentDisplay();
  const std::array<EGLint, 7> wanted{
      EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_RED_SIZE, 8, EGL_NONE};
  const std::array<EGLint, 5> size{EGL_WIDTH, 3, EGL_HEIGHT, 3, EGL_NONE};
  EGLConfig config = nullptr;
  EGLint found = 0;
  ASSERT_TRUE(eglChooseConfig(display, wanted.data(), &config, 1, &found) && found == 1);
  EGLSurface window = eglCreatePbufferSurface(display, config, size.data());
  ASSERT_TRUE(eglMakeCurrent(display, window, window, eglGetCurrentContext()));
  glDrawBuffer(GL_BACK);
  glReadBuffer(GL_BACK);

  const auto renderer = makeGlRenderer();
  renderer->present(checker(), {.source = {0, 0, 1, 2}, .destination = {1, 0, 2, 2}, .framebufferHeight = 3});
  Image bottomUp(3, 3);
  glReadPixels(0, 0, 3, 3, GL_RGBA, GL_UNSIGNED_BYTE, bottomUp.pixels().data());
  EXPECT_EQ(bottomUp, Image(3, 3, {kBlack, kBlack, kBlack, kBlack, kBlue, kBlue, kBlack, kRed, kRed}));
  eglDestroySurface(display, window);
}

}  // namespace
}  // namespace tamaya::render
