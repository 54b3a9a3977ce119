#pragma once

#include "canvas.hpp"

// The parts that night scenes are made of.
namespace tamaya::stock_art {

struct Firework {
  Point centre;
  double radius = 0;
  Colour inner;
  Colour outer;
  // How far the trails have fallen, as a share of the radius.
  double droop = 0.1;
};

void drawFirework(Canvas& canvas, const Firework& firework);

// Covers the canvas with dusk and stars.
void drawSky(Canvas& canvas, double horizon);

void drawHills(Canvas& canvas, double horizon, double height, double phase, const Paint& paint);

// Roofs with lit windows along the horizon, and a pagoda among them.
void drawTown(Canvas& canvas, double horizon, double pagodaX);

// Turns everything below the horizon into water that mirrors what is above.
void drawWater(Canvas& canvas, int horizon);

// A paper lantern afloat at the origin, with its reflection: 64 wide, 40 above the water and 56 below.
void drawFloatingLantern(Canvas& canvas);

// A round paper lantern centred on the origin, 24 wide and 32 high.
void drawHangingLantern(Canvas& canvas, Colour paper);

// Covers the canvas with overlapping waves (seigaiha), which repeat every 2 radii across and every radius
// down.
void drawWaves(Canvas& canvas, double radius, Colour ground, Colour crest);

}  // namespace tamaya::stock_art
