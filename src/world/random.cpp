#include "world/random.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <random>

namespace tamaya::world {

struct Random::Twister : std::mt19937 {};

Random::Random(std::uint32_t seed, Kind kind)
    : twister_(kind == Kind::Twister ? std::make_unique<Twister>() : nullptr) {
  reseed(seed);
}

Random::~Random() = default;

void Random::reseed(std::uint32_t seed) {
  if (twister_) return twister_->seed(seed);
  // ph3sx spreads the seed over the generator's published jump constants.
  state_ = {0x180EC6D33CFD0ABA ^ std::uint64_t{seed}, 0xD5A61266F0C9392C, 0xA9582618E03FC9AA,
            0x39ABDC4529B1661C};
  for (std::size_t word = 1; word < state_.size(); ++word) {
    const std::uint64_t before = state_[word - 1];
    state_[word] ^= (0x76E15D3EFEFDCBBF * before) ^ ((before >> 37) + word);
  }
}

std::uint64_t Random::nextOfXoshiro() {
  ++draws_;
  const auto [a, b, c, d] = state_;
  state_ = {a ^ b ^ d, a ^ b ^ c, a ^ c ^ (b << 17), std::rotl(b ^ d, 45)};
  return std::rotl(b * 5, 7) * 9;
}

std::uint32_t Random::next() {
  if (!twister_) return static_cast<std::uint32_t>(nextOfXoshiro() >> 32);
  ++draws_;
  return static_cast<std::uint32_t>((*twister_)());
}

double Random::between(double a, double b) {
  if (a == b) return a;
  if (!twister_) return a + static_cast<double>(nextOfXoshiro()) * 0x1p-64 * (b - a);
  const double low = std::min(a, b);
  return low + (std::max(a, b) - low) * (next() / double{std::numeric_limits<std::uint32_t>::max()});
}

}  // namespace tamaya::world
