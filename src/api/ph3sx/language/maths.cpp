#include "base/maths.hpp"

#include <algorithm>
#include <cmath>

#include "api/ph3sx/language/families.hpp"
#include "script/typed/static_types.hpp"

namespace tamaya::api::ph3sx {
namespace {

using script::StaticType;
using script::Value;

// As Microsoft's runtime numbers the classes.
int classOf(double x) {
  switch (std::fpclassify(x)) {
    case FP_SUBNORMAL: return -2;
    case FP_NORMAL: return -1;
    case FP_ZERO: return 0;
    case FP_INFINITE: return 1;
    default: return 2;
  }
}

// ph3sx's runtime answers with a negative NaN, which prints differently.
double logOf(double x, double (*logarithm)(double)) {
  return x < 0 ? -std::numeric_limits<double>::quiet_NaN() : logarithm(x);
}

Value truncatedRemainder(const Value& x, const Value& y) {
  constexpr auto kTyping = script::Typing::IntsAndFloats;
  script::requireValue(x);
  script::requireValue(y);
  if (x.isReal() || y.isReal()) return Value(std::fmod(x.toNumber(kTyping), y.toNumber(kTyping)));
  const auto whole = static_cast<std::uint64_t>(script::typed::quotient(x.toInteger(), y.toInteger()));
  return Value(static_cast<std::uint64_t>(x.toInteger()) - whole * static_cast<std::uint64_t>(y.toInteger()));
}

}  // namespace

void addMaths(script::Library& library) {
  library.replace("modc(x, y)", "The remainder of x / y, with the sign of x.",
                  [](const Value& x, const Value& y) { return truncatedRemainder(x, y); });
  library.inferResults(
      [](std::span<const StaticType> types) {
        return types[0].isReal() || types[1].isReal() ? StaticType::real()
                                                      : StaticType::real() | StaticType::integer();
      },
      {"modc"});
  library.replace("min(a, b)", "The lesser number.", [](double a, double b) { return std::min(a, b); });
  library.replace("max(a, b)", "The greater number.", [](double a, double b) { return std::max(a, b); });
  library.add("clamp(x, low, high)", "x, or the bound that it is beyond.",
              [](double x, double low, double high) { return high < x ? high : std::max(x, low); });

  library.replace("log(x)", "The natural logarithm.", [](double x) { return logOf(x, naturalLog); });
  library.replace("log10(x)", "The logarithm to base 10.", [](double x) { return logOf(x, commonLog); });
  library.add("log2(x)", "The logarithm to base 2.", [](double x) { return logOf(x, binaryLog); });
  library.add("logn(x, base)", "The logarithm to any base.",
              [](double x, double base) { return logOf(x, naturalLog) / logOf(base, naturalLog); });
  library.add("exp(x)", "e to the power of x.", [](double x) { return naturalPower(x); });
  library.add("sqrt(x)", "The square root.", [](double x) { return std::sqrt(x); });
  library.add("cbrt(x)", "The cube root.", [](double x) { return cubeRoot(x); });
  library.add("nroot(x, n)", "The n-th root, or 1 if n is 0.",
              [](double x, double n) { return n == 0 ? 1 : power(x, 1 / n); });
  library.add("erf(x)", "Gauss's error function.", [](double x) { return errorFunction(x); });
  library.add("gamma(x)", "The gamma function, which for a whole x is the factorial of x - 1.",
              [](double x) { return gammaFunction(x); });

  library.add("Float_Classify(x)", "The FLOAT_TYPE_ constant for the number.",
              [](double x) { return classOf(x); });
  library.add("Float_IsNan(x)", "Whether x is not a number.", [](double x) { return std::isnan(x); });
  library.add("Float_IsInf(x)", "Whether x is infinite.", [](double x) { return std::isinf(x); });
  library.add("Float_GetSign(x)", "-1 or 1, even for a zero.",
              [](double x) { return std::copysign(1.0, x); });
  library.add("Float_CopySign(x, signed)", "x with the sign of the other.",
              [](double x, double other) { return std::copysign(x, other); });
}

}  // namespace tamaya::api::ph3sx
