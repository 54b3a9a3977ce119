#pragma once

#include <SDL_scancode.h>

#include <string>

namespace tamaya::app {

/// The DirectInput code of the key in the same place on the keyboard, or 0.
int directInputCode(SDL_Scancode key);

/// What is printed on the key in that place, in the user's layout.
std::string keyLabel(SDL_Scancode key);

}  // namespace tamaya::app
