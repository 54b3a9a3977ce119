#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <tamaya/tamaya.hpp>

#include <cmath>
#include <functional>
#include <numbers>

#include "support/temporary_folder.hpp"

namespace tamaya {
namespace {

constexpr double kPi = std::numbers::pi;
constexpr Vec2 kMiddle{50, 50};

Image paint(const std::function<void(Canvas&)>& draw, Edge edge = Edge::Smooth) {
  Canvas canvas(100, 100, kBlack);
  canvas.setEdge(edge);
  draw(canvas);
  return canvas.snapshot();
}

/// How many pixels' worth of red there is.
double inkOf(const Image& image) {
  double ink = 0;
  for (const Color pixel : image.pixels()) {
    ink += pixel.r / 255.0;
  }
  return ink;
}

int brightest(const Image& image) {
  int most = 0;
  for (const Color pixel : image.pixels()) {
    most = std::max<int>(most, pixel.r);
  }
  return most;
}

Image block(Rect rect) {
  Image image(100, 100, kBlack);
  image.paste(Image(rect.width, rect.height, kWhite), rect.x, rect.y);
  return image;
}

RC_GTEST_PROP(Batch, EveryBufferSizeDrawsTheSamePixels, ()) {
  const auto topology = static_cast<Topology>(*rc::gen::inRange(1, 7));
  const RenderState state{.blend = Blend::Add, .cull = static_cast<Cull>(*rc::gen::inRange(0, 3))};
  Random random(*rc::gen::arbitrary<std::uint64_t>());
  std::vector<Vertex> vertices(*rc::gen::inRange(0, 40));
  for (Vertex& vertex : vertices) {
    vertex = {{random.between(-4, 36), random.between(-4, 36)}, rgb(random.below(60), random.below(60), 9)};
  }
  Canvas canvas(32, 32, kBlack);
  canvas.list().draw(topology, vertices, state);
  const Image unbroken = canvas.snapshot();

  for (std::size_t capacity = PrimitiveBatch::kMinCapacity; capacity <= vertices.size() + 1; ++capacity) {
    canvas.clear(kBlack);
    PrimitiveBatch batch(canvas.list(), capacity);
    batch.begin(topology, state);
    for (const Vertex& vertex : vertices) {
      batch.add(vertex.position, vertex.color);
    }
    batch.end();
    RC_ASSERT(canvas.snapshot() == unbroken);
  }
}

struct Figure {
  const char* name;
  double area;
  std::function<void(Canvas&, Color)> draw;
};

std::vector<Figure> figures() {
  const auto corner = [](Join join) {
    return [join](Canvas& c, Color k) { c.polyline({{10, 20}, {70, 20}, {70, 80}}, {k, 20, join}); };
  };
  const auto capped = [](Cap cap) {
    return [cap](Canvas& c, Color k) { c.line({30, 20}, {60, 60}, {.paint = k, .width = 20, .cap = cap}); };
  };
  return {
      {"disc", kPi * 900, [](Canvas& c, Color k) { c.circle(kMiddle, 30, k); }},
      {"outline", 2 * kPi * 30 * 6,
       [](Canvas& c, Color k) {
         c.circle(kMiddle, 30, Stroke{k, 6});
       }},
      {"ellipse", kPi * 800,
       [](Canvas& c, Color k) {
         c.ellipse(kMiddle, {40, 20}, k);
       }},
      {"stretched ring", kPi * 300 * 2,
       [](Canvas& c, Color k) {
         c.scale({2, 1});
         c.ring({25, 50}, 10, 20, k);
       }},
      {"sector", 1600 * 2, [](Canvas& c, Color k) { c.sector(kMiddle, 40, 1, 5, k); }},
      {"part of a ring", 1200 * 2, [](Canvas& c, Color k) { c.ring(kMiddle, 20, 40, 5, 1, k); }},
      {"arc", 30 * 3 * 8,
       [](Canvas& c, Color k) {
         c.arc(kMiddle, 30, 0, 3, {k, 8});
       }},
      {"rounded", 4000 - 400 + kPi * 100,
       [](Canvas& c, Color k) {
         c.roundedRectangle({10, 10, 80, 50}, 10, k);
       }},
      {"frame", 240 * 6,
       [](Canvas& c, Color k) {
         c.rectangle({20, 20, 60, 60}, Stroke{k, 6});
       }},
      {"square", 3200,
       [](Canvas& c, Color k) {
         c.regularPolygon({50, 50.4F}, 40, 4, k);
       }},
      {"star", 5 * 45 * 20 * std::sin(kPi / 5), [](Canvas& c, Color k) { c.star(kMiddle, 20, 45, 5, k); }},
      {"mitre", 2400, corner(Join::Miter)},
      {"bevel", 2350, corner(Join::Bevel)},
      {"round join", 2300 + kPi * 25, corner(Join::Round)},
      {"butt", 1000, capped(Cap::Butt)},
      {"square cap", 1400, capped(Cap::Square)},
      {"round cap", 1000 + kPi * 100, capped(Cap::Round)},
      {"dashes", 8 * 6 * 10,
       [](Canvas& c, Color k) {
         c.line({10, 50}, {90, 50}, {.paint = k, .width = 10, .dash = 6, .gap = 4});
       }},
      {"straight spline", 800,
       [](Canvas& c, Color k) {
         c.spline({{10, 50}, {40, 50}, {90, 50}}, {k, 10});
       }},
      {"ribbon", 80 * 30 / 2.0,
       [](Canvas& c, Color k) {
         c.ribbon({{10, 50}, {30, 50}, {30, 50}, {90, 50}}, {.width = {30, 0}, .color = k});
       }},
  };
}

TEST(Shapes, CoverTheirAreaExactlyOnce) {
  for (const Figure& figure : figures()) {
    for (const Edge edge : {Edge::Smooth, Edge::Crisp}) {
      SCOPED_TRACE(std::string(figure.name) + (edge == Edge::Smooth ? ", smooth" : ", crisp"));
      const auto withColor = [&](Color color) {
        return paint([&](Canvas& c) { figure.draw(c, color); }, edge);
      };
      EXPECT_NEAR(inkOf(withColor(kWhite)), figure.area, figure.area * (edge == Edge::Smooth ? 0.008 : 0.02));
      EXPECT_NEAR(brightest(withColor(rgba(255, 255, 255, 100))), 100, 1);
    }
  }
}

TEST(Shapes, WholeCoordinatesMeetPixels) {
  for (const Edge edge : {Edge::Smooth, Edge::Crisp}) {
    EXPECT_EQ(paint([](Canvas& c) { c.rectangle({3, 4, 10, 20}, kWhite); }, edge), block({3, 4, 10, 20}));
    EXPECT_EQ(paint([](Canvas& c) { c.rectangle({3, 4, 1, 1}, kWhite); }, edge), block({3, 4, 1, 1}));
    EXPECT_EQ(paint([](Canvas& c) { c.line({3, 9}, {13, 9}, {kWhite, 2}); }, edge), block({3, 8, 10, 2}));
    EXPECT_EQ(paint([](Canvas& c) { c.circle({7, 9}, 0, kWhite); }, edge), block({7, 9, 1, 1}));
    EXPECT_EQ(paint([](Canvas& c) { c.point({7.9F, 9.1F}, kWhite); }, edge), block({7, 9, 1, 1}));
  }
  EXPECT_EQ(paint([](Canvas& c) { c.line({3, 9}, {13, 9}, {kWhite}); }, Edge::Crisp), block({3, 9, 10, 1}));
}

TEST(Shapes, OnlySmoothEdgesHaveShades) {
  const auto disc = [](Canvas& c) { c.ellipse(kMiddle, {30, 20}, kWhite); };
  const auto shades = [](const Image& image) {
    return std::count_if(image.pixels().begin(), image.pixels().end(),
                         [](Color p) { return p.r % 255 != 0; });
  };
  EXPECT_EQ(shades(paint(disc, Edge::Crisp)), 0);
  EXPECT_GT(shades(paint(disc)), 120);
}

TEST(Shapes, ThinThingsGrowFainter) {
  EXPECT_NEAR(inkOf(paint([](Canvas& c) { c.line({10, 20}, {90, 80}, {kWhite, 0.25F}); })), 25, 1);
  EXPECT_NEAR(inkOf(paint([](Canvas& c) {
                c.polygon({{10, 20}, {90, 80}, {90, 80.5F}, {10, 20.5F}}, kWhite);
              })),
              40, 4);
}

TEST(Shapes, ARibbonFadesAlongItsLength) {
  const Image image = paint([](Canvas& c) { c.ribbon({{0, 50}, {100, 50}}, {.width = 10}); });
  EXPECT_NEAR(image(24, 50).r, 192, 2);
  EXPECT_NEAR(image(74, 50).r, 65, 2);
}

TEST(Paints, GradientsAndPatternsFollowTheTransform) {
  const Image linear = paint([](Canvas& c) {
    c.scale(2);
    c.rectangle({0, 0, 50, 50}, Paint::linear({10, 0}, {40, 0}, {kRed, kGreen, kBlue}));
  });
  EXPECT_EQ(linear(5, 9), kRed);
  EXPECT_GT(linear(50, 9).g, 245);
  EXPECT_EQ(linear(95, 9), kBlue);

  const Image radial = paint([](Canvas& c) {
    c.circle(kMiddle, 45, Paint::radial(kMiddle, 40, {kWhite, kBlack}));
  });
  EXPECT_NEAR(radial(69, 50).r, 131, 3);
  EXPECT_NEAR(radial(50, 30).r, 131, 3);

  const Image tiled = paint([](Canvas& c) {
    c.setFilter(Filter::Nearest);
    c.rectangle(c.bounds(),
                Paint::pattern(Texture::create(Image(2, 1, std::vector{kRed, kBlue})), {0, 0, 10, 10}));
  });
  EXPECT_EQ(tiled(42, 70), kRed);
  EXPECT_EQ(tiled(47, 70), kBlue);
}

TEST(Canvas, ScopesBringBackTransformClipAndTint) {
  const Image image = paint([](Canvas& c) {
    {
      const auto scope = c.save();
      c.translate({20, 10});
      c.rotate(degrees(90));
      c.clip({0, 0, 30, 5});
      c.clip({0, -9, 20, 99});
      c.circle({}, 500, kWhite);
      c.setTint(kRed);
    }
    c.point({1, 1}, kWhite);
  });
  Image expected = block({15, 10, 5, 20});
  expected(1, 1) = kWhite;
  EXPECT_EQ(image, expected);
}

TEST(Canvas, ImagesAreCopiedExactlyAndSurviveAPng) {
  const Image source(2, 2, std::vector{kRed, kGreen, kBlue, rgba(255, 255, 0, 128)});
  Canvas canvas(4, 4);
  canvas.image(Texture::create(source), Vec2{1, 2});
  const testing::TemporaryFolder folder;
  canvas.savePng(folder.path() / "out.png");
  Image expected(4, 4);
  expected.paste(source, 1, 2);
  EXPECT_EQ(loadImage(folder.path() / "out.png"), expected);
}

TEST(Canvas, EachScreenIsClearedAndShownOnItsOwn) {
  Canvas canvas(4, 1, kBlack);
  Canvas screen = canvas.offscreen(1, 1, kRed);
  Canvas stranger(1, 1, kBlue);
  canvas.paste(screen, {0, 0});
  screen.clear(rgba(0, 255, 0, 128));
  canvas.paste(screen, {1, 0});
  canvas.paste(stranger, {2, 0});
  EXPECT_EQ(canvas.snapshot(), Image(4, 1, std::vector{kRed, rgb(0, 128, 0), kBlue, kBlack}));
}

TEST(Canvas, SizesAreChecked) {
  EXPECT_THROW(Canvas(-1, 5), std::invalid_argument);
  EXPECT_THROW(Canvas(5, 1 << 20), std::invalid_argument);
  Canvas empty(0, 0);
  empty.circle({}, 5, kRed);
  EXPECT_TRUE(empty.snapshot().pixels().empty());
  EXPECT_THROW(empty.savePng("never.png"), std::invalid_argument);
}

RC_GTEST_PROP(Canvas, AbsurdNumbersStayInsideTheClip, ()) {
  const auto n = [] {
    return *rc::gen::element(NAN, INFINITY, -INFINITY, 3e38F, -1e20F, 1e9F, 1e-30F, 0.0F, -1.0F, 1.0F, 3.0F,
                             7.0F, 12.0F);
  };
  const auto p = [&] { return Vec2{n(), n()}; };
  Canvas canvas(16, 16, kBlack);
  canvas.clip({0, 0, 16, 15});
  canvas.setEdge(*rc::gen::element(Edge::Smooth, Edge::Crisp));
  if (*rc::gen::arbitrary<bool>()) {
    canvas.scale(p());
    canvas.state().tolerance = n();
  }
  const Stroke stroke{kWhite,
                      n(),
                      *rc::gen::element(Join::Miter, Join::Round),
                      *rc::gen::element(Cap::Butt, Cap::Round),
                      n(),
                      n(),
                      n(),
                      n()};
  const Style style(Paint::linear(p(), p(), {kRed, kBlue}), stroke);
  canvas.point(p(), kWhite);
  canvas.spline({p(), p(), p()}, stroke);
  canvas.arc(p(), n(), n(), n(), stroke);
  canvas.circle(p(), n(), {kWhite, stroke});
  canvas.sector(p(), p(), n(), n(), style);
  canvas.ring(p(), n(), n(), n(), n(), style);
  canvas.roundedRectangle({n(), n(), n(), n()}, n(), style);
  canvas.polygon({p(), p(), p(), p(), p()}, style);
  canvas.ribbon({p(), p(), p()}, {.width = {n(), n()}, .textureLength = n()});
  canvas.sprite(Texture::create(Image(2, 2, kWhite)), {p(), n(), p(), kWhite, Box{n(), n(), n(), n()}, p()});
  RC_ASSERT(canvas.list().vertices().size() < 2'000'000U);
  const Image image = canvas.snapshot();
  RC_ASSERT(std::count(image.row(15).begin(), image.row(15).end(), kBlack) == 16);
}

}  // namespace
}  // namespace tamaya
