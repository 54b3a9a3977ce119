#include <array>

#include "api/ph3sx/language/angles.hpp"
#include "api/ph3sx/language/families.hpp"
#include "base/maths.hpp"

namespace tamaya::api::ph3sx {
namespace {

using Pair = std::array<double, 2>;
using Triple = std::array<double, 3>;

Pair sineAndCosine(double degrees) {
  const Direction way = direction(degrees);
  return {way.y, way.x};
}

double lengthOf(double x, double y) {
  const double squared = x * x + y * y;
  return std::isnormal(squared) ? std::sqrt(squared) : std::hypot(x, y);
}

Pair rotated(Pair point, double degrees, Pair centre = {}) {
  const Direction way = direction(degrees);
  const double x = point[0] - centre[0];
  const double y = point[1] - centre[1];
  return {x * way.x - y * way.y + centre[0], x * way.y + y * way.x + centre[1]};
}

// About the z axis, then the x axis, then the y axis.
Triple rotated(Triple point, Triple degrees, Triple centre = {}) {
  const auto [x1, y1] = rotated(Pair{point[0] - centre[0], point[1] - centre[1]}, degrees[2]);
  const auto [y2, z2] = rotated(Pair{y1, point[2] - centre[2]}, degrees[0]);
  const auto [x3, z3] = rotated(Pair{x1, z2}, -degrees[1]);
  return {centre[0] + x3, centre[1] + y2, centre[2] + z3};
}

void addTrigonometry(script::Library& library) {
  library.add("sincos(degrees)", "The sine and the cosine.",
              [](double degrees) { return sineAndCosine(degrees); });
  library.add("rsincos(radians)", "The sine and the cosine.",
              [](double radians) { return sineAndCosine(toDegrees(radians)); });
  library.add("rsin(radians)", "The sine.", [](double radians) { return sinDegrees(toDegrees(radians)); });
  library.add("rcos(radians)", "The cosine.", [](double radians) { return cosDegrees(toDegrees(radians)); });
  library.add("rtan(radians)", "The tangent.", [](double radians) { return tanDegrees(toDegrees(radians)); });
  library.add("rasin(x)", "The angle whose sine is x, in radians.",
              [](double x) { return toRadians(asinDegrees(x)); });
  library.add("racos(x)", "The angle whose cosine is x, in radians.",
              [](double x) { return toRadians(acosDegrees(x)); });
  library.add("ratan(x)", "The angle whose tangent is x, in radians.",
              [](double x) { return toRadians(atanDegrees(x)); });
  library.add("ratan2(y, x)", "The angle from the origin to the point, in radians.",
              [](double y, double x) { return toRadians(atan2Degrees(y, x)); });
}

void addAngles(script::Library& library) {
  library.add("ToDegrees(radians)", "The angle in degrees.",
              [](double radians) { return toDegrees(radians); });
  library.add("ToRadians(degrees)", "The angle in radians.",
              [](double degrees) { return toRadians(degrees); });
  library.add("NormalizeAngle(degrees)", "The same direction, from 0 to 360.",
              [](double angle) { return withinTurn(angle, kDegrees); });
  library.add("NormalizeAngleR(radians)", "The same direction, from 0 to 2 pi.",
              [](double angle) { return withinTurn(angle, kRadians); });
  library.add("AngularDistance(from, to)", "The shorter turn between two angles, from -180 to 180.",
              [](double from, double to) { return turnBetween(from, to, kDegrees); });
  library.add("AngularDistanceR(from, to)", "The shorter turn between two angles, from -pi to pi.",
              [](double from, double to) { return turnBetween(from, to, kRadians); });
  library.add("ReflectAngle(ray, surface)", "The ray's angle after it bounces off a surface at that angle.",
              [](double ray, double surface) { return withinTurn(2 * surface - ray, kDegrees); });
  library.add("ReflectAngleR(ray, surface)", "ReflectAngle in radians.",
              [](double ray, double surface) { return withinTurn(2 * surface - ray, kRadians); });
}

}  // namespace

void addGeometry(script::Library& library) {
  addTrigonometry(library);
  addAngles(library);
  library.add("hypot(x, y)", "The distance from the origin to the point.",
              [](double x, double y) { return lengthOf(x, y); });
  library.add("distance(x1, y1, x2, y2)", "The distance between two points.",
              [](double x1, double y1, double x2, double y2) { return lengthOf(x2 - x1, y2 - y1); });
  library.add("distancesq(x1, y1, x2, y2)", "The square of the distance between two points.",
              [](double x1, double y1, double x2, double y2) {
                return (x2 - x1) * (x2 - x1) + (y2 - y1) * (y2 - y1);
              });
  library.add("dottheta(x1, y1, x2, y2)", "The angle from the first point to the second, in degrees.",
              [](double x1, double y1, double x2, double y2) { return atan2Degrees(y2 - y1, x2 - x1); });
  library.add(
      "rdottheta(x1, y1, x2, y2)", "The angle from the first point to the second, in radians.",
      [](double x1, double y1, double x2, double y2) { return toRadians(atan2Degrees(y2 - y1, x2 - x1)); });

  library.add("Rotate2D(x, y, degrees)", "The point turned about the origin.",
              [](double x, double y, double degrees) {
                return rotated(Pair{x, y}, degrees);
              });
  library.add("Rotate2D(x, y, degrees, centreX, centreY)", "The point turned about the centre.",
              [](double x, double y, double degrees, double centreX, double centreY) {
                return rotated(Pair{x, y}, degrees, {centreX, centreY});
              });
  library.add("Rotate3D(x, y, z, aboutX, aboutY, aboutZ)", "The point turned about the axes.",
              [](double x, double y, double z, double aboutX, double aboutY, double aboutZ) {
                return rotated(Triple{x, y, z}, {aboutX, aboutY, aboutZ});
              });
  library.add("Rotate3D(x, y, z, aboutX, aboutY, aboutZ, centreX, centreY, centreZ)",
              "The point turned about axes through the centre.",
              [](double x, double y, double z, double aboutX, double aboutY, double aboutZ, double centreX,
                 double centreY, double centreZ) {
                return rotated(Triple{x, y, z}, {aboutX, aboutY, aboutZ}, {centreX, centreY, centreZ});
              });
}

}  // namespace tamaya::api::ph3sx
