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

}  // namespace tamaya::stock_art
