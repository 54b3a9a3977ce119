#pragma once

#include <cmath>

namespace tamaya {

// A number of about 106 bits, held as the sum of two doubles.
struct WideReal {
  double high = 0;
  double low = 0;
};

inline WideReal exactSum(double a, double b) {
  const double sum = a + b;
  const double fromB = sum - a;
  return {sum, (a - (sum - fromB)) + (b - fromB)};
}

inline WideReal operator+(WideReal a, WideReal b) {
  const WideReal sum = exactSum(a.high, b.high);
  return exactSum(sum.high, sum.low + a.low + b.low);
}

inline WideReal operator*(WideReal a, WideReal b) {
  const double product = a.high * b.high;
  return exactSum(product, std::fma(a.high, b.high, -product) + (a.high * b.low + a.low * b.high));
}

inline WideReal operator/(WideReal a, WideReal b) {
  const double quotient = a.high / b.high;
  return exactSum(quotient, (a + b * WideReal{-quotient}).high / b.high);
}

}  // namespace tamaya
