// One step of a million particles on one core, against the same model as a plain loop over structs.

#include <benchmark/benchmark.h>

#include <tamaya/draw/painter.hpp>
#include <tamaya/draw/particles/system.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

namespace {

using namespace tamaya::draw;

constexpr std::size_t kParticles = 1'000'000;
constexpr float kStep = 1.0F / 60;

ParticleSystem roundFourAttractors(bool orbits) {
  ParticleSystem system({.capacity = kParticles, .seed = 1});
  for (const Vec2 position : {Vec2{40, 40}, {50, 180}, {150, 80}, {128, 128}}) {
    if (orbits) {
      system.forces().orbits.push_back({.position = position});
    } else {
      system.forces().attractors.push_back({.position = position, .swirl = 20});
    }
    system.emit(kParticles / 4, system.addEmitter({.position = position,
                                                   .area = Area::disc(100),
                                                   .lifetime = kForever,
                                                   .orbitSpeed = {0.1F, 0.3F},
                                                   .orbitScale = {0.83F, 0.98F}}));
  }
  return system;
}

/// Each struct holds only what its model needs.
struct PlainOrbiter {
  Vec2 position;
  Vec2 centre;
  float radius;
  float phase;
  float speed;
  float scale;
  float age;

  static PlainOrbiter from(const Particle& p) {
    return {p.position, p.position, 0, p.orbitPhase, p.orbitSpeed, p.orbitScale, 0};
  }

  void step(const Forces& forces) {
    float best = kForever;
    Vec2 pull;
    Vec2 home;
    float homeRadius = 0;
    for (const Orbit& orbit : forces.orbits) {
      const Vec2 offset = orbit.position - position;
      const Vec2 own{std::abs(offset.x) < orbit.reach ? offset.x * orbit.pull : 0,
                     std::abs(offset.y) < orbit.reach ? offset.y * orbit.pull : 0};
      pull = pull + own;
      const float score = length(offset) - orbit.radius / 2;
      if (score < best) {
        best = score;
        home = orbit.position - own;
        homeRadius = orbit.radius;
      }
    }
    phase += speed * kStep;
    centre = mix(centre, home + pull, speed * kStep);
    position = centre + polar(radius * scale, phase);
    radius = mix(radius, homeRadius, 0.1F);
    age += kStep;
  }
};

struct PlainBody {
  Vec2 position;
  Vec2 velocity;
  float inverseMass;
  float age;

  static PlainBody from(const Particle& p) { return {p.position, p.velocity, 1 / p.mass, 0}; }

  void step(const Forces& forces) {
    Vec2 force;
    for (const Attractor& attractor : forces.attractors) {
      const Vec2 offset = attractor.position - position;
      const float square = dot(offset, offset);
      if (square < attractor.radius * attractor.radius) {
        const Vec2 inward = offset / std::sqrt(square + attractor.softening * attractor.softening);
        force = force + inward * attractor.strength - perpendicular(inward) * attractor.swirl;
      }
    }
    velocity = velocity + force * (inverseMass * kStep);
    position = position + velocity * kStep;
    age += kStep;
  }
};

void timeSteps(benchmark::State& state, ParticleSystem system) {
  for ([[maybe_unused]] auto iteration : state) {
    system.step();
  }
}

template <typename Plain>
void timePlainSteps(benchmark::State& state, const ParticleSystem& system) {
  std::vector<Plain> particles;
  for (std::size_t i = 0; i < system.size(); ++i) {
    particles.push_back(Plain::from(system[i]));
  }
  for ([[maybe_unused]] auto iteration : state) {
    for (Plain& particle : particles) {
      particle.step(system.forces());
    }
    benchmark::DoNotOptimize(particles.data());
  }
}

void orbits(benchmark::State& state) { timeSteps(state, roundFourAttractors(true)); }
void orbitsPlain(benchmark::State& state) { timePlainSteps<PlainOrbiter>(state, roundFourAttractors(true)); }
void attractors(benchmark::State& state) { timeSteps(state, roundFourAttractors(false)); }
void attractorsPlain(benchmark::State& state) {
  timePlainSteps<PlainBody>(state, roundFourAttractors(false));
}

/// With gravity, drag, a floor, and about 8,000 births and deaths in each step.
void fountain(benchmark::State& state) {
  ParticleSystem system({.rate = kParticles / 2.0F, .lifetime = {1.5F, 2.5F}, .speed = {50, 300}},
                        {.capacity = kParticles});
  system.forces() = {.gravity = {0, 200}, .drag = 0.2F, .obstacles = {Obstacle::plane({0, 200}, {0, -1})}};
  system.prewarm(2.5F);
  timeSteps(state, std::move(system));
}

void recordAsCircles(benchmark::State& state) {
  const ParticleSystem system = roundFourAttractors(true);
  DrawList list;
  Painter painter(list);
  for ([[maybe_unused]] auto iteration : state) {
    list.reset();
    painter.particles(system);
  }
}

BENCHMARK(orbits)->Unit(benchmark::kMillisecond);
BENCHMARK(orbitsPlain)->Unit(benchmark::kMillisecond);
BENCHMARK(attractors)->Unit(benchmark::kMillisecond);
BENCHMARK(attractorsPlain)->Unit(benchmark::kMillisecond);
BENCHMARK(fountain)->Unit(benchmark::kMillisecond);
BENCHMARK(recordAsCircles)->Unit(benchmark::kMillisecond);

}  // namespace
