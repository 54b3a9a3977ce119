#pragma once

#include <SDL_scancode.h>

namespace tamaya::app {

/// The DirectInput code of the key in the same place on the keyboard, or 0.
int directInputCode(SDL_Scancode key);

}  // namespace tamaya::app
