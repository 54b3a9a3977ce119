// Rockets that burst into trails, and a fountain that bounces off obstacles.

#include "example.hpp"

using namespace tamaya;

namespace {

ParticleSystem makeFireworks() {
  ParticleSystem fireworks({.seed = 3, .trailLength = 24});
  fireworks.forces().gravity = {0, 60};
  const EmitterId stars = fireworks.addEmitter({.lifetime = {1.2F, 1.8F},
                                                .speed = {30, 150},
                                                .color = {hex(0xFF4060), hex(0xFFC040), hex(0x60A0FF)},
                                                .size = 3,
                                                .damping = 1.6F});
  fireworks.addEmitter({.position = {220, 360},
                        .area = Area::line(260),
                        .rate = 2,
                        .lifetime = {1, 1.3F},
                        .speed = {230, 270},
                        .direction = degrees(-90),
                        .spread = degrees(20),
                        .color = hex(0xFFE0A0),
                        .size = 3,
                        .onDeath = {stars, 140}});
  return fireworks;
}

constexpr Vec2 kBall{500, 240};
constexpr Box kShelf{545, 290, 70, 10};

ParticleSystem makeFountain() {
  ParticleSystem fountain({.position = {440, 355},
                           .rate = 500,
                           .lifetime = {2, 2.8F},
                           .speed = {310, 350},
                           .direction = degrees(-83),
                           .spread = degrees(7),
                           .color = {hex(0x2060FF), hex(0x80F0FF)},
                           .size = {1.5F, 3.5F}});
  fountain.forces() = {.gravity = {0, 300},
                       .obstacles = {Obstacle::circle(kBall, 24, {.bounce = 0.4F}), Obstacle::box(kShelf),
                                     Obstacle::plane({0, 358}, {0, -1}, {.bounce = 0.3F, .friction = 0.1F})}};
  return fountain;
}

}  // namespace

int main(int argc, char** argv) {
  ParticleSystem fireworks = makeFireworks();
  ParticleSystem fountain = makeFountain();
  fireworks.prewarm(3.1F);
  fountain.prewarm(3);
  const Gradient dying = {kWhite, kWhite, fade(kWhite, 0)};

  return runExample(argc, argv, {"Fireworks", 640, 360}, 0, [&](Canvas& canvas, int) {
    fireworks.step();
    fountain.step();

    canvas.clear(hex(0x060612));
    canvas.circle(kBall, 23, hex(0x404858));
    canvas.rectangle(kShelf, hex(0x404858));
    const auto scope = canvas.save();
    canvas.setBlend(Blend::Add);
    canvas.particles(fireworks, {.shape = ParticleShape::Trail, .color = dying});
    canvas.particles(fountain, {.color = dying});
  });
}
