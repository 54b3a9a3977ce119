// The C++ library, drawing 120 frames of 640 x 480 on the CPU.

#include <tamaya/canvas/canvas.hpp>
#include <tamaya/draw/particles/system.hpp>

#include "measure.hpp"

namespace tamaya::benchmarks {
namespace {

using namespace draw;
using canvas::Canvas;

template <class DrawFrame>
Timing timeFrames(DrawFrame drawFrame) {
  Canvas canvas(640, 480);
  Stopwatch stopwatch;
  for (int frame = 0; frame < 120; ++frame) {
    canvas.clear(kBlack);
    drawFrame(canvas, frame);
    canvas.flush();
    stopwatch.endFrame();
  }
  return stopwatch.read();
}

Vec2 spot(int index, int frame) {
  return {static_cast<float>((index * 37 + frame) % 640), static_cast<float>((index * 91 + frame * 2) % 480)};
}

Timing circles(int size) {
  return timeFrames([size](Canvas& canvas, int frame) {
    for (int i = 0; i < 2000 * size; ++i) canvas.circle(spot(i, frame), 6, kWhite);
  });
}

Timing lines(int size) {
  return timeFrames([size](Canvas& canvas, int frame) {
    for (int i = 0; i < 2000 * size; ++i)
      canvas.line(spot(i, frame), spot(i, frame) + Vec2{30, 12}, Stroke{kWhite});
  });
}

Timing particles(int size) {
  const std::size_t count = std::size_t{20'000} * size;
  ParticleSystem system({.capacity = count});
  system.forces().orbits.push_back({.position = {320, 240}, .radius = 200});
  system.addEmitter({.position = {320, 240}, .bursts = {{.count = count}}, .lifetime = kForever});
  return timeFrames([&](Canvas& canvas, int /*frame*/) {
    system.step();
    canvas.particles(system);
  });
}

Benchmark named(const std::string& name, Timing (*job)(int)) {
  return {"library/" + name, [job](int size) { return measureJob([&] { return job(size); }); }};
}

}  // namespace

std::vector<Benchmark> libraryBenchmarks() {
  return {named("circles", circles), named("lines", lines), named("particles", particles)};
}

}  // namespace tamaya::benchmarks
