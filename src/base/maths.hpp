#pragma once

// The simulation's maths. C libraries differ in the last digit and replays must not, so everything here
// is built from operations that IEEE 754 rounds exactly.

#include <array>
#include <cstdint>
#include <limits>
#include <numbers>

namespace tamaya {

// The order of operations is Danmakufu's, and scripts see it: cosDegrees(90) is not quite 0.
constexpr double toRadians(double degrees) { return degrees * std::numbers::pi / 180; }
constexpr double toDegrees(double radians) { return radians * 180 / std::numbers::pi; }

struct Direction {
  double x = 1;
  double y = 0;
};

// The cosine and the sine together.
Direction direction(double degrees);

double sinDegrees(double degrees);
double cosDegrees(double degrees);
double tanDegrees(double degrees);
double asinDegrees(double sine);
double acosDegrees(double cosine);
double atanDegrees(double tangent);
double atan2Degrees(double y, double x);

double power(double base, double exponent);
double naturalLog(double x);
double commonLog(double x);
double binaryLog(double x);
// e to the power of x.
double naturalPower(double x);
double cubeRoot(double x);
double errorFunction(double x);
double gammaFunction(double x);

// Towards zero. NaN and what does not fit give the least value, as on x86.
template <class Integer = int>
constexpr Integer truncated(double x) {
  constexpr Integer least = std::numeric_limits<Integer>::min();
  return x > static_cast<double>(least) && x < -static_cast<double>(least) ? static_cast<Integer>(x) : least;
}

// Rounded to a 24-bit mantissa, as 0.12m has the processor round the result of every + - * and /.
constexpr double single(double x) { return static_cast<float>(x); }

// The pieces of sine and cosine, for vector code to share.
namespace series {

// Adding and then subtracting this rounds to a whole number, whose low bits the sum holds.
inline constexpr double kRounder = 0x1.8p52;
// Beyond this many degrees, whole turns are taken off first.
inline constexpr double kLargestAngle = 5e7;
// Pi / 2 in parts. The first two have 33 bits, so that their multiples are exact.
inline constexpr std::array<double, 3> kQuarterTurn = {0x1.921fb544p0, 0x1.0b4611a6p-34,
                                                       0x1.3198a2e037073p-69};
// Taylor's terms for (sin r - r) / r^3 and (cos r - 1 + r^2 / 2) / r^4, in powers of r^2.
inline constexpr std::array<double, 8> kSine = {
    -1.0 / 6,        1.0 / 120,        -1.0 / 5040,          1.0 / 362880,
    -1.0 / 39916800, 1.0 / 6227020800, -1.0 / 1307674368000, 1.0 / 355687428096000};
inline constexpr std::array<double, 8> kCosine = {
    1.0 / 24,        -1.0 / 720,         1.0 / 40320,          -1.0 / 3628800,
    1.0 / 479001600, -1.0 / 87178291200, 1.0 / 20922789888000, -1.0 / 6402373705728000};

}  // namespace series
}  // namespace tamaya
