// Particles that circle the nearest of four attractors, on three screens of 240 x 240.

#include <vector>

#include "example.hpp"

using namespace tamaya;

namespace {

constexpr int kScreenSide = 240;
constexpr int kGap = 10;

ParticleSystem makeSwarm() {
  ParticleSystem swarm({.seed = 4});
  swarm.forces().obstacles = {Obstacle::container({0, 0, kScreenSide, kScreenSide})};
  float hue = 20;
  for (const Vec2 position : {Vec2{40, 40}, {50, 180}, {150, 80}, {128, 128}}) {
    swarm.forces().orbits.push_back({.position = position, .radius = 100});
    swarm.addEmitter({.position = position,
                      .bursts = {{.count = 60}},
                      .lifetime = kForever,
                      .color = {hsv(hue, 0.8F), hsv(hue + 30, 0.4F)},
                      .size = {0, 9},
                      .orbitSpeed = {0.3F, 0.9F},
                      .orbitScale = {0.83F, 0.98F}});
    hue += 85;
  }
  return swarm;
}

}  // namespace

int main(int argc, char** argv) {
  ParticleSystem swarm = makeSwarm();
  std::vector<Canvas> screens;

  const WindowOptions options{"Attractors", 3 * kScreenSide + 2 * kGap, kScreenSide};
  return runExample(argc, argv, options, 40, [&](Canvas& canvas, int) {
    while (screens.size() < 3) {
      screens.push_back(canvas.offscreen(kScreenSide, kScreenSide));
    }
    float left = 0;
    // Each screen is cleared, drawn and shown on its own, one step after the last.
    for (Canvas& screen : screens) {
      swarm.step();
      screen.clear(hex(0x18281C));
      for (const Orbit& orbit : swarm.forces().orbits) {
        screen.circle(orbit.position, 6, Stroke{kWhite});
        screen.circle(orbit.position, 0, kWhite);
      }
      screen.particles(swarm);
      canvas.paste(screen, {left, 0});
      left += kScreenSide + kGap;
    }
  });
}
