#pragma once

#include <array>
#include <cstdint>
#include <memory>

namespace tamaya::world {

// Danmakufu's generators: the 32-bit Mersenne Twister, and ph3sx's xoshiro256**.
class Random {
 public:
  enum class Kind : std::uint8_t { Twister, Xoshiro };

  explicit Random(std::uint32_t seed, Kind kind = Kind::Twister);
  Random(const Random&) = delete;
  Random& operator=(const Random&) = delete;
  ~Random();

  // Starts anew, as if it had been made with this seed.
  void reseed(std::uint32_t seed);
  std::uint32_t next();
  std::int64_t draws() const { return draws_; }
  // Both ends can occur, in either order. Equal ends use no draw.
  double between(double a, double b);

 private:
  struct Twister;

  std::uint64_t nextOfXoshiro();

  // Null for xoshiro.
  std::unique_ptr<Twister> twister_;
  std::array<std::uint64_t, 4> state_{};
  std::int64_t draws_ = 0;
};

}  // namespace tamaya::world
