#include <tamaya/draw/particles/system.hpp>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <string>
#include <utility>

#include "draw/particles/birth.hpp"
#include "draw/particles/simulation.hpp"

namespace tamaya::draw {
namespace {

using Field = ParticleStore::Field;
using Tag = ParticleStore::Tag;

/// Sums of time steps fall a hair short of whole numbers; this much still counts as whole.
constexpr double kSlack = 1e-3;

const ParticleOptions& checked(const ParticleOptions& options) {
  if (options.capacity > ParticleSystem::kMaxCapacity) {
    throw std::invalid_argument("ParticleSystem: the capacity is over " +
                                std::to_string(ParticleSystem::kMaxCapacity));
  }
  if (options.trailLength >
      ParticleSystem::kMaxTrailPoints / std::max(options.capacity, ParticleStore::kLanes)) {
    throw std::invalid_argument("ParticleSystem: capacity times trail length is over " +
                                std::to_string(ParticleSystem::kMaxTrailPoints));
  }
  if (!(options.timeStep > 0) || std::isinf(options.timeStep)) {
    throw std::invalid_argument("ParticleSystem: the time step must be above zero, and finite");
  }
  return options;
}

float checkedTime(float value, const char* what) {
  if (!(value >= 0)) {
    throw std::invalid_argument(std::string("ParticleSystem: ") + what + " must be zero or more");
  }
  return value;
}

int wholeSteps(double steps) {
  return static_cast<int>(std::min<double>(ParticleSystem::kMaxStepsPerCall, steps + kSlack));
}

/// How many seconds' worth of its rate an emitter has given by this time in its run.
double secondsGiven(const Emitter& emitter, double duration, double time) {
  if (std::isinf(duration) || !(emitter.explosiveness > 0)) {
    return time;
  }
  if (emitter.explosiveness >= 1) {
    return time > 0 ? duration : 0;
  }
  return std::min(time / (1 - static_cast<double>(emitter.explosiveness)), duration);
}

}  // namespace

ParticleSystem::ParticleSystem(const ParticleOptions& options)
    : options_(checked(options)),
      store_(options.capacity, options.trailLength),
      random_(options.seed),
      dead_(options.capacity + ParticleStore::kLanes),
      hit_(options.capacity + ParticleStore::kLanes) {}

ParticleSystem::ParticleSystem(Emitter emitter, const ParticleOptions& options) : ParticleSystem(options) {
  addEmitter(std::move(emitter));
}

EmitterId ParticleSystem::addEmitter(Emitter emitter) {
  sources_.push_back({std::move(emitter)});
  return static_cast<EmitterId>(sources_.size() - 1);
}

void ParticleSystem::checkId(EmitterId id) const {
  if (id >= sources_.size()) {
    throw std::out_of_range("ParticleSystem: there is no emitter " + std::to_string(id));
  }
}

Emitter& ParticleSystem::emitter(EmitterId id) {
  checkId(id);
  return sources_[id].emitter;
}

const Emitter& ParticleSystem::emitter(EmitterId id) const {
  checkId(id);
  return sources_[id].emitter;
}

Particle ParticleSystem::operator[](std::size_t index) const {
  if (index >= size()) {
    throw std::out_of_range("ParticleSystem: there is no particle " + std::to_string(index));
  }
  return store_.get(index);
}

void ParticleSystem::emit(std::size_t count, EmitterId id) {
  const Vec2 position = emitter(id).position;
  followEmitter(id);
  spawn(id, count, {position, position});
}

void ParticleSystem::step() {
  store_.recordTrails();
  for (EmitterId id = 0; id < sources_.size(); ++id) {
    followEmitter(id);
  }
  centreOrbits();
  simulate();
  for (EmitterId id = 0; id < sources_.size(); ++id) {
    runEmitter(id);
  }
}

void ParticleSystem::update(float seconds) {
  checkedTime(seconds, "the time");
  if (paused_ || timeScale_ == 0) {
    return;
  }
  pendingSteps_ += static_cast<double>(seconds) * timeScale_ / options_.timeStep;
  const int steps = wholeSteps(pendingSteps_);
  pendingSteps_ = steps == kMaxStepsPerCall ? 0 : pendingSteps_ - steps;
  for (int i = 0; i < steps; ++i) {
    step();
  }
}

void ParticleSystem::prewarm(float seconds) {
  const int steps = wholeSteps(checkedTime(seconds, "the time") / options_.timeStep);
  for (int i = 0; i < steps; ++i) {
    step();
  }
}

void ParticleSystem::start() {
  for (Source& source : sources_) {
    source.time = 0;
    source.owed = 0;
    source.running = true;
    source.stepped = false;
  }
}

void ParticleSystem::stop() {
  for (Source& source : sources_) {
    source.running = false;
  }
}

void ParticleSystem::reset() {
  store_.clear();
  random_ = Random(options_.seed);
  pendingSteps_ = 0;
  start();
}

void ParticleSystem::setTimeScale(float scale) { timeScale_ = checkedTime(scale, "the time scale"); }

bool ParticleSystem::emitting() const {
  return std::any_of(sources_.begin(), sources_.end(), [](const Source& source) {
    const Emitter& emitter = source.emitter;
    const bool repeats = emitter.loop && std::isfinite(emitter.duration);
    const auto toCome = [&](const Burst& burst) { return repeats || burst.time >= source.time; };
    return source.running &&
           (emitter.rate > 0 || std::any_of(emitter.bursts.begin(), emitter.bursts.end(), toCome));
  });
}

void ParticleSystem::followEmitter(EmitterId id) {
  Source& source = sources_[id];
  const Vec2 offset = source.emitter.position - source.anchor;
  source.anchor = source.emitter.position;
  if (!source.emitter.local || (offset.x == 0 && offset.y == 0)) {
    return;
  }
  const EmitterId* owners = store_[Tag::Emitter];
  for (std::size_t i = 0; i < size(); ++i) {
    if (owners[i] == id) {
      store_.shift(i, offset);
    }
  }
}

void ParticleSystem::centreOrbits() {
  // Orbit centres are not kept up while there is nothing to circle.
  const bool orbiting = !forces_.orbits.empty();
  if (orbiting && !orbiting_) {
    std::copy_n(store_[Field::X], size(), store_[Field::OrbitX]);
    std::copy_n(store_[Field::Y], size(), store_[Field::OrbitY]);
    std::fill_n(store_[Field::OrbitRadius], size(), 0.0F);
  }
  orbiting_ = orbiting;
}

void ParticleSystem::simulate() {
  StepEvents events{dead_.data(), hit_.data()};
  simulateParticles(store_, forces_, options_.timeStep, events);
  const std::span dead(events.dead, events.deadCount);
  emitChildren({events.hit, events.hitCount}, &Emitter::onCollision);
  emitChildren(dead, &Emitter::onDeath);
  store_.remove(dead);
}

void ParticleSystem::emitChildren(std::span<const std::uint32_t> particles, SubEmission Emitter::*event) {
  for (const std::uint32_t index : particles) {
    const EmitterId parent = store_[Tag::Emitter][index];
    if (parent >= sources_.size()) {
      continue;
    }
    const SubEmission children = sources_[parent].emitter.*event;
    if (children.emitter < sources_.size()) {
      const Particle particle = store_.get(index);
      spawn(children.emitter, children.count, {particle.position, particle.position, particle.velocity});
    }
  }
}

void ParticleSystem::runEmitter(EmitterId id) {
  Source& source = sources_[id];
  const Emitter& emitter = source.emitter;
  const Vec2 last = source.stepped ? source.lastPosition : emitter.position;
  const Vec2 velocity = (emitter.position - last) / options_.timeStep;
  source.lastPosition = emitter.position;
  source.stepped = true;

  // A run lasts at least a step, so one step sees at most the end of one and the start of the next.
  const double step = options_.timeStep;
  const double duration = std::max<double>(step, emitter.duration);
  for (double left = step; source.running && left > step * kSlack;) {
    const double begin = std::min(source.time, duration);
    const double end = std::min(begin + left, duration);
    left -= end - begin;
    for (const Burst& burst : emitter.bursts) {
      if (burst.time >= begin && burst.time < end) {
        spawn(id, burst.count, {emitter.position, emitter.position, velocity});
      }
    }
    const double given = secondsGiven(emitter, duration, end) - secondsGiven(emitter, duration, begin);
    if (emitter.rate > 0 && given > 0) {
      source.owed = std::min<double>(source.owed + emitter.rate * given, kMaxCapacity);
      const auto count = static_cast<std::size_t>(source.owed + kSlack);
      source.owed -= static_cast<double>(count);
      const Vec2 from = emitter.local ? emitter.position : last;
      spawn(id, count, {from, emitter.position, velocity, options_.timeStep});
    }
    source.time = end;
    if (end >= duration - step * kSlack) {
      source.time = 0;
      source.running = emitter.loop;
    }
  }
}

void ParticleSystem::spawn(EmitterId id, std::size_t count, const Path& path) {
  const Emitter& emitter = sources_[id].emitter;
  count = std::min(count, store_.capacity() - size());
  for (std::size_t i = 1; i <= count; ++i) {
    const float early = static_cast<float>(count - i) / static_cast<float>(count);
    Particle particle = sampleParticle(emitter, path.to + (path.from - path.to) * early, random_);
    particle.emitter = id;
    particle.age = path.seconds * early;
    particle.position = particle.position + particle.velocity * particle.age;
    particle.velocity = particle.velocity + path.velocity * emitter.inheritVelocity;
    store_.push(particle);
  }
}

}  // namespace tamaya::draw
