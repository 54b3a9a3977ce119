// A sun, two ships and 500 stars, vertex by vertex through a PrimitiveBatch.

#include "example.hpp"

using namespace tamaya;

namespace {

void drawSun(PrimitiveBatch& batch, Vec2 center) {
  batch.begin(Topology::LineList);
  for (int ray = 0; ray < 4; ++ray) {
    const Vec2 reach = polar(30, degrees(45) * ray);
    const Color color = ray % 2 == 0 ? kWhite : kGray;
    batch.add(center - reach, color);
    batch.add(center + reach, color);
  }
  batch.end();
}

void drawShip(PrimitiveBatch& batch, Vec2 center) {
  batch.begin(Topology::LineStrip);
  for (const Vec2 corner : {Vec2{0, -15}, {-10, 15}, {0, 10}, {10, 15}, {0, -15}}) {
    batch.add(center + corner, kWhite);
  }
  batch.end();
}

void drawStars(PrimitiveBatch& batch, int width, int height) {
  Random random(1);
  batch.begin(Topology::PointList);
  for (int star = 0; star < 500; ++star) {
    const int x = random.below(width);
    const int y = random.below(height);
    const int gray = 56 + random.below(199);
    const int side = star % 5 == 0 ? 2 : 1;
    batch.setColor(rgb(gray, gray, gray));
    for (int down = 0; down < side; ++down) {
      for (int across = 0; across < side; ++across) {
        batch.add(x + across, y + down);
      }
    }
  }
  batch.end();
}

}  // namespace

int main(int argc, char** argv) {
  return runExample(argc, argv, {"Star field", 853, 480}, 0, [](Canvas& canvas, int) {
    canvas.clear(kBlack);
    PrimitiveBatch batch(canvas.list());
    drawSun(batch, {426, 240});
    drawShip(batch, {100, 240});
    drawShip(batch, {753, 240});
    drawStars(batch, canvas.width(), canvas.height());
  });
}
