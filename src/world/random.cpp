#include "world/random.hpp"

#include <algorithm>
#include <limits>
#include <random>

namespace tamaya::world {

struct Random::Engine : std::mt19937 {
  using std::mt19937::mt19937;
};

Random::Random(std::uint32_t seed) : engine_(std::make_unique<Engine>(seed)) {}
Random::~Random() = default;

std::uint32_t Random::next() {
  ++draws_;
  return static_cast<std::uint32_t>((*engine_)());
}

double Random::between(double a, double b) {
  if (a == b) return a;
  const double low = std::min(a, b);
  return low + (std::max(a, b) - low) * (next() / double{std::numeric_limits<std::uint32_t>::max()});
}

}  // namespace tamaya::world
