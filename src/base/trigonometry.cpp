#include <algorithm>
#include <bit>
#include <cmath>

#include "base/maths.hpp"
#include "base/wide_real.hpp"

namespace tamaya {
namespace {

// The arc tangents of 0, 1/16, ... 1.
constexpr std::array<WideReal, 17> kArcTangents = {{{0, 0},
                                                    {0x1.ff55bb72cfdeap-5, -0x1.c934d86d23f1dp-60},
                                                    {0x1.fd5ba9aac2f6ep-4, -0x1.cd37686760c17p-59},
                                                    {0x1.7b97b4bce5b02p-3, 0x1.347b0b4f881cap-58},
                                                    {0x1.f5b75f92c80ddp-3, 0x1.8ab6e3cf7afbdp-57},
                                                    {0x1.362773707ebccp-2, -0x1.963a544b672d8p-57},
                                                    {0x1.6f61941e4def1p-2, -0x1.c63aae6f6e918p-56},
                                                    {0x1.a64eec3cc23fdp-2, -0x1.24dec1b50b7ffp-56},
                                                    {0x1.dac670561bb4fp-2, 0x1.a2b7f222f65e2p-56},
                                                    {0x1.0657e94db30d0p-1, -0x1.d5b495f6349e6p-56},
                                                    {0x1.1e00babdefeb4p-1, -0x1.928df287a668fp-58},
                                                    {0x1.345f01cce37bbp-1, 0x1.1021137c71102p-55},
                                                    {0x1.4978fa3269ee1p-1, 0x1.2419a87f2a458p-56},
                                                    {0x1.5d58987169b18p-1, 0x1.0028e4bc5e7cap-57},
                                                    {0x1.700a7c5784634p-1, -0x1.8c34d25aadef6p-56},
                                                    {0x1.819d0b7158a4dp-1, -0x1.bf76229d3b917p-56},
                                                    {0x1.921fb54442d18p-1, 0x1.1a62633145c07p-55}}};
constexpr WideReal kRightAngle = {0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54};

// An angle as whole quarter turns and a rest of at most an eighth of a turn.
struct Reduced {
  unsigned quarters;
  WideReal rest;
};

inline Reduced reduce(double degrees) {
  using series::kQuarterTurn;
  if (std::abs(degrees) > series::kLargestAngle) [[unlikely]] {
    degrees = std::fmod(degrees, 360);
  }
  const double radians = toRadians(degrees);
  const double shifted = degrees * (1.0 / 90) + series::kRounder;
  const double quarters = shifted - series::kRounder;
  const double coarse = radians - quarters * kQuarterTurn[0];
  const double fine = quarters * kQuarterTurn[1];
  const double rest = coarse - fine;
  return {static_cast<unsigned>(std::bit_cast<std::uint64_t>(shifted)),
          {rest, (coarse - rest) - fine - quarters * kQuarterTurn[2]}};
}

// Pairs of terms are summed side by side, which halves the chain of dependent operations.
inline double polynomial(const std::array<double, 8>& terms, double z) {
  const double z2 = z * z;
  const double high = (terms[4] + terms[5] * z) + (terms[6] + terms[7] * z) * z2;
  return terms[0] + (terms[1] * z + ((terms[2] + terms[3] * z) * z2 + high * (z2 * z2)));
}

inline double sineOfRest(WideReal rest) {
  const double z = rest.high * rest.high;
  return rest.high + (rest.high * z * polynomial(series::kSine, z) + rest.low * (1 - 0.5 * z));
}

inline double cosineOfRest(WideReal rest) {
  const double z = rest.high * rest.high;
  const double head = 1 - 0.5 * z;
  const double lost = (1 - head) - 0.5 * z;
  return head + (lost + (z * z * polynomial(series::kCosine, z) - rest.high * rest.low));
}

inline double negatedIf(unsigned flag, double value) {
  return std::bit_cast<double>(std::bit_cast<std::uint64_t>(value) ^ (std::uint64_t{flag != 0} << 63));
}

inline double sineOf(unsigned quarters, WideReal rest) {
  return negatedIf(quarters & 2, (quarters & 1) != 0 ? cosineOfRest(rest) : sineOfRest(rest));
}

// For a ratio from 0 to 1.
WideReal arcTangent(double ratio) {
  const auto step = static_cast<std::size_t>(ratio * 16);
  const double knot = static_cast<double>(step) / 16;
  const double u = (ratio - knot) / (1 + ratio * knot);
  const double z = u * u;
  const double z2 = z * z;
  const double tail =
      (z * (1.0 / 5) - 1.0 / 3) + ((z * (1.0 / 9) - 1.0 / 7) + (z * (1.0 / 13) - 1.0 / 11) * z2) * z2;
  WideReal angle = exactSum(kArcTangents[step].high, u);
  angle.low += kArcTangents[step].low + u * z * tail;
  return angle;
}

}  // namespace

Direction direction(double degrees) {
  const Reduced angle = reduce(degrees);
  const std::array<double, 2> parts = {sineOfRest(angle.rest), cosineOfRest(angle.rest)};
  return {negatedIf((angle.quarters + 1) & 2, parts[~angle.quarters & 1]),
          negatedIf(angle.quarters & 2, parts[angle.quarters & 1])};
}

double sinDegrees(double degrees) {
  const Reduced angle = reduce(degrees);
  return sineOf(angle.quarters, angle.rest);
}

double cosDegrees(double degrees) {
  const Reduced angle = reduce(degrees);
  return sineOf(angle.quarters + 1, angle.rest);
}

double tanDegrees(double degrees) {
  const Direction unit = direction(degrees);
  return unit.y / unit.x;
}

double atan2Degrees(double y, double x) {
  if (std::isnan(x) || std::isnan(y)) return x + y;
  const double width = std::abs(x);
  const double height = std::abs(y);
  double ratio = std::min(width, height) / std::max(width, height);
  if (std::isnan(ratio)) ratio = width == 0 ? 0 : 1;
  const WideReal octant = arcTangent(ratio);
  const bool isSteep = height > width;
  const double rightAngles = isSteep ? 1 : 2 * static_cast<double>(std::signbit(x));
  const auto isMirrored = static_cast<unsigned>(isSteep != std::signbit(x));
  const WideReal sum = exactSum(rightAngles * kRightAngle.high, negatedIf(isMirrored, octant.high));
  const double low = sum.low + (rightAngles * kRightAngle.low + negatedIf(isMirrored, octant.low));
  return toDegrees(std::copysign(sum.high + low, y));
}

double atanDegrees(double tangent) { return atan2Degrees(tangent, 1); }
double asinDegrees(double sine) { return atan2Degrees(sine, std::sqrt((1 - sine) * (1 + sine))); }
double acosDegrees(double cosine) { return atan2Degrees(std::sqrt((1 - cosine) * (1 + cosine)), cosine); }

}  // namespace tamaya
