// Two ways to draw a trail: one long triangle strip, and a ribbon that tapers and fades.

#include "example.hpp"

using namespace tamaya;

namespace {

/// The buffer holds only 16 vertices, but the strip carries on across every flush.
void drawStrip(Canvas& canvas, std::span<const Vec2> points) {
  PrimitiveBatch batch(canvas.list(), 16);
  batch.begin(Topology::TriangleStrip, {.cull = Cull::None});
  for (std::size_t i = 1; i < points.size(); ++i) {
    const Vec2 step = points[i] - points[i - 1];
    const Vec2 side = perpendicular(step) * (5 / length(step));
    batch.add(points[i] + side, hex(0x00E0FF));
    batch.add(points[i] - side, hex(0x003070));
  }
  batch.end();
}

}  // namespace

int main(int argc, char** argv) {
  Trail wall(400);
  Trail comet(130);
  const RibbonStyle flame{.width = {34, 20, 0}, .color = {kWhite, kYellow, kRed, fade(kMagenta, 0)}};

  return runExample(argc, argv, {"Ribbon", 640, 360}, 300, [&](Canvas& canvas, int frame) {
    const float time = frame / 60.0F;
    wall.add(canvas.center() + Vec2{280 * std::cos(time * 0.9F), 150 * std::sin(time * 2.1F)});
    comet.add(canvas.center() + Vec2{220 * std::sin(time * 1.9F), 110 * std::cos(time * 3.1F)});

    canvas.clear(hex(0x080814));
    drawStrip(canvas, wall.points());
    canvas.ribbon(comet.points(), flame);
    canvas.circle(comet.points().front(), 17, kWhite);
  });
}
