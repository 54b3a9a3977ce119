// A picture in a PNG, with no window and no GPU.

#include <tamaya/tamaya.hpp>

int main() {
  using namespace tamaya;
  Canvas canvas(320, 200, hex("#101830"));
  canvas.circle({110, 100}, 70, kOrange);
  canvas.star({210, 100}, 32, 75, 5, {fade(kCyan, 0.8F), Stroke{kWhite, 3}});
  canvas.savePng("hello.png");
}
