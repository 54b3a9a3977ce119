#pragma once

#include <cstdint>
#include <memory>

namespace tamaya::world {

// Danmakufu's generator: the 32-bit Mersenne Twister.
class Random {
 public:
  explicit Random(std::uint32_t seed);
  Random(const Random&) = delete;
  Random& operator=(const Random&) = delete;
  ~Random();

  std::uint32_t next();
  std::int64_t draws() const { return draws_; }
  // Both ends can occur, in either order. Equal ends use no draw.
  double between(double a, double b);

 private:
  struct Engine;
  std::unique_ptr<Engine> engine_;
  std::int64_t draws_ = 0;
};

}  // namespace tamaya::world
