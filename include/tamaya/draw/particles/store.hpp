#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <tamaya/draw/particles/particle.hpp>

namespace tamaya::draw {

/// Particles as one dense array per field, oldest first. All memory is taken at construction.
class ParticleStore {
 public:
  enum class Field : std::size_t {
    X,
    Y,
    VelocityX,
    VelocityY,
    Age,
    Lifetime,
    InverseMass,
    Damping,
    OriginX,
    OriginY,
    RadialAcceleration,
    TangentialAcceleration,
    OrbitX,
    OrbitY,
    OrbitRadius,
    OrbitPhase,
    OrbitSpeed,
    OrbitScale,
    Size,
    Rotation,
    Spin,
    Depth,
    Variation,
    Count
  };
  enum class Tag : std::size_t { Color, LayerMask, Emitter, Count };

  /// Which fields any particle has used since the store was last empty. A step reads no others.
  struct Usage {
    bool velocity = false;
    bool damping = false;
    bool acceleration = false;
    bool lifetime = false;
  };

  /// Arrays are aligned and padded to this many values, so that kernels need no remainder loop.
  static constexpr std::size_t kLanes = 16;

  ParticleStore(std::size_t capacity, std::size_t trailLength);

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t capacity() const { return capacity_; }
  [[nodiscard]] std::size_t trailLength() const { return trailLength_; }
  [[nodiscard]] const Usage& usage() const { return usage_; }

  [[nodiscard]] float* operator[](Field field) { return row(index(field)); }
  [[nodiscard]] const float* operator[](Field field) const { return row(index(field)); }
  [[nodiscard]] const std::uint32_t* operator[](Tag tag) const { return tags_[index(tag) * blocks_].values; }

  /// Unchecked, like the arrays.
  [[nodiscard]] Particle get(std::size_t particle) const;
  /// Where a particle was at the `back`th latest record of trails.
  [[nodiscard]] Vec2 trailPoint(std::size_t particle, std::size_t back) const;

  /// False if the store is full.
  bool push(const Particle& particle);
  /// Removes the particles at these rising indices, keeping the order of the rest.
  void remove(std::span<const std::uint32_t> particles);
  void clear();
  /// Moves a particle with its origin, orbit and trail.
  void shift(std::size_t particle, Vec2 offset);
  void recordTrails();
  void markVelocityUsed() { usage_.velocity = true; }

 private:
  template <typename T>
  struct alignas(kLanes * sizeof(T)) Block {
    T values[kLanes];
  };

  template <typename Enum>
  static constexpr std::size_t index(Enum value) {
    return static_cast<std::size_t>(value);
  }
  [[nodiscard]] float* row(std::size_t number) { return fields_[number * blocks_].values; }
  [[nodiscard]] const float* row(std::size_t number) const { return fields_[number * blocks_].values; }
  [[nodiscard]] std::uint32_t* tagRow(std::size_t number) { return tags_[number * blocks_].values; }
  /// The row of x; y is the next.
  [[nodiscard]] static std::size_t trailRow(std::size_t slot) { return index(Field::Count) + 2 * slot; }

  std::size_t capacity_;
  std::size_t trailLength_;
  std::size_t blocks_;
  std::vector<Block<float>> fields_;
  std::vector<Block<std::uint32_t>> tags_;
  std::size_t size_ = 0;
  std::size_t latestTrailSlot_ = 0;
  Usage usage_;
};

}  // namespace tamaya::draw
