#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <tamaya/draw/image_file.hpp>
#include <tamaya/draw/painter.hpp>
#include <tamaya/draw/primitive_batch.hpp>
#include <tamaya/draw/trail.hpp>

#include <cmath>

namespace tamaya::draw {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

/// The x of each primitive's corners, in the order that they are drawn.
std::vector<float> cornersOf(const DrawList& list) {
  std::vector<float> corners;
  for (const std::uint32_t index : list.indices()) {
    corners.push_back(list.vertices()[index].position.x);
  }
  return corners;
}

double areaOf(const DrawList& list) {
  double area = 0;
  for (std::size_t i = 0; i < list.indices().size(); i += 3) {
    const auto corner = [&](std::size_t k) { return list.vertices()[list.indices()[i + k]].position; };
    area += std::abs(cross(corner(1) - corner(0), corner(2) - corner(0))) / 2;
  }
  return area;
}

TEST(Colors, ComeFromChannelsWordsAndText) {
  EXPECT_EQ(rgb(300, 2, -3), (Color{255, 2, 0, 255}));
  EXPECT_EQ(hex(0x102030), rgb(16, 32, 48));
  EXPECT_EQ(argb(0x80102030), rgba(16, 32, 48, 128));
  EXPECT_EQ(hex("#F80"), rgb(255, 136, 0));
  EXPECT_EQ(hex("f801"), rgba(255, 136, 0, 17));
  EXPECT_EQ(hex("#102030"), rgb(16, 32, 48));
  EXPECT_EQ(hex("#10203080"), rgba(16, 32, 48, 128));
  for (const char* bad : {"", "#", "#12345", "#12345g", "-12", "0x1234", " fff"}) {
    EXPECT_THROW(hex(bad), std::invalid_argument) << bad;
  }
  EXPECT_EQ(hsv(60), kYellow);
  EXPECT_EQ(hsv(-120, 0.5F, 0.8F), rgb(102, 102, 204));
}

TEST(Colors, OnlyKeyedBlackIsTransparent) {
  EXPECT_EQ(keyedRgb(0, 0, 0), kTransparent);
  EXPECT_EQ(keyedRgb(0x000000), kTransparent);
  EXPECT_EQ(keyedRgb(1, 1, 1), (Color{1, 1, 1, 255}));
  EXPECT_EQ(rgb(0, 0, 0), kBlack);
}

TEST(Curves, InterpolateAndAreFlatBeyondTheirKeys) {
  const Curve<float> peak = {0, 10, 4};
  EXPECT_THAT((std::array{peak(-1), peak(0.25F), peak(0.75F), peak(2), peak(NAN)}),
              ElementsAre(0, 5, 7, 4, 0));
  const auto step = Curve<float>::keyed({{0.25F, 1}, {0.5F, 3}, {0.5F, 9}});
  EXPECT_THAT((std::array{step(0), step(0.375F), step(0.5F)}), ElementsAre(1, 2, 9));
  EXPECT_THROW(Curve<float>::keyed({}), std::invalid_argument);
  EXPECT_THROW(Curve<float>::keyed({{0.5F, 1}, {0.2F, 1}}), std::invalid_argument);
}

TEST(Trails, KeepTheLatestPointsNewestFirst) {
  Trail trail(3);
  for (int i = 0; i < 20; ++i) {
    trail.add({static_cast<float>(i), 0});
    ASSERT_EQ(trail.points().size(), std::min(i + 1, 3));
    EXPECT_EQ(trail.points().front().x, i);
    EXPECT_EQ(trail.points().back().x, std::max(0, i - 2));
  }
  trail.clear();
  trail.add({5, 5});
  EXPECT_EQ(trail.points().size(), 1U);
}

TEST(Batch, EveryCapacityGivesTheSamePrimitivesWithTheSameWinding) {
  for (int number = 1; number <= 6; ++number) {
    const auto topology = static_cast<Topology>(number);
    std::vector<Vertex> vertices;
    for (int count = 0; count < 30; ++count) {
      DrawList whole;
      whole.draw(topology, vertices);
      for (std::size_t capacity = 4; capacity < 14; ++capacity) {
        DrawList list;
        PrimitiveBatch batch(list, capacity);
        batch.begin(topology);
        batch.addAll(vertices);
        batch.end();
        ASSERT_EQ(cornersOf(list), cornersOf(whole)) << number << ' ' << count << ' ' << capacity;
        ASSERT_LE(list.commands().size(), 1U);
      }
      vertices.push_back({{static_cast<float>(count), 0}});
    }
  }
}

TEST(Batch, RunsNeverJoinAndLeftoversAreDropped) {
  DrawList list;
  PrimitiveBatch batch(list, 7);
  auto add = [&, next = 0](int end) mutable {
    for (; next < end; ++next) {
      batch.add(next, 0);
    }
    batch.end();
  };
  batch.begin(Topology::TriangleList);
  add(5);
  batch.begin(Topology::TriangleStrip);
  add(7);
  batch.beginQuads();
  add(17);
  EXPECT_THAT(cornersOf(list), ElementsAre(0, 1, 2, 7, 8, 9, 7, 9, 10, 11, 12, 13, 11, 13, 14));
  EXPECT_EQ(list.commands().size(), 1U);
}

TEST(Batch, KeepsACurrentColourAndPlacesWorldVertices) {
  DrawList list;
  WorldBatch batch(list);
  batch.setWorld({.world = Mat4::translation({1, 0, 0})});
  batch.setColor(kRed);
  batch.setUv({0.5F, 1});
  batch.begin(Topology::PointList);
  batch.add(1, 2, 3);
  EXPECT_THROW(batch.setWorld({}), std::logic_error);
  batch.end();
  ASSERT_EQ(list.clipVertices().size(), 1U);
  EXPECT_EQ(list.clipVertices()[0].position, (Vec4{2, 2, 3, 1}));
  EXPECT_EQ(list.clipVertices()[0].color, kRed);
  EXPECT_EQ(list.clipVertices()[0].uv, (Vec2{0.5F, 1}));
}

TEST(Batch, MisuseIsAClearError) {
  DrawList list;
  EXPECT_THROW(PrimitiveBatch(list, 3), std::invalid_argument);
  PrimitiveBatch batch(list);
  EXPECT_THAT([&] { batch.add(0, 0); },
              ThrowsMessage<std::logic_error>(HasSubstr("add() was called without begin()")));
  EXPECT_THROW(batch.end(), std::logic_error);
  EXPECT_THROW(batch.begin(static_cast<Topology>(9)), std::invalid_argument);
  batch.begin(Topology::LineList);
  EXPECT_THROW(batch.begin(Topology::LineList), std::logic_error);
  batch.end();
  EXPECT_THROW(batch.addAll({}), std::logic_error);
}

RC_GTEST_PROP(Polygons, TrianglesCoverExactlyTheArea, ()) {
  const auto radii =
      *rc::gen::container<std::vector<int>>(*rc::gen::inRange(3, 60), rc::gen::inRange(1, 200));
  std::vector<Vec2> corners;
  corners.reserve(radii.size());
  for (const int radius : radii) {
    corners.push_back(polar(radius, kTau * corners.size() / radii.size()));
  }
  double area = 0;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    area += cross(corners[i], corners[(i + 1) % corners.size()]) / 2;
  }
  if (*rc::gen::arbitrary<bool>()) {
    std::reverse(corners.begin(), corners.end());
  }
  DrawList list;
  Painter painter(list);
  painter.setEdge(Edge::Crisp);
  painter.polygon(corners, kWhite);
  RC_ASSERT(std::abs(areaOf(list) - area) < 0.1);
}

TEST(Polygons, ACombWithStraightCornersIsFilledOnce) {
  std::vector<Vec2> comb{{400, 10}, {400, 20}, {200, 20}, {0, 20}};
  for (int tooth = 0; tooth < 100; ++tooth) {
    const float x = 4.0F * tooth;
    comb.insert(comb.end(), {{x, 10}, {x, 0}, {x + 2, 0}, {x + 2, 10}});
  }
  DrawList list;
  Painter painter(list);
  painter.setEdge(Edge::Crisp);
  painter.polygon(comb, kWhite);
  EXPECT_NEAR(areaOf(list), 400 * 10 + 100 * 20, 0.01);
}

TEST(Painter, CurvesGetFinerAsTheyAreScaledUp) {
  const auto vertexCount = [](float scale) {
    DrawList list;
    Painter painter(list);
    painter.scale(scale);
    painter.ellipse({}, {20, 10}, kWhite);
    return static_cast<double>(list.vertices().size());
  };
  EXPECT_NEAR(vertexCount(16) / vertexCount(1), 4, 0.2);
}

TEST(Painter, ShapesAndAtlasSpritesShareOneDraw) {
  const TexturePtr atlas = Texture::create(Image(4, 4, kWhite));
  DrawList list;
  Painter painter(list);
  painter.state().atlas = Atlas{atlas, {1, 2}};
  painter.circle({5, 5}, 3, kRed);
  painter.image(atlas);
  painter.line({0, 0}, {9, 9}, {kBlue});
  EXPECT_EQ(list.commands().size(), 1U);
  EXPECT_EQ(list.vertices().front().uv, (Vec2{0.375F, 0.625F}));
}

TEST(Painter, ASpriteBatchIsEditedAndDrawnInPart) {
  SpriteBatch batch(Texture::create(Image(8, 4)));
  for (int i = 0; i < 4; ++i) {
    batch.add({.position = {10.0F * i, 0}});
  }
  batch.set(2, {.position = {1, 1}, .scale = {2, 2}, .source = Box{4, 0, 4, 2}, .pivot = {0, 0}});
  EXPECT_THROW(batch.set(4, {}), std::out_of_range);
  batch.setDrawRange(2, 99);
  DrawList list;
  Painter(list).sprites(batch);
  ASSERT_EQ(list.sprites().size(), 2U);
  EXPECT_EQ(list.sprites()[0].uv, (UvRect{0.5F, 0, 1, 0.5F}));
  EXPECT_EQ(list.sprites()[0].across, (Vec2{8, 0}));
  EXPECT_EQ(list.sprites()[1].origin, (Vec2{25.5F, -2.5F}));
}

TEST(Painter, MeshesHaveBoundsAndCheckedIndices) {
  const Mesh mesh{.vertices = {{{1, 9}}, {{5, -2}}, {{3, 4}}}, .indices = {2, 1, 0, 0, 1, 3}};
  EXPECT_EQ(mesh.bounds().min, (Vec2{1, -2}));
  EXPECT_EQ(mesh.bounds().max, (Vec2{5, 9}));
  EXPECT_EQ((WorldMesh{.vertices = {{{0, 0, 7}}, {{0, 0, 8}}}}.bounds().max.z), 8);
  DrawList list;
  Painter painter(list);
  painter.translate({10.5F, 0});
  painter.mesh(mesh);
  EXPECT_THAT(cornersOf(list), ElementsAre(13, 15, 11));
}

TEST(Painter, MisuseIsAClearError) {
  DrawList list;
  Painter painter(list);
  EXPECT_THROW(painter.image(nullptr), std::invalid_argument);
  EXPECT_THROW(painter.regularPolygon({}, 5, 2, kRed), std::invalid_argument);
  EXPECT_THROW(painter.star({}, 1, 5, INT32_MAX, kRed), std::invalid_argument);
  std::vector<Vec2> saw;
  for (std::size_t i = 0; i <= Painter::kMaxConcaveCorners; ++i) {
    saw.push_back({static_cast<float>(i), i % 2 == 0 ? 0.0F : 5.0F});
  }
  EXPECT_THAT([&] { painter.polygon(saw, kRed); }, ThrowsMessage<std::invalid_argument>(HasSubstr("16384")));
}

TEST(ImageFiles, APngKeepsEveryChannel) {
  const Image image(2, 1, std::vector{rgba(1, 2, 3, 4), rgba(250, 0, 9, 255)});
  const std::string png = encodePng(image);
  EXPECT_EQ(decodeImage(png), image);
  EXPECT_THROW(static_cast<void>(decodeImage(png.substr(0, 45))), std::runtime_error);
  EXPECT_THROW(static_cast<void>(decodeImage("")), std::runtime_error);
  EXPECT_THROW(static_cast<void>(encodePng({})), std::invalid_argument);
}

TEST(ImageFiles, ErrorsNameThePathAndTheCause) {
  EXPECT_THAT([] { return loadImage("no/such.png"); },
              ThrowsMessage<std::runtime_error>(HasSubstr("no/such.png: No such file")));
  EXPECT_THAT([] { savePng(Image(1, 1), "no/such.png"); },
              ThrowsMessage<std::runtime_error>(HasSubstr("no/such.png: No such file")));
  EXPECT_THAT([] { return loadImage(TAMAYA_SOURCE_DIR "/LICENSE"); },
              ThrowsMessage<std::runtime_error>(HasSubstr("LICENSE: it is not a readable")));
}

}  // namespace
}  // namespace tamaya::draw
