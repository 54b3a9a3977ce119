#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <span>
#include <vector>

#include <tamaya/draw/particles/emitter.hpp>
#include <tamaya/draw/particles/forces.hpp>
#include <tamaya/draw/particles/store.hpp>

namespace tamaya::draw {

struct ParticleOptions {
  std::size_t capacity = 10'000;  ///< Births beyond it are skipped.
  std::uint64_t seed = 0;
  float timeStep = 1.0F / 60;
  std::size_t trailLength = 0;  ///< How many past positions, one a step, each particle keeps.
};

/// Emits and moves particles; Painter::particles draws them.
///
/// It is a value: a copy runs on exactly as the original does. The same options and calls give the
/// same particles on every machine. Stepping allocates nothing.
class ParticleSystem {
 public:
  static constexpr std::size_t kMaxCapacity = std::size_t{1} << 24U;
  static constexpr std::size_t kMaxTrailPoints = std::size_t{1} << 27U;
  static constexpr int kMaxStepsPerCall = 3600;

  /// Throws std::invalid_argument if an option is past its limit.
  explicit ParticleSystem(const ParticleOptions& options = {});
  explicit ParticleSystem(Emitter emitter, const ParticleOptions& options = {});

  /// Adds an emitter, and starts it.
  EmitterId addEmitter(Emitter emitter);
  /// The reference stays valid. Throws std::out_of_range for an unknown id.
  [[nodiscard]] Emitter& emitter(EmitterId id = 0);
  [[nodiscard]] const Emitter& emitter(EmitterId id = 0) const;
  [[nodiscard]] std::size_t emitterCount() const { return sources_.size(); }
  [[nodiscard]] Forces& forces() { return forces_; }
  [[nodiscard]] const Forces& forces() const { return forces_; }

  /// Gives `count` particles now, whether or not the emitter is running.
  void emit(std::size_t count, EmitterId id = 0);
  /// Adds one ready-made particle. False if the system is full.
  bool add(const Particle& particle) { return store_.push(particle); }

  /// Advances by one time step, paused or not.
  void step();
  /// Runs the steps that fit into `seconds`, and keeps the remainder for the next call. Time past
  /// kMaxStepsPerCall is dropped. Throws std::invalid_argument for a negative time or NaN.
  void update(float seconds);
  /// Runs ahead, ignoring pause and time scale, so that an effect is in full flow when first seen.
  void prewarm(float seconds);

  /// Starts every emitter's run from its beginning.
  void start();
  /// Stops emitting; the living particles go on.
  void stop();
  /// Makes update() do nothing.
  void pause() { paused_ = true; }
  void resume() { paused_ = false; }
  /// Removes all particles, goes back to the seed, and starts again.
  void reset();
  /// Removes all particles.
  void clear() { store_.clear(); }
  void setTimeScale(float scale);

  [[nodiscard]] bool paused() const { return paused_; }
  /// Whether any emitter has more to give by itself.
  [[nodiscard]] bool emitting() const;
  [[nodiscard]] bool finished() const { return size() == 0 && !emitting(); }
  [[nodiscard]] std::size_t size() const { return store_.size(); }
  [[nodiscard]] const ParticleOptions& options() const { return options_; }
  /// Oldest first. Throws std::out_of_range past the end.
  [[nodiscard]] Particle operator[](std::size_t index) const;
  [[nodiscard]] const ParticleStore& store() const { return store_; }

 private:
  struct Source {
    Emitter emitter;
    Vec2 lastPosition{};  // At the end of the last step.
    Vec2 anchor{};        // What its local particles have been moved to.
    double time = 0;      // Into the present run.
    double owed = 0;      // The fraction of a particle that the rate has built up.
    bool running = true;
    bool stepped = false;  // Until then, setting a position is no movement.
  };

  /// Births are spread evenly over a path, which took `seconds` and ends now.
  struct Path {
    Vec2 from;
    Vec2 to;
    Vec2 velocity{};
    float seconds = 0;
  };

  void checkId(EmitterId id) const;
  void followEmitter(EmitterId id);
  void centreOrbits();
  void simulate();
  void emitChildren(std::span<const std::uint32_t> particles, SubEmission Emitter::*event);
  void runEmitter(EmitterId id);
  void spawn(EmitterId id, std::size_t count, const Path& path);

  ParticleOptions options_;
  ParticleStore store_;
  Random random_;
  std::deque<Source> sources_;
  Forces forces_;
  std::vector<std::uint32_t> dead_;
  std::vector<std::uint32_t> hit_;
  double pendingSteps_ = 0;
  float timeScale_ = 1;
  bool paused_ = false;
  bool orbiting_ = false;
};

}  // namespace tamaya::draw
