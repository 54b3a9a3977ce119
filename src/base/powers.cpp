#include <cmath>

#include "base/maths.hpp"
#include "base/wide_real.hpp"

namespace tamaya {
namespace {

constexpr WideReal kLogOfTwo = {0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};
constexpr WideReal kInverseLogOfTen = {0x1.bcb7b1526e50ep-2, 0x1.95355baaafad3p-57};

bool isPositiveAndFinite(double x) { return x > 0 && std::isfinite(x); }

// From log m = 2 (s + s^3 / 3 + s^5 / 5 + ...), where s = (m - 1) / (m + 1) and m is near 1.
WideReal wideLog(double x) {
  int twos = 0;
  double m = std::frexp(x, &twos);
  if (m < std::numbers::sqrt2 / 2) {
    m *= 2;
    --twos;
  }
  const WideReal s = WideReal{m - 1} / exactSum(m, 1);
  const WideReal z = s * s;
  double tail = 0;
  for (int odd = 25; odd >= 5; odd -= 2) tail = (tail + 1.0 / odd) * z.high;
  constexpr WideReal third = {1.0 / 3, 0x1.5555555555555p-56};
  const WideReal half = s + s * z * (third + WideReal{tail});
  return half + half + kLogOfTwo * WideReal{static_cast<double>(twos)};
}

double exponential(WideReal x) {
  const double twos = std::round(x.high / kLogOfTwo.high);
  const WideReal r = x + kLogOfTwo * WideReal{-twos};
  double tail = 0;
  for (int order = 16; order >= 3; --order) tail = (tail + 1) * r.high * (1.0 / order);
  const WideReal sum = WideReal{1} + r + r * r * exactSum(0.5, 0.5 * tail);
  return std::ldexp(sum.high, static_cast<int>(twos));
}

WideReal wholePower(double base, unsigned exponent) {
  WideReal result{1};
  for (WideReal square{base}; exponent != 0; exponent >>= 1, square = square * square) {
    if ((exponent & 1) != 0) result = result * square;
  }
  return result;
}

}  // namespace

// The C library answers only where the standard fixes the result: zeros, infinities and NaN.
double power(double base, double exponent) {
  if (exponent == 2) return base * base;
  const double size = std::abs(base);
  const bool isWhole = exponent == std::trunc(exponent);
  if (!isPositiveAndFinite(size) || !std::isfinite(exponent) || (base < 0 && !isWhole)) {
    return std::pow(base, exponent);
  }
  if (exponent == 0.5) return std::sqrt(base);
  if (isWhole && exponent >= 0 && exponent <= 16 && size > 1e-15 && size < 1e15) {
    return wholePower(base, static_cast<unsigned>(exponent)).high;
  }
  const WideReal logarithm = wideLog(size);
  const double sign = base < 0 && std::fmod(exponent, 2) != 0 ? -1 : 1;
  const double estimate = logarithm.high * exponent;
  if (std::abs(estimate) > 800) return sign * (estimate > 0 ? HUGE_VAL : 0);
  return sign * exponential(logarithm * WideReal{exponent});
}

double naturalLog(double x) { return isPositiveAndFinite(x) ? wideLog(x).high : std::log(x); }

double commonLog(double x) {
  return isPositiveAndFinite(x) ? (wideLog(x) * kInverseLogOfTen).high : std::log10(x);
}

double binaryLog(double x) { return isPositiveAndFinite(x) ? (wideLog(x) / kLogOfTwo).high : std::log2(x); }

double naturalPower(double x) { return std::abs(x) < 800 ? exponential({x}) : std::exp(x); }

double cubeRoot(double x) {
  if (!isPositiveAndFinite(std::abs(x))) return x;
  return std::copysign(exponential(wideLog(std::abs(x)) / WideReal{3}), x);
}

}  // namespace tamaya
