#include <fmt/core.h>

#include "api/steps.hpp"
#include "api/v012m/families.hpp"
#include "base/text.hpp"

namespace tamaya::api::v012m {
namespace {

using world::v012m::coarseAngle;
using world::v012m::coarseResult;

constexpr int kCompilingSteps = 1000;
constexpr int kMostIntegralSteps = 1'000'000;

double between(world::Random& random, double a, double b) { return single(random.between(a, b)); }

double wholeBetween(world::Random& random, double a, double b) {
  constexpr double kAlmostHalf = 0.4999999;
  return std::floor(random.between(std::min(a, b) - kAlmostHalf, std::max(a, b) + kAlmostHalf) + 0.5);
}

constexpr int kKnots = 256;
// The arctangent's Taylor series, in degrees, at each knot.
const auto kKnotSeries = [] {
  std::array<std::array<double, 4>, kKnots + 1> series{};
  for (int knot = 0; knot <= kKnots; ++knot) {
    const double slope = knot * (1.0 / kKnots);
    const double rate = 1 / (1 + slope * slope);
    series[knot] = {atan2Degrees(knot, kKnots), toDegrees(rate), toDegrees(-slope * rate * rate),
                    toDegrees((slope * slope - 1.0 / 3) * rate * rate * rate)};
  }
  return series;
}();

// Good to nine digits, which is ample for a result that keeps seven, at half the cost of atan2Degrees.
double quickAtan2(double y, double x) {
  const double width = std::abs(x);
  const double height = std::abs(y);
  const double ratio = (height > width ? width : height) / (height > width ? height : width);
  if (!(ratio <= 1)) return atan2Degrees(y, x);
  const int knot = static_cast<int>(ratio * kKnots);
  const double step = ratio - knot * (1.0 / kKnots);
  const std::array<double, 4>& terms = kKnotSeries[knot];
  double angle = (terms[0] + terms[1] * step) + step * step * (terms[2] + terms[3] * step);
  if (height > width) angle = 90 - angle;
  return std::copysign(x < 0 ? 180 - angle : angle, y);
}

void addFunctionsOfNumbers(Library& library) {
  library.setScope(kAll);
  borrowFromPh3(library, {"round", "trunc", "truncate", "floor", "ceil"});
  library.setScope(kAllButEvents);
  borrowFromPh3(library, {"log", "log10"});
  library.add("int(x)", "x without its fraction, as a 32-bit integer.",
              [](double x) -> double { return truncated(x); });
  library.add("sin(degrees)", "The sine.", [](double degrees) { return sinDegrees(coarseAngle(degrees)); });
  library.add("cos(degrees)", "The cosine.", [](double degrees) { return cosDegrees(coarseAngle(degrees)); });
  library.add("tan(degrees)", "The tangent.",
              [](double degrees) { return tanDegrees(coarseAngle(degrees)); });
  library.add("asin(x)", "The angle whose sine is x, from -90 to 90.",
              [](double x) { return coarseResult(asinDegrees(x)); });
  library.add("acos(x)", "The angle whose cosine is x, from 0 to 180.",
              [](double x) { return coarseResult(acosDegrees(x)); });
  library.add("atan(x)", "The angle whose tangent is x, from -90 to 90.",
              [](double x) { return coarseResult(atanDegrees(x)); });
  library.add("atan2(y, x)", "The angle from the origin to the point, from -180 to 180.",
              [](double y, double x) { return coarseResult(quickAtan2(y, x)); });
}

// A formula is a script of its own, which can reach nothing but mathematics.
struct Formula : script::Host {
  using Host::Host;

  double x = 0;
  double y = 0;
};

const Library& formulaLibrary() {
  static const Library library = [] {
    Library made;
    addFunctionsOfNumbers(made);
    made.add("x()", "The variable.", [](Formula& formula) { return formula.x; });
    made.add("y(value)", "Gives the value.", [](Formula& formula, double value) { formula.y = value; });
    return made;
  }();
  return library;
}

// By the trapezium rule.
double integrate(const Instance& script, double from, double to, int steps, const std::u16string& text) {
  if (steps > kMostIntegralSteps)
    throw Error(fmt::format("an integral may have at most {} steps", kMostIntegralSteps));
  const std::u16string source = u"@Value { y(" + text + u"); }";
  Formula formula(script.work);
  script.work.spend(kCompilingSteps * std::ssize(source));
  try {
    script::Machine machine(script::compile(script.session.files, script.path, formulaLibrary(),
                                            {.dialect = script::kDialect012m, .text = &source}),
                            formula);
    double sum = 0;
    const double width = (to - from) / std::max(steps, 1);
    for (int step = 0; step < steps; ++step) {
      formula.x = from + width * step;
      machine.run(machine.findEvent("Value"));
      sum += formula.y * width;
    }
    return single(sum);
  } catch (const Error& error) {
    throw Error(fmt::format("in the formula \"{}\": {}", toUtf8(text), error.what()));
  }
}

}  // namespace

void addMaths(Library& library) {
  addFunctionsOfNumbers(library);
  library.add("integral(from, to, steps, formula)", "The area under a formula in x, which is given as text.",
              [](Instance& script, double from, double to, int steps, const std::u16string& formula) {
                return integrate(script, from, to, steps, formula);
              });
  library.add("rand(a, b)", "A random number from a to b, both included.",
              [](Instance& script, double a, double b) { return between(*script.random, a, b); });
  library.add("rand_int(a, b)", "A random whole number from a to b, both included.",
              [](Instance& script, double a, double b) { return wholeBetween(*script.random, a, b); });
  library.add("prand(a, b)", "The same as rand, from a generator of its own.",
              [](Instance& script, double a, double b) { return between(*script.cast.secondRandom, a, b); });
  library.add(
      "prand_int(a, b)", "The same as rand_int, from the generator of prand.",
      [](Instance& script, double a, double b) { return wholeBetween(*script.cast.secondRandom, a, b); });
  library.add("psrand(seed)", "Seeds the generator of prand.", [](Instance& script, std::int64_t seed) {
    script.work.spend(steps::kSeeding);
    script.cast.secondRandom.emplace(static_cast<std::uint32_t>(seed));
  });
}

}  // namespace tamaya::api::v012m
