#include <tamaya/draw/particles/store.hpp>

#include <algorithm>
#include <bit>

namespace tamaya::draw {
namespace {

template <typename T>
void closeGaps(T* values, std::size_t size, std::span<const std::uint32_t> gaps) {
  T* out = values + gaps.front();
  for (std::size_t i = 0; i < gaps.size(); ++i) {
    const std::size_t end = i + 1 < gaps.size() ? gaps[i + 1] : size;
    out = std::copy(values + gaps[i] + 1, values + end, out);
  }
}

}  // namespace

ParticleStore::ParticleStore(std::size_t capacity, std::size_t trailLength)
    : capacity_(capacity),
      trailLength_(trailLength),
      // An odd count of cache lines keeps one particle's fields out of one cache set.
      blocks_((capacity / kLanes + 1) | 1U),
      fields_(blocks_ * trailRow(trailLength)),
      tags_(blocks_ * index(Tag::Count)) {}

Particle ParticleStore::get(std::size_t particle) const {
  const auto field = [&](Field name) { return (*this)[name][particle]; };
  const auto tag = [&](Tag name) { return (*this)[name][particle]; };
  return {.position = {field(Field::X), field(Field::Y)},
          .velocity = {field(Field::VelocityX), field(Field::VelocityY)},
          .color = std::bit_cast<Color>(tag(Tag::Color)),
          .size = field(Field::Size),
          .mass = 1 / field(Field::InverseMass),
          .age = field(Field::Age),
          .lifetime = field(Field::Lifetime),
          .rotation = field(Field::Rotation),
          .spin = field(Field::Spin),
          .depth = field(Field::Depth),
          .damping = field(Field::Damping),
          .origin = {field(Field::OriginX), field(Field::OriginY)},
          .radialAcceleration = field(Field::RadialAcceleration),
          .tangentialAcceleration = field(Field::TangentialAcceleration),
          .orbitPhase = field(Field::OrbitPhase),
          .orbitSpeed = field(Field::OrbitSpeed),
          .orbitScale = field(Field::OrbitScale),
          .variation = field(Field::Variation),
          .layers = tag(Tag::LayerMask),
          .emitter = tag(Tag::Emitter)};
}

Vec2 ParticleStore::trailPoint(std::size_t particle, std::size_t back) const {
  const std::size_t first = trailRow((latestTrailSlot_ + trailLength_ - back) % trailLength_);
  return {row(first)[particle], row(first + 1)[particle]};
}

bool ParticleStore::push(const Particle& particle) {
  if (size_ == capacity_) {
    return false;
  }
  const auto set = [&](Field name, float value) { (*this)[name][size_] = value; };
  constexpr float kLeastMass = 1e-6F;
  set(Field::X, particle.position.x);
  set(Field::Y, particle.position.y);
  set(Field::VelocityX, particle.velocity.x);
  set(Field::VelocityY, particle.velocity.y);
  set(Field::Age, particle.age);
  set(Field::Lifetime, particle.lifetime);
  set(Field::InverseMass, 1 / std::max(kLeastMass, particle.mass));
  set(Field::Damping, std::max(0.0F, particle.damping));
  set(Field::OriginX, particle.origin.x);
  set(Field::OriginY, particle.origin.y);
  set(Field::RadialAcceleration, particle.radialAcceleration);
  set(Field::TangentialAcceleration, particle.tangentialAcceleration);
  set(Field::OrbitX, particle.position.x);
  set(Field::OrbitY, particle.position.y);
  set(Field::OrbitRadius, 0);
  set(Field::OrbitPhase, particle.orbitPhase);
  set(Field::OrbitSpeed, particle.orbitSpeed);
  set(Field::OrbitScale, particle.orbitScale);
  set(Field::Size, particle.size);
  set(Field::Rotation, particle.rotation);
  set(Field::Spin, particle.spin);
  set(Field::Depth, particle.depth);
  set(Field::Variation, particle.variation);
  for (std::size_t slot = 0; slot < trailLength_; ++slot) {
    row(trailRow(slot))[size_] = particle.position.x;
    row(trailRow(slot) + 1)[size_] = particle.position.y;
  }
  tagRow(index(Tag::Color))[size_] = std::bit_cast<std::uint32_t>(particle.color);
  tagRow(index(Tag::LayerMask))[size_] = particle.layers;
  tagRow(index(Tag::Emitter))[size_] = particle.emitter;

  usage_.velocity |= particle.velocity.x != 0 || particle.velocity.y != 0;
  usage_.damping |= particle.damping > 0;
  usage_.acceleration |= particle.radialAcceleration != 0 || particle.tangentialAcceleration != 0;
  usage_.lifetime |= particle.lifetime != kForever;
  ++size_;
  return true;
}

void ParticleStore::remove(std::span<const std::uint32_t> particles) {
  if (particles.empty()) {
    return;
  }
  if (particles.size() == size_) {
    clear();
    return;
  }
  for (std::size_t number = 0; number < trailRow(trailLength_); ++number) {
    closeGaps(row(number), size_, particles);
  }
  for (std::size_t number = 0; number < index(Tag::Count); ++number) {
    closeGaps(tagRow(number), size_, particles);
  }
  size_ -= particles.size();
}

void ParticleStore::clear() {
  size_ = 0;
  usage_ = {};
}

void ParticleStore::shift(std::size_t particle, Vec2 offset) {
  const auto move = [&](std::size_t rowOfX) {
    row(rowOfX)[particle] += offset.x;
    row(rowOfX + 1)[particle] += offset.y;
  };
  move(index(Field::X));
  move(index(Field::OriginX));
  move(index(Field::OrbitX));
  for (std::size_t slot = 0; slot < trailLength_; ++slot) {
    move(trailRow(slot));
  }
}

void ParticleStore::recordTrails() {
  if (trailLength_ == 0) {
    return;
  }
  latestTrailSlot_ = (latestTrailSlot_ + 1) % trailLength_;
  std::copy_n((*this)[Field::X], size_, row(trailRow(latestTrailSlot_)));
  std::copy_n((*this)[Field::Y], size_, row(trailRow(latestTrailSlot_) + 1));
}

}  // namespace tamaya::draw
