#include <fmt/core.h>

#include <array>

#include "api/ph3sx/language/angles.hpp"
#include "api/ph3sx/language/families.hpp"
#include "base/easing.hpp"
#include "script/typed/operations.hpp"

namespace tamaya::api::ph3sx {
namespace {

using script::Host;
using script::StaticType;
using script::Value;

constexpr int kElementSteps = 10;

double share(int curve, double x) { return eased(static_cast<Easing>(static_cast<std::uint8_t>(curve)), x); }
double between(double a, double b, double covered) { return a + covered * (b - a); }

// Two arrays are blended element by element, under the type of the first.
Value blendedArrays(Host& host, const Value& a, const Value& b, double covered);

// Apart from the recursion, so that the usual case of two numbers is inlined.
inline Value blended(Host& host, const Value& a, const Value& b, double covered) {
  if (a.isArray() && b.isArray()) return blendedArrays(host, a, b, covered);
  return Value(between(a.toNumber(host.typing()), b.toNumber(host.typing()), covered));
}

Value blendedArrays(Host& host, const Value& a, const Value& b, double covered) {
  const std::size_t length = a.elements().size();
  if (length != b.elements().size())
    throw Error(
        fmt::format("cannot interpolate between arrays of lengths {} and {}", length, b.elements().size()));
  host.work.spend(script::kAllocationSteps + kElementSteps * static_cast<std::int64_t>(length));
  Value result = script::newArray(length);
  for (std::size_t index = 0; index < length; ++index)
    script::pushElement(result, blended(host, a.elements()[index], b.elements()[index], covered));
  result.storage().type = a.storage().type;
  return result;
}

StaticType blendedType(std::span<const StaticType> types) {
  return types[0].mayBeArray() && types[1].mayBeArray() ? StaticType::any() : StaticType::real();
}

template <Easing Curve>
void addCurve(script::Library& library, const std::string& name, const std::string& manner) {
  library.add(
      name + "(a, b, x)",
      "The value that goes from a to b " + manner + " as x goes from 0 to 1. Arrays go element by element.",
      [](Host& host, const Value& a, const Value& b, double x) {
        return blended(host, a, b, eased(Curve, x));
      });
  library.inferResults(blendedType, {name});
}

std::int64_t bytewise(std::int64_t a, std::int64_t b, double covered) {
  std::uint64_t packed = 0;
  for (int shift = 0; shift < 64; shift += 8) {
    const double byte =
        between(static_cast<double>((a >> shift) & 0xFF), static_cast<double>((b >> shift) & 0xFF), covered);
    packed |= static_cast<std::uint64_t>(truncated<std::int64_t>(byte) & 0xFF) << shift;
  }
  return static_cast<std::int64_t>(packed);
}

double turned(double a, double b, double covered, double turn) {
  return withinTurn(between(a, a + turnBetween(a, b, turn), covered), turn);
}

Value alongLoop(Host& host, const Value& points, double x, int curve) {
  const std::size_t count = points.elements().size();
  if (count == 0) throw Error("there is nothing to interpolate: this needs an array with elements");
  const auto length = static_cast<double>(count);
  const double place = std::isfinite(x) ? std::fmod(std::fmod(x, length) + length, length) : 0;
  const auto from = static_cast<std::size_t>(place);
  return blended(host, points.elements()[from], points.elements()[(from + 1) % count],
                 share(curve, place - static_cast<double>(from)));
}

}  // namespace

void addInterpolation(script::Library& library) {
  using std::numbers::inv_pi;
  addCurve<Easing::Linear>(library, "Interpolate_Linear", "evenly");
  addCurve<Easing::Smooth>(library, "Interpolate_Smooth", "with a soft start and end");
  addCurve<Easing::Smoother>(library, "Interpolate_Smoother", "with a very soft start and end");
  addCurve<Easing::Accelerate>(library, "Interpolate_Accelerate", "ever faster");
  addCurve<Easing::Decelerate>(library, "Interpolate_Decelerate", "ever slower");
  library.add("Interpolate_X(a, b, x, curve)",
              "The value that goes from a to b along the curve that a LERP_ constant names.",
              [](Host& host, const Value& a, const Value& b, double x, int curve) {
                return blended(host, a, b, share(curve, x));
              });
  library.inferResults(blendedType, {"Interpolate_X"});
  library.add(
      "Interpolate_X_PackedInt(a, b, x, curve)", "Interpolate_X on each byte of two ints, such as colours.",
      [](std::int64_t a, std::int64_t b, double x, int curve) { return bytewise(a, b, share(curve, x)); });
  library.add(
      "Interpolate_X_Angle(a, b, x, curve)",
      "Interpolate_X the shorter way round between two angles in degrees.",
      [](double a, double b, double x, int curve) { return turned(a, b, share(curve, x), kDegrees); });
  library.add(
      "Interpolate_X_AngleR(a, b, x, curve)",
      "Interpolate_X the shorter way round between two angles in radians.",
      [](double a, double b, double x, int curve) { return turned(a, b, share(curve, x), kRadians); });
  library.add(
      "Interpolate_X_Array(points, x, curve)",
      "Interpolate_X between the elements on either side of the index x, which wraps round.",
      [](Host& host, const Value& points, double x, int curve) { return alongLoop(host, points, x, curve); });

  library.add("Interpolate_Modulate(a, b, strength, x)", "Goes from a to b with one wave of a sine added.",
              [](double a, double b, double strength, double x) {
                return between(a, b, x + sinDegrees(360 * x) * inv_pi * 0.5 * strength);
              });
  library.add("Interpolate_Overshoot(a, b, strength, x)",
              "Goes from a to b with half a wave of a sine added, which may carry it past b.",
              [](double a, double b, double strength, double x) {
                return between(a, b, x + sinDegrees(180 * x) * inv_pi * strength);
              });
  library.add("Interpolate_QuadraticBezier(a, b, control, x)", "Goes from a to b along a Bezier curve.",
              [](double a, double b, double control, double x) {
                return a * (1 - x) * (1 - x) + x * (b * x + control * 2 * (1 - x));
              });
  library.add(
      "Interpolate_CubicBezier(a, b, first, second, x)",
      "Goes from a to b along ph3sx's cubic curve, whose one weight is the product first * first * second.",
      [](double a, double b, double first, double second, double x) {
        const double left = 1 - x;
        return a * left * (left * left) + x * (b * x * x + first * first * second * 3 * (left * left));
      });
  library.add(
      "Interpolate_Hermite(x1, y1, x2, y2, speed1, angle1, speed2, angle2, x)",
      "The point on a curve that leaves the first point and reaches the second at those speeds and angles.",
      [](double x1, double y1, double x2, double y2, double speed1, double angle1, double speed2,
         double angle2, double x) {
        const Direction leaving = direction(angle1);
        const Direction reaching = direction(angle2);
        const double covered = eased(Easing::Smooth, x);
        const double pull1 = speed1 * x * (x - 1) * (x - 1);
        const double pull2 = speed2 * x * x * (x - 1);
        return std::array{between(x1, x2, covered) + leaving.x * pull1 + reaching.x * pull2,
                          between(y1, y2, covered) + leaving.y * pull1 + reaching.y * pull2};
      });
}

}  // namespace tamaya::api::ph3sx
