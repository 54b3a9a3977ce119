#include <gmock/gmock.h>
#include <hwy/targets.h>

#include <tamaya/draw/painter.hpp>
#include <tamaya/draw/particles/system.hpp>

#include <bit>
#include <cmath>
#include <limits>

namespace tamaya::draw {
namespace {

constexpr float kNaN = std::numeric_limits<float>::quiet_NaN();

void run(ParticleSystem& system, int steps) {
  for (int i = 0; i < steps; ++i) {
    system.step();
  }
}

std::vector<Particle> all(const ParticleSystem& system) {
  std::vector<Particle> particles;
  for (std::size_t i = 0; i < system.size(); ++i) {
    particles.push_back(system[i]);
  }
  return particles;
}

/// One particle, some steps on.
Particle fly(const Particle& particle, const Forces& forces, int steps) {
  ParticleSystem system({.capacity = 1});
  system.forces() = forces;
  system.add(particle);
  run(system, steps);
  return system[0];
}

std::uint64_t hashOf(const ParticleSystem& system) {
  std::uint64_t hash = system.size();
  for (const Particle& p : all(system)) {
    for (const float value : {p.position.x, p.position.y, p.velocity.x, p.velocity.y, p.age, p.size}) {
      hash = hash * 1099511628211U + std::bit_cast<std::uint32_t>(value);
    }
  }
  return hash;
}

/// Uses every kind of force and obstacle.
ParticleSystem busySystem(std::uint64_t seed) {
  ParticleSystem system({.capacity = 999, .seed = seed, .trailLength = 3});
  const EmitterId sparks =
      system.addEmitter({.lifetime = 0.2F, .speed = 40, .inheritVelocity = 0.5F, .layers = 2});
  system.addEmitter({.position = {100, 100},
                     .area = Area::disc(30),
                     .rate = 300,
                     .lifetime = {0.5F, 2},
                     .speed = {50, 400},
                     .mass = {0.5F, 2},
                     .damping = {0, 1},
                     .radialAcceleration = {-20, 20},
                     .tangentialAcceleration = 30,
                     .onDeath = {sparks, 2},
                     .onCollision = {sparks, 1}});
  system.forces() = {
      .gravity = {0, 90},
      .wind = {20, 0},
      .drag = 0.3F,
      .attractors =
          {{.position = {150, 50}, .radius = 120, .attenuation = 2, .swirl = 50},
           {.position = {20, 20}, .strength = -80, .directionality = 0.4F, .direction = 1, .layers = 2}},
      .orbits = {{.position = {60, 60}, .radius = 20}, {.position = {140, 140}, .radius = 30, .layers = 1}},
      .obstacles = {Obstacle::plane({0, 190}, {0.2F, -1}),
                    Obstacle::box({150, 90, 5, 40}, {.friction = 0.2F}),
                    Obstacle::circle({40, 130}, 15, {.kills = true}), Obstacle::container({0, 0, 200, 200})}};
  return system;
}

TEST(ParticleDeterminism, EveryVectorWidthGivesTheSameBits) {
  std::vector<std::uint64_t> hashes;
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    ParticleSystem system = busySystem(7);
    run(system, 150);
    EXPECT_GT(system.size(), 300U);
    hashes.push_back(hashOf(system));
  }
  hwy::SetSupportedTargetsForTest(0);
  EXPECT_THAT(hashes, testing::Each(hashes.front()));
}

TEST(ParticleDeterminism, CopiesAndResetsRepeatButOtherSeedsDiffer) {
  ParticleSystem system = busySystem(1);
  run(system, 40);
  ParticleSystem copy = system;
  run(system, 40);
  run(copy, 40);
  EXPECT_EQ(hashOf(copy), hashOf(system));
  copy.reset();
  EXPECT_EQ(copy.size(), 0U);
  run(copy, 80);
  EXPECT_EQ(hashOf(copy), hashOf(system));
  ParticleSystem other = busySystem(2);
  run(other, 80);
  EXPECT_NE(hashOf(other), hashOf(system));
}

TEST(Emission, RatesAddUpOverSteps) {
  for (const float rate : {1.0F, 7.0F, 60.0F, 1234.0F}) {
    ParticleSystem system({.rate = rate, .lifetime = kForever});
    run(system, 180);
    EXPECT_EQ(system.size(), static_cast<std::size_t>(rate) * 3) << rate;
  }
}

TEST(Emission, ARunEndsOrLoopsWithItsBursts) {
  const Emitter once{.rate = 10, .bursts = {{0, 100}, {0.5F, 1000}}, .duration = 1, .lifetime = kForever};
  ParticleSystem system(once);
  run(system, 1);
  EXPECT_EQ(system.size(), 100U);
  EXPECT_TRUE(system.emitting());
  run(system, 200);
  EXPECT_EQ(system.size(), 1110U);
  EXPECT_FALSE(system.emitting());

  system.emitter().loop = true;
  system.reset();
  run(system, 180);
  EXPECT_EQ(system.size(), 3330U);
}

TEST(Emission, ExplosivenessBringsBirthsForward) {
  for (const auto& [explosiveness, steps] : {std::pair{0.5F, 30}, {1.0F, 1}}) {
    ParticleSystem system({.rate = 120, .duration = 1, .explosiveness = explosiveness, .lifetime = kForever});
    run(system, steps);
    EXPECT_EQ(system.size(), 120U);
    run(system, 100);
    EXPECT_EQ(system.size(), 120U);
  }
}

TEST(Emission, AreasHoldTheirParticles) {
  const auto born = [](Area area) {
    ParticleSystem system({.area = area});
    system.emit(2000);
    return all(system);
  };
  int inInnerHalf = 0;
  for (const Particle& p : born(Area::disc(10))) {
    EXPECT_LE(length(p.position), 10.001F);
    inInnerHalf += length(p.position) < 5 ? 1 : 0;
  }
  EXPECT_NEAR(inInnerHalf, 500, 70);
  for (const Particle& p : born(Area::ring(10))) {
    EXPECT_NEAR(length(p.position), 10, 1e-4);
  }
  for (const Particle& p : born(Area::frame(20, 8))) {
    EXPECT_EQ(std::max(std::abs(p.position.x) / 10, std::abs(p.position.y) / 4), 1);
  }
  for (const Particle& p : born(Area::line(10, degrees(90)))) {
    EXPECT_NEAR(p.position.x, 0, 1e-4);
    EXPECT_LE(std::abs(p.position.y), 5.001F);
  }
  float squares = 0;
  for (const Particle& p : born(Area::cloud(3))) {
    squares += p.position.x * p.position.x;
  }
  EXPECT_NEAR(std::sqrt(squares / 2000), 3, 0.2);
}

TEST(Emission, DirectionSpreadAndRanges) {
  ParticleSystem system({.speed = {10, 20}, .direction = 1, .spread = 0.5F, .size = {2, 3}});
  system.emit(300);
  for (const Particle& p : all(system)) {
    EXPECT_NEAR(std::atan2(p.velocity.y, p.velocity.x), 1, 0.2501);
    EXPECT_NEAR(length(p.velocity), 15, 5.001);
    EXPECT_NEAR(p.size, 2.5, 0.5);
  }
  ParticleSystem ring({.area = Area::ring(5), .speed = 5, .spread = 0, .outward = true});
  ring.emit(50);
  for (const Particle& p : all(ring)) {
    EXPECT_LT(length(p.velocity - p.position), 1e-4);
  }
}

TEST(Emission, AMovingEmitterLeavesNoGapsUnlessItIsLocal) {
  ParticleSystem system({.rate = 240});
  system.emitter().position = {100, 0};
  system.step();
  system.emitter().position = {140, 0};
  system.step();
  std::vector<float> xs;
  for (const Particle& p : all(system)) {
    xs.push_back(p.position.x);
  }
  EXPECT_THAT(xs, testing::ElementsAre(100, 100, 100, 100, 110, 120, 130, 140));

  system.emitter().local = true;
  system.emitter().position = {140, 7};
  system.step();
  EXPECT_EQ(system[0].position, (Vec2{100, 7}));
  EXPECT_EQ(system[11].position, (Vec2{140, 7}));
}

TEST(Emission, DeathsAndHitsGiveChildren) {
  ParticleSystem system;
  const EmitterId children = system.addEmitter({.lifetime = kForever});
  const EmitterId parents = system.addEmitter(
      {.lifetime = 1, .speed = 60, .spread = 0, .onDeath = {children, 5}, .onCollision = {children, 2}});
  system.forces().obstacles = {Obstacle::plane({20, 0}, {-1, 0}, {.bounce = 1})};
  system.emit(1, parents);
  run(system, 30);
  EXPECT_EQ(system.size(), 3U);
  run(system, 30);
  ASSERT_EQ(system.size(), 7U);
  EXPECT_NEAR(system[0].position.x, 20, 1e-3);
  EXPECT_NEAR(system[6].position.x, -20, 1.1);
}

TEST(Simulation, ParticlesDieOnTimeAndTheRestKeepTheirOrder) {
  ParticleSystem system;
  for (int i = 0; i < 100; ++i) {
    system.add({.size = static_cast<float>(i), .lifetime = i % 3 == 0 ? 0.5F : 1});
  }
  run(system, 29);
  EXPECT_EQ(system.size(), 100U);
  system.step();
  ASSERT_EQ(system.size(), 66U);
  for (std::size_t i = 0; i < system.size(); ++i) {
    const std::size_t born = i + i / 2 + 1;
    EXPECT_EQ(system[i].size, born);
  }
  run(system, 30);
  EXPECT_TRUE(system.finished());
}

TEST(Simulation, GravityIgnoresMassButWindDoesNot) {
  EXPECT_NEAR(fly({.mass = 9}, {.gravity = {0, 100}}, 60).position.y, 50, 1);
  const Forces breeze{.wind = {10, 0}, .drag = 1};
  EXPECT_NEAR(fly({}, breeze, 60).velocity.x, 10 * (1 - std::exp(-1)), 0.05);
  EXPECT_NEAR(fly({.mass = 2}, breeze, 60).velocity.x, 10 * (1 - std::exp(-0.5)), 0.05);
  EXPECT_NEAR(fly({.velocity = {10, 0}, .damping = 2}, {}, 60).velocity.x, 10 * std::exp(-2), 0.05);
}

TEST(Simulation, RadialIsOutwardAndTangentialClockwise) {
  const Particle p =
      fly({.position = {10, 0}, .radialAcceleration = 60, .tangentialAcceleration = 120}, {}, 1);
  EXPECT_LT(length(p.velocity - Vec2{1, 2}), 1e-5);
}

TEST(Simulation, Attractors) {
  const auto pull = [](const Attractor& attractor, float mass = 1) {
    return fly({.position = {100, 0}, .mass = mass}, {.attractors = {attractor}}, 1).velocity * 60;
  };
  EXPECT_NEAR(pull({}).x, -100, 0.1);
  EXPECT_NEAR(pull({.strength = -100}, 4).x, 25, 0.1);
  EXPECT_NEAR(pull({.radius = 400, .attenuation = 1}).x, -75, 0.1);
  EXPECT_NEAR(pull({.softening = 100}).x, -100 / std::sqrt(2), 0.1);
  EXPECT_NEAR(pull({.swirl = 30}).y, 30, 0.1);
  EXPECT_LT(length(pull({.directionality = 1, .direction = degrees(90)}) - Vec2{0, 100}), 0.01);
  EXPECT_EQ(pull({.radius = 99}), Vec2{});
  EXPECT_EQ(pull({.layers = 2}), Vec2{});
  EXPECT_EQ(pull({.position = {100, 0}, .softening = 0}), Vec2{});
}

TEST(Simulation, AParticleCirclesTheNearestOrbit) {
  ParticleSystem system;
  system.forces().orbits = {{.position = {0, 0}, .radius = 20}, {.position = {1000, 1000}, .radius = 50}};
  system.add({.position = {200, 300}, .orbitSpeed = 2});
  system.add({.position = {800, 700}, .orbitSpeed = 2, .orbitScale = 0.5F});
  run(system, 600);
  EXPECT_LT(length(system[0].position - polar(20, 20)), 0.01);
  EXPECT_LT(length(system[1].position - Vec2{1000, 1000} - polar(25, 20)), 0.01);

  // Within reach, the other orbit draws the centre a fiftieth of the way over.
  system.forces().orbits[1].position = {200, 0};
  system.clear();
  system.add({.orbitSpeed = 2, .orbitScale = 0});
  run(system, 600);
  EXPECT_NEAR(system[0].position.x, 200.0 / 51, 0.01);
}

TEST(Simulation, NothingPassesThroughAnObstacle) {
  const Surface surface{.bounce = 0.5F};
  for (const Obstacle& wall :
       {Obstacle::plane({10, 0}, {-3, 0}, surface), Obstacle::box({10, -5, 1, 10}, surface),
        Obstacle::circle({12, 0}, 2, surface), Obstacle::container({-10, -10, 20, 20}, surface)}) {
    const Particle p = fly({.velocity = {6000, 0}}, {.obstacles = {wall}}, 1);
    EXPECT_NEAR(p.position.x, 10, 1e-3);
    EXPECT_NEAR(p.velocity.x, -3000, 1e-2);
  }
  const Forces beside{.obstacles = {Obstacle::box({10, 1, 1, 10}), Obstacle::circle({12, -3}, 2)}};
  EXPECT_NEAR(fly({.velocity = {6000, 0}}, beside, 1).position.x, 100, 1e-3);
}

TEST(Simulation, ParticlesComeToRestOnABoxAndLeaveItsInside) {
  const Forces table{.gravity = {0, 500},
                     .obstacles = {Obstacle::box({-100, 10, 200, 20}, {.friction = 0.2F})}};
  const Particle resting = fly({.velocity = {30, 0}}, table, 300);
  EXPECT_NEAR(resting.position.y, 10, 0.1);
  EXPECT_NEAR(resting.velocity.x, 0, 0.01);
  EXPECT_NEAR(fly({.position = {0, 13}}, table, 1).position.y, 10, 1e-3);
}

TEST(Control, UpdateKeepsRemaindersAndObeysPauseAndScale) {
  ParticleSystem system({.rate = 60, .lifetime = kForever});
  for (int i = 0; i < 144; ++i) {
    system.update(1.0F / 144);
  }
  EXPECT_EQ(system.size(), 60U);
  system.pause();
  system.update(1);
  system.prewarm(0.5F);
  EXPECT_EQ(system.size(), 90U);
  system.resume();
  system.setTimeScale(2);
  system.update(1);
  EXPECT_EQ(system.size(), 210U);
  system.stop();
  system.update(1);
  EXPECT_EQ(system.size(), 210U);
}

TEST(Control, MisuseIsAnError) {
  ParticleSystem system;
  EXPECT_THROW(system.emit(1), std::out_of_range);
  EXPECT_THROW(static_cast<void>(system[0]), std::out_of_range);
  EXPECT_THROW(system.update(kNaN), std::invalid_argument);
  EXPECT_THROW(system.setTimeScale(-1), std::invalid_argument);
  EXPECT_THROW(ParticleSystem({.capacity = SIZE_MAX}), std::invalid_argument);
  EXPECT_THROW(ParticleSystem({.timeStep = 0}), std::invalid_argument);
  EXPECT_THROW(ParticleSystem({.trailLength = SIZE_MAX}), std::invalid_argument);
  DrawList list;
  EXPECT_THROW(Painter(list).particles(system, {.shape = ParticleShape::Trail}), std::invalid_argument);
}

TEST(Control, AbsurdNumbersStopAtTheCapacity) {
  for (const float bad : {kNaN, kForever, -kForever, 1e38F, 1e-38F, -1.0F, 0.0F}) {
    ParticleSystem system({.position = {bad, 0},
                           .area = Area::disc(bad),
                           .rate = kForever,
                           .bursts = {{bad, SIZE_MAX}},
                           .duration = bad,
                           .loop = true,
                           .explosiveness = bad,
                           .lifetime = bad,
                           .speed = bad,
                           .mass = bad,
                           .depth = bad,
                           .onDeath = {0, SIZE_MAX},
                           .onCollision = {77}},
                          {.capacity = 20, .trailLength = 2});
    system.forces() = {
        {bad, bad}, {}, bad, {{.radius = bad}}, {{.radius = bad}}, {Obstacle::box({0, 0, bad, bad})}};
    system.update(kForever);
    EXPECT_LE(system.size(), 20U);
    DrawList list;
    for (const auto shape :
         {ParticleShape::Point, ParticleShape::Circle, ParticleShape::Sprite, ParticleShape::Trail}) {
      Painter(list).particles(system, {.shape = shape,
                                       .texture = Texture::create(Image(2, 2)),
                                       .frames = {{0, 0, 1, 1}},
                                       .frameCycles = bad,
                                       .order = ParticleOrder::NearestOnTop});
    }
    EXPECT_EQ(list.sprites().size(), std::isnan(bad) ? 0 : system.size());
  }
}

TEST(ParticleDrawing, CurvesRunOverALife) {
  ParticleSystem system;
  system.add({.position = {5, 6}, .color = rgb(200, 100, 0), .size = 10, .age = 1, .lifetime = 4});
  DrawList list;
  Painter(list).particles(system, {.size = {1, 5}, .color = {kWhite, kTransparent}});
  ASSERT_EQ(list.circles().size(), 1U);
  EXPECT_EQ(list.circles()[0].center, (Vec2{4.5F, 5.5F}));
  EXPECT_EQ(list.circles()[0].radius, 10);
  EXPECT_EQ(list.circles()[0].color, rgba(150, 75, 0, 191));
}

TEST(ParticleDrawing, OrdersAndLayers) {
  ParticleSystem system;
  system.add({.size = 2, .depth = 5});
  system.add({.size = 4, .depth = 9, .layers = 2});
  system.add({.size = 6, .depth = 1});
  const auto radii = [&](const ParticleStyle& style) {
    DrawList list;
    Painter(list).particles(system, style);
    std::vector<float> drawn;
    for (const Circle& circle : list.circles()) {
      drawn.push_back(circle.radius);
    }
    return drawn;
  };
  EXPECT_THAT(radii({}), testing::ElementsAre(1, 2, 3));
  EXPECT_THAT(radii({.order = ParticleOrder::OldestOnTop}), testing::ElementsAre(3, 2, 1));
  EXPECT_THAT(radii({.order = ParticleOrder::NearestOnTop}), testing::ElementsAre(2, 1, 3));
  EXPECT_THAT(radii({.layers = 1}), testing::ElementsAre(1, 3));
}

TEST(ParticleDrawing, SpritesAnimateAndFaceTheirVelocity) {
  ParticleSystem system;
  system.add({.velocity = {0, 3}, .size = 16, .age = 0.6F, .lifetime = 1});
  DrawList list;
  Painter(list).particles(system, {.shape = ParticleShape::Sprite,
                                   .texture = Texture::create(Image(16, 4)),
                                   .frames = {{0, 0, 8, 4}, {8, 0, 8, 4}},
                                   .faceVelocity = true});
  ASSERT_EQ(list.sprites().size(), 1U);
  EXPECT_EQ(list.sprites()[0].uv, (UvRect{0.5F, 0, 1, 1}));
  EXPECT_LT(length(list.sprites()[0].across - Vec2{0, 16}), 1e-4);
  EXPECT_LT(length(list.sprites()[0].down - Vec2{-8, 0}), 1e-4);
}

TEST(ParticleDrawing, TrailsFollowTheirOwnParticleWhenOthersDie) {
  ParticleSystem system({.trailLength = 3});
  system.add({.position = {0, 99}, .lifetime = 0.1F});
  system.add({.velocity = {60, 0}});
  run(system, 7);
  ASSERT_EQ(system.size(), 1U);
  for (std::size_t back = 0; back < 3; ++back) {
    EXPECT_LT(length(system.store().trailPoint(0, back) - Vec2{6.0F - back, 0}), 1e-4);
  }
}

}  // namespace
}  // namespace tamaya::draw
