#pragma once

#include <cstdint>
#include <random>

namespace tamaya::stock_art {

// The same numbers with every standard library, which the standard distributions do not promise.
class Random {
 public:
  explicit Random(std::uint32_t seed) : engine_(seed) {}

  double between(double low, double high) {
    return low + (high - low) * static_cast<double>(engine_()) / std::mt19937::max();
  }

 private:
  std::mt19937 engine_;
};

}  // namespace tamaya::stock_art
