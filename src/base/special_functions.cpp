#include <cmath>

#include "base/maths.hpp"

namespace tamaya {

// By the series 2 / sqrt(pi) * exp(-x^2) * (x + 2 x^3 / 3 + 4 x^5 / 15 + ...), whose terms all have one sign.
double errorFunction(double x) {
  constexpr double kWhereItIsOne = 6;
  if (!(std::abs(x) < kWhereItIsOne)) return std::isnan(x) ? x : std::copysign(1.0, x);
  double sum = x;
  double term = x;
  for (int odd = 3; std::abs(term) > std::abs(sum) * 0x1p-60; odd += 2) sum += term *= 2 * x * x / odd;
  return 2 * std::numbers::inv_sqrtpi * naturalPower(-x * x) * sum;
}

// By Stirling's series, once x has been moved up to where that is exact to the last digits.
double gammaFunction(double x) {
  constexpr double kLargest = 172;
  constexpr double kLeastForSeries = 16;
  const bool isWhole = x == std::trunc(x);
  if (!(x < kLargest) || (isWhole && x <= 0)) return std::tgamma(x);
  if (x < 0) return std::numbers::pi / (sinDegrees(180 * std::fmod(x, 2)) * gammaFunction(1 - x));
  double product = 1;
  if (isWhole) {
    for (int factor = 2; factor < x; ++factor) product *= factor;
    return product;
  }
  while (x < kLeastForSeries) product *= x++;
  const double z = 1 / (x * x);
  const double tail = (1.0 / 12 - z * (1.0 / 360 - z * (1.0 / 1260 - z * (1.0 / 1680 - z / 1188)))) / x;
  const double root = power(x, x / 2 - 0.25);
  return std::sqrt(2 * std::numbers::pi) * root * naturalPower(tail - x) * root / product;
}

}  // namespace tamaya
