#pragma once

#include "track.hpp"

namespace tamaya::stock_art {

// A festival dance for flute, koto and drums: 32 bars that loop.
Track festivalMusic();

}  // namespace tamaya::stock_art
