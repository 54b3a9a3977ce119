#pragma once

#include "track.hpp"

namespace tamaya::stock_art {

Track spellStartSound();
Track spellBonusSound();
Track shotSound();
Track chimeSound();
Track launchSound();
Track burstSound();
Track laserSound();
Track missSound();
Track tickSound(double note);
Track popSound();
Track extendSound();
Track bombSound(double note);

}  // namespace tamaya::stock_art
