#include "render/effect/lowering/maths.hpp"

#include <cfloat>
#include <cmath>
#include <numbers>

namespace tamaya::render::effect {
namespace {

constexpr float kPi = std::numbers::pi_v<float>;

/// The highest power's coefficient comes first.
Scalar polynomial(Scalar x, std::initializer_list<float> coefficients) {
  Scalar sum = 0;
  for (const float coefficient : coefficients) sum = sum * x + coefficient;
  return sum;
}

Scalar sineOfTurns(Scalar turns) {
  const Scalar nearest = turns - floor(turns + 0.5F);
  const Scalar x = max(min(nearest, 0.5F - nearest), -0.5F - nearest) * (2 * kPi);
  return x * polynomial(x * x, {-1 / 39916800.F, 1 / 362880.F, -1 / 5040.F, 1 / 120.F, -1 / 6.F, 1});
}

}  // namespace

Scalar operator/(Scalar a, Scalar b) {
  // As Direct3D's compiler does; it is quicker, too.
  if (a.variesByPixel() && !b.variesByPixel()) return a * (1 / b);
  return select(b, compute(Op::Divide, a, b), a * FLT_MAX);
}

Scalar exp2(Scalar a) {
  const Scalar bounded = clamp(a, -127, 127);
  const Scalar whole = floor(bounded + 0.5F);
  const Scalar x = (bounded - whole) * std::numbers::ln2_v<float>;
  return compute(Op::PowerOfTwo, whole) *
         polynomial(x, {1 / 720.F, 1 / 120.F, 1 / 24.F, 1 / 6.F, 1 / 2.F, 1, 1});
}

Scalar log2(Scalar a) {
  const Scalar size = clamp(abs(a), FLT_MIN, 0x1p126F);
  const Scalar whole = compute(Op::Exponent, size * std::numbers::sqrt2_v<float>);
  const Scalar nearOne = size * compute(Op::PowerOfTwo, -whole);
  const Scalar x = compute(Op::Divide, nearOne - 1, nearOne + 1);
  const Scalar series = x * polynomial(x * x, {2 / 9.F, 2 / 7.F, 2 / 5.F, 2 / 3.F, 2});
  return select(a, whole + series * std::numbers::log2e_v<float>, -FLT_MAX);
}

Scalar pow(Scalar a, Scalar exponent) {
  constexpr float kLargestExpanded = 16;
  const float number = exponent.literal();
  if (!exponent.isLiteral() || number != std::floor(number) || std::abs(number) > kLargestExpanded) {
    return exp2(exponent * log2(a));
  }
  Scalar power = 1;
  for (auto bits = static_cast<int>(std::abs(number)); bits != 0; bits /= 2, a = a * a) {
    if (bits % 2 == 1) power = power * a;
  }
  return number < 0 ? 1 / power : power;
}

Scalar sin(Scalar radians) { return sineOfTurns(radians * (0.5F / kPi)); }
Scalar cos(Scalar radians) { return sineOfTurns(radians * (0.5F / kPi) + 0.25F); }

Scalar atan2(Scalar y, Scalar x) {
  const Scalar slope = min(abs(x), abs(y)) / max(abs(x), abs(y));
  // Abramowitz and Stegun, formula 4.4.49.
  Scalar angle =
      slope * polynomial(slope * slope, {0.0028662257F, -0.0161657367F, 0.0429096138F, -0.07528964F,
                                         0.1065626393F, -0.1420889944F, 0.1999355085F, -0.3333314528F, 1});
  angle = select(less(abs(x), abs(y)), kPi / 2 - angle, angle);
  angle = select(less(x, 0), kPi - angle, angle);
  return select(less(y, 0), -angle, angle);
}

}  // namespace tamaya::render::effect
