#pragma once

#include <tamaya/draw/plane.hpp>

#include <span>
#include <vector>

namespace tamaya::draw {

/// How many chords keep an arc within `tolerance`: at least one, and a bounded number for any input.
int arcPieces(float radius, float sweep, float tolerance);

/// Appends both ends of the arc, and enough points between.
void appendArc(std::vector<Vec2>& path, Vec2 center, Vec2 radii, float from, float sweep, float tolerance);

/// Appends all of the curve but its start.
void appendBezier(std::vector<Vec2>& path, Vec2 from, Vec2 control1, Vec2 control2, Vec2 to, float tolerance);

void appendSpline(std::vector<Vec2>& path, std::span<const Vec2> points, float tolerance);

}  // namespace tamaya::draw
