#include "base/maths.hpp"

#include <cmath>

#include "api/common/language.hpp"

namespace tamaya::api {

void addMaths(script::Library& library) {
  library.add("round(x)", "The nearest whole number; a half goes up.",
              [](double x) { return std::floor(x + 0.5); });
  const auto dropFraction = [](double x) { return std::trunc(x); };
  library.add("trunc(x)", "x without its fraction.", dropFraction);
  library.add("truncate(x)", "x without its fraction.", dropFraction);
  library.add("floor(x)", "The greatest whole number that is not above x.",
              [](double x) { return std::floor(x); });
  library.add("ceil(x)", "The least whole number that is not below x.",
              [](double x) { return std::ceil(x); });
  library.add("modc(x, y)", "The remainder of x / y, with the sign of x.",
              [](double x, double y) { return std::fmod(x, y); });
  library.add("min(a, b)", "The lesser number.", [](double a, double b) { return a <= b ? a : b; });
  library.add("max(a, b)", "The greater number.", [](double a, double b) { return a >= b ? a : b; });
  library.add("log(x)", "The natural logarithm.", [](double x) { return naturalLog(x); });
  library.add("log10(x)", "The logarithm to base 10.", [](double x) { return commonLog(x); });
  library.add("sin(degrees)", "The sine.", [](double degrees) { return sinDegrees(degrees); });
  library.add("cos(degrees)", "The cosine.", [](double degrees) { return cosDegrees(degrees); });
  library.add("tan(degrees)", "The tangent.", [](double degrees) { return tanDegrees(degrees); });
  library.add("asin(x)", "The angle whose sine is x, from -90 to 90.",
              [](double x) { return asinDegrees(x); });
  library.add("acos(x)", "The angle whose cosine is x, from 0 to 180.",
              [](double x) { return acosDegrees(x); });
  library.add("atan(x)", "The angle whose tangent is x, from -90 to 90.",
              [](double x) { return atanDegrees(x); });
  library.add("atan2(y, x)", "The angle from the origin to the point, from -180 to 180.",
              [](double y, double x) { return atan2Degrees(y, x); });
}

}  // namespace tamaya::api
