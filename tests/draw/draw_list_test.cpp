#include <gmock/gmock.h>

#include <tamaya/draw/draw_list.hpp>

#include <array>
#include <climits>
#include <numbers>
#include <stdexcept>

namespace tamaya::draw {
namespace {

using testing::ElementsAre;
using Indices = std::vector<std::uint32_t>;

Indices indicesOf(const DrawList& list) { return {list.indices().begin(), list.indices().end()}; }

Indices expand(Topology topology, std::size_t vertexCount) {
  DrawList list;
  list.draw(topology, std::vector<Vertex>(vertexCount));
  return indicesOf(list);
}

void expectNear(Vec4 actual, Vec4 expected) {
  EXPECT_NEAR(actual.x, expected.x, 1e-4);
  EXPECT_NEAR(actual.y, expected.y, 1e-4);
  EXPECT_NEAR(actual.z, expected.z, 1e-4);
  EXPECT_NEAR(actual.w, expected.w, 1e-4);
}

TEST(DrawList, ExpandsEachTopologyAndDropsLeftovers) {
  EXPECT_THAT(expand(Topology::PointList, 2), ElementsAre(0, 1));
  EXPECT_THAT(expand(Topology::LineList, 5), ElementsAre(0, 1, 2, 3));
  EXPECT_THAT(expand(Topology::LineStrip, 3), ElementsAre(0, 1, 1, 2));
  EXPECT_THAT(expand(Topology::TriangleList, 5), ElementsAre(0, 1, 2));
  EXPECT_THAT(expand(Topology::TriangleStrip, 5), ElementsAre(0, 1, 2, 1, 3, 2, 2, 3, 4));
  EXPECT_THAT(expand(Topology::TriangleFan, 4), ElementsAre(0, 1, 2, 0, 2, 3));
  EXPECT_THAT(expand(Topology::TriangleFan, 2), ElementsAre());
  EXPECT_THAT(expand(Topology::LineStrip, 0), ElementsAre());
}

TEST(DrawList, LeavesOutPrimitivesWithAnIndexPastTheEnd) {
  DrawList list;
  const std::array<Vertex, 4> vertices{};
  list.draw(Topology::TriangleList, vertices);
  list.drawIndexed(Topology::TriangleStrip, vertices, Indices{UINT_MAX, 3, 2, 1, 4});
  EXPECT_THAT(indicesOf(list), ElementsAre(0, 1, 2, 7, 5, 6));
}

TEST(DrawList, MergesOnlyNeighboursOfOneKindAndState) {
  DrawList list;
  const std::array<Vertex, 4> quad{};
  list.draw(Topology::TriangleStrip, quad);
  list.draw(Topology::TriangleFan, quad);
  list.draw(Topology::TriangleFan, quad, {.blend = Blend::Add});
  list.draw(Sprite{}, {.blend = Blend::Add});
  list.draw(Sprite{}, {.blend = Blend::Add});
  list.draw(Topology::TriangleFan, quad, {.blend = Blend::Add});
  list.draw(Circle{}, Edge::Crisp);
  list.draw(Circle{}, Edge::Smooth);
  std::vector<std::size_t> counts;
  for (const Command& command : list.commands()) counts.push_back(command.count);
  EXPECT_THAT(counts, ElementsAre(12, 6, 2, 6, 1, 1));
}

TEST(DrawList, MergesObjectsWithDifferentMatrices) {
  DrawList list;
  const std::array<WorldVertex, 3> triangle{};
  list.draw(Topology::TriangleList, triangle, {});
  list.draw(Topology::TriangleList, triangle, {.world = Mat4::translation({1, 2, 3})});
  EXPECT_EQ(list.commands().size(), 1);
  expectNear(list.clipVertices()[3].position, {1, 2, 3, 1});
}

TEST(DrawList, TakesBackUnusedInstances) {
  DrawList list;
  EXPECT_THROW(list.dropLast(1), std::logic_error);
  EXPECT_EQ(list.appendSprites(10).size(), 10);
  list.dropLast(7);
  EXPECT_EQ(list.sprites().size(), 3);
  EXPECT_EQ(list.commands()[0].count, 3);
  EXPECT_THROW(list.dropLast(4), std::logic_error);
  list.dropLast(3);
  EXPECT_TRUE(list.commands().empty());
}

TEST(DrawList, ResetLetsGoOfTextures) {
  DrawList list;
  const TexturePtr texture = Texture::create(Image(1, 1));
  list.draw(Sprite{}, {.texture = texture});
  list.reset();
  EXPECT_EQ(texture.use_count(), 1);
  EXPECT_TRUE(list.sprites().empty());
}

TEST(DrawList, LightsAndFogsEachWorldVertex) {
  DrawList list;
  const std::array<WorldVertex, 2> vertices{
      {{.position = {0, 0, 5}, .normal = {0, 0, -1}}, {.position = {0, 0, 50}, .normal = {0, 0, 1}}}};
  const Lighting lighting{.color = {0.4F, 0, 2}, .ambient = {0.2F, 0.2F, 0.2F}};
  list.draw(Topology::LineList, vertices,
            {.world = Mat4::scaling({3, 3, 3}), .lighting = lighting, .fog = Fog{10, 30}});
  EXPECT_EQ(list.clipVertices()[0].color, (Color{153, 51, 255}));
  EXPECT_EQ(list.clipVertices()[1].color, (Color{51, 51, 51}));
  EXPECT_EQ(list.clipVertices()[0].visibility, 0.75F);
  EXPECT_EQ(list.clipVertices()[1].visibility, 0);
}

TEST(Mat4, IsLeftHandedWithRowVectors) {
  constexpr float kQuarterTurn = std::numbers::pi_v<float> / 2;
  expectNear(Vec3{1, 0, 0} * (Mat4::rotationZ(kQuarterTurn) * Mat4::translation({5, 0, 0})), {5, 1, 0, 1});
  expectNear(Vec3{0, 1, 0} * Mat4::rotationX(kQuarterTurn), {0, 0, 1, 1});
  expectNear(Vec3{0, 0, 1} * Mat4::rotationY(kQuarterTurn), {1, 0, 0, 1});
  expectNear(Vec3{1, 2, 0} * Mat4::lookAt({0, 0, -10}, {}), {1, 2, 10, 1});
  const Mat4 projection = Mat4::perspective(kQuarterTurn, 2, 1, 11);
  expectNear(Vec3{2, 1, 1} * projection, {1, 1, 0, 1});
  expectNear(Vec3{0, 0, 11} * projection, {0, 0, 11, 11});
  expectNear(Vec4{1, 1, 0, 1} * projection.inverse(), {2, 1, 1, 1});
}

TEST(Texture, KnowsWhichRowsChanged) {
  const auto texture = Texture::create(Image(4, 8));
  texture->update(Image(2, 2, kWhite), 3, 1);
  texture->update(Image(1, 5, kWhite), 0, 6);
  EXPECT_EQ(texture->changedSince(0), (Rect{0, 1, 4, 7}));
  EXPECT_EQ(texture->changedSince(1), (Rect{0, 6, 4, 2}));
  EXPECT_TRUE(texture->changedSince(2).empty());
  EXPECT_EQ(texture->image()(3, 2), kWhite);
  EXPECT_EQ(texture->image()(0, 3), kTransparent);
}

TEST(Texture, RefusesImpossibleSizes) {
  EXPECT_THROW(Image(-1, 1), std::invalid_argument);
  EXPECT_THROW(Image(2, 2, std::vector<Color>(3)), std::invalid_argument);
  EXPECT_THROW(RenderTarget::create(1, kMaxImageSide + 1), std::invalid_argument);
}

}  // namespace
}  // namespace tamaya::draw
