#pragma once

#include "canvas.hpp"

// The look of each family of shots. All are drawn about the origin and fly upwards.
namespace tamaya::stock_art::shots {

struct Look {
  Colour rim;
  Colour body;
  Colour core;
  // Half the size of the cell.
  Point half;
  // Which cell of an animation this is.
  int frame = 0;
};

using Painter = void (*)(Canvas&, const Look&);

void ball(Canvas& canvas, const Look& look);
void glowingBall(Canvas& canvas, const Look& look);
void rimmedBall(Canvas& canvas, const Look& look);
void ringedBall(Canvas& canvas, const Look& look);
void bubble(Canvas& canvas, const Look& look);
void light(Canvas& canvas, const Look& look);
void needle(Canvas& canvas, const Look& look);
void rice(Canvas& canvas, const Look& look);
void ice(Canvas& canvas, const Look& look);
void missile(Canvas& canvas, const Look& look);
void kunai(Canvas& canvas, const Look& look);
void scale(Canvas& canvas, const Look& look);
void bill(Canvas& canvas, const Look& look);
void coin(Canvas& canvas, const Look& look);
void butterfly(Canvas& canvas, const Look& look);
void fiveTips(Canvas& canvas, const Look& look);
void sabre(Canvas& canvas, const Look& look);
void dagger(Canvas& canvas, const Look& look);
void beam(Canvas& canvas, const Look& look);
void rainbowBeam(Canvas& canvas, const Look& look);
void fire(Canvas& canvas, const Look& look);
void tablet(Canvas& canvas, const Look& look);
void comet(Canvas& canvas, const Look& look);
void pinwheel(Canvas& canvas, const Look& look);

// What shows in a shot's place during its delay.
void cloud(Canvas& canvas, const Look& look);

}  // namespace tamaya::stock_art::shots
