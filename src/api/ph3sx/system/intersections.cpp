#include "api/ph3sx/system/families.hpp"
#include "world/ph3sx/figures.hpp"

namespace tamaya::api::ph3sx::system {
namespace {

using script::Value;
using world::figures::Band;
using world::figures::Circle;
using world::figures::Ellipse;
using world::figures::holds;
using world::figures::Point;
using world::figures::RegularPolygon;
using world::figures::Segment;
using world::figures::touches;

// Two polygons take time by the square of their corners.
std::vector<Point> polygonOf(const Value& corners) {
  if (!corners.isArray() || corners.elements().size() > RegularPolygon::kMostSides)
    throw Error("a polygon must be an array of at most 4,096 corners");
  std::vector<Point> points;
  for (const Value& corner : corners.elements()) {
    const auto parts = corner.elements();
    if (parts.size() != 2) throw Error("each corner of a polygon must be [x, y]");
    points.push_back({static_cast<float>(parts[0].toNumber()), static_cast<float>(parts[1].toNumber())});
  }
  return points;
}

void addPoints(script::Library& library) {
  library.add("IsIntersected_Point_Polygon(x, y, corners)", "Whether a point lies in a polygon.",
              [](float x, float y, const Value& corners) {
                return holds(polygonOf(corners), {x, y});
              });
  library.add("IsIntersected_Point_Circle(x, y, circleX, circleY, radius)",
              "Whether a point lies in a circle.",
              [](float x, float y, float circleX, float circleY, float radius) {
                return holds(Circle{{circleX, circleY}, radius}, {x, y});
              });
  library.add("IsIntersected_Point_Ellipse(x, y, ellipseX, ellipseY, radiusX, radiusY)",
              "Whether a point lies in an ellipse.",
              [](float x, float y, float ellipseX, float ellipseY, float radiusX, float radiusY) {
                return holds(Ellipse{{ellipseX, ellipseY}, {radiusX, radiusY}}, {x, y});
              });
  library.add("IsIntersected_Point_Line(x, y, x1, y1, x2, y2, width)", "Whether a point lies on a line.",
              [](float x, float y, float x1, float y1, float x2, float y2, float width) {
                return holds(Band{{{x1, y1}, {x2, y2}}, width}, {x, y});
              });
  library.add("IsIntersected_Point_RegularPolygon(x, y, centreX, centreY, radius, sides, angle)",
              "Whether a point lies in a regular polygon.",
              [](float x, float y, float centreX, float centreY, float radius, int sides, float angle) {
                return holds(RegularPolygon{{{centreX, centreY}, radius}, sides, angle}, {x, y});
              });
}

void addCircles(script::Library& library) {
  library.add("IsIntersected_Circle_Polygon(x, y, radius, corners)", "Whether a circle touches a polygon.",
              [](float x, float y, float radius, const Value& corners) {
                return touches(polygonOf(corners), Circle{{x, y}, radius});
              });
  library.add("IsIntersected_Circle_Circle(x1, y1, radius1, x2, y2, radius2)", "Whether two circles touch.",
              [](float x1, float y1, float radius1, float x2, float y2, float radius2) {
                return touches(Circle{{x1, y1}, radius1}, Circle{{x2, y2}, radius2});
              });
  library.add(
      "IsIntersected_Circle_Ellipse(x, y, radius, ellipseX, ellipseY, radiusX, radiusY)",
      "Roughly whether a circle touches an ellipse.",
      [](float x, float y, float radius, float ellipseX, float ellipseY, float radiusX, float radiusY) {
        return touches(Circle{{x, y}, radius}, Ellipse{{ellipseX, ellipseY}, {radiusX, radiusY}});
      });
  library.add(
      "IsIntersected_Circle_RegularPolygon(x, y, radius, centreX, centreY, polygonRadius, sides, angle)",
      "Roughly whether a circle touches a regular polygon.",
      [](float x, float y, float radius, float centreX, float centreY, float polygonRadius, int sides,
         float angle) {
        return touches(Circle{{x, y}, radius},
                       RegularPolygon{{{centreX, centreY}, polygonRadius}, sides, angle});
      });
}

void addLines(script::Library& library) {
  library.add("IsIntersected_Line_Polygon(x1, y1, x2, y2, width, corners)",
              "Whether a line touches a convex polygon.",
              [](float x1, float y1, float x2, float y2, float width, const Value& corners) {
                return touches(Band{{{x1, y1}, {x2, y2}}, width}.corners(), polygonOf(corners));
              });
  library.replace(
      "IsIntersected_Line_Circle(x1, y1, x2, y2, width, x, y, radius)",
      "Whether a line touches a circle. The width does not count.",
      [](float x1, float y1, float x2, float y2, float /*width*/, float x, float y, float radius) {
        return touches(Segment{{x1, y1}, {x2, y2}}, Circle{{x, y}, radius});
      });
  library.moveToScope(script::kEveryScope, {"IsIntersected_Line_Circle"});
  library.add("IsIntersected_Line_Ellipse(x1, y1, x2, y2, width, x, y, radiusX, radiusY)",
              "Whether a line crosses an ellipse's outline. The width does not count.",
              [](float x1, float y1, float x2, float y2, float /*width*/, float x, float y, float radiusX,
                 float radiusY) {
                return touches(Segment{{x1, y1}, {x2, y2}}, Ellipse{{x, y}, {radiusX, radiusY}});
              });
  library.add("IsIntersected_Line_Line(x1, y1, x2, y2, width, x3, y3, x4, y4, otherWidth)",
              "Whether two lines touch.",
              [](float x1, float y1, float x2, float y2, float width, float x3, float y3, float x4, float y4,
                 float otherWidth) {
                return touches(Band{{{x1, y1}, {x2, y2}}, width}, Band{{{x3, y3}, {x4, y4}}, otherWidth});
              });
  library.add("IsIntersected_Line_RegularPolygon(x1, y1, x2, y2, width, x, y, radius, sides, angle)",
              "Whether a line touches a regular polygon.",
              [](float x1, float y1, float x2, float y2, float width, float x, float y, float radius,
                 int sides, float angle) {
                return touches(Band{{{x1, y1}, {x2, y2}}, width}.corners(),
                               RegularPolygon{{{x, y}, radius}, sides, angle}.corners());
              });
}

}  // namespace

void addIntersections(script::Library& library) {
  addPoints(library);
  addCircles(library);
  addLines(library);
  library.add("IsIntersected_Polygon_Polygon(corners, otherCorners)", "Whether two convex polygons touch.",
              [](const Value& a, const Value& b) { return touches(polygonOf(a), polygonOf(b)); });
  library.add("IsIntersected_Polygon_Ellipse(corners, x, y, radiusX, radiusY)",
              "Whether a polygon touches an ellipse.",
              [](const Value& corners, float x, float y, float radiusX, float radiusY) {
                return touches(polygonOf(corners), Ellipse{{x, y}, {radiusX, radiusY}});
              });
  library.add("IsIntersected_Polygon_RegularPolygon(corners, x, y, radius, sides, angle)",
              "Whether a convex polygon touches a regular one.",
              [](const Value& corners, float x, float y, float radius, int sides, float angle) {
                return touches(polygonOf(corners), RegularPolygon{{{x, y}, radius}, sides, angle}.corners());
              });
}

}  // namespace tamaya::api::ph3sx::system
