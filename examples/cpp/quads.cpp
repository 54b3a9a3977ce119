// Textured fans under the three cull modes: none, clockwise and counter-clockwise, from the left.
// The top row is in world space, and the bottom row already on the screen. Both quads wind
// clockwise, so the middle column is empty.

#include <array>

#include "example.hpp"

using namespace tamaya;

namespace {

constexpr int kCell = 288;
constexpr int kMargin = 16;

/// A chequer that grows redder to the right and greener downward.
TexturePtr makeChequer() {
  Image image(256, 256);
  for (int y = 0; y < 256; ++y) {
    for (int x = 0; x < 256; ++x) {
      image(x, y) = rgb(x / 32 * 36, y / 32 * 36, (x / 32 + y / 32) % 2 == 0 ? 255 : 110);
    }
  }
  return Texture::create(std::move(image));
}

void drawWorldQuad(DrawList& list, int left, RenderState state) {
  const std::array<WorldVertex, 4> quad{{{{0, 0, 0}, kWhite, {0, 1}},
                                         {{0, 256, 0}, kWhite, {0, 0}},
                                         {{256, 256, 0}, kWhite, {1, 0}},
                                         {{256, 0, 0}, kWhite, {1, 1}}}};
  const WorldState world{.world = Mat4::translation({-128, -128, 0}) * Mat4::rotationY(degrees(35)),
                         .view = Mat4::lookAt({0, 0, -400}, {0, 0, 0}),
                         .projection = Mat4::perspective(degrees(45), 1, 1, 1000)};
  state.viewport = Rect{left, 0, kCell, kCell};
  list.draw(Topology::TriangleFan, quad, world, state);
}

void drawScreenQuad(DrawList& list, int left, const RenderState& state) {
  // Corners on halves put each texel on one pixel.
  const Vec2 corner{left + kMargin - 0.5F, kCell + kMargin - 0.5F};
  const std::array<Vertex, 4> quad{{{corner, kWhite, {0, 0}},
                                    {corner + Vec2{256, 0}, kWhite, {1, 0}},
                                    {corner + Vec2{256, 256}, kWhite, {1, 1}},
                                    {corner + Vec2{0, 256}, kWhite, {0, 1}}}};
  list.draw(Topology::TriangleFan, quad, state);
}

}  // namespace

int main(int argc, char** argv) {
  const TexturePtr chequer = makeChequer();
  return runExample(argc, argv, {"Quads", 3 * kCell, 2 * kCell}, 0, [&](Canvas& canvas, int) {
    canvas.clear(hex(0x202028));
    int left = 0;
    for (const Cull cull : {Cull::None, Cull::Clockwise, Cull::CounterClockwise}) {
      const RenderState state{.texture = chequer, .wrap = Wrap::Clamp, .cull = cull};
      drawWorldQuad(canvas.list(), left, state);
      drawScreenQuad(canvas.list(), left, state);
      left += kCell;
    }
  });
}
