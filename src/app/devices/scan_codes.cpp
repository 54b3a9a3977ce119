#include "app/devices/scan_codes.hpp"

#include <SDL_keyboard.h>

#include <algorithm>
#include <array>

namespace tamaya::app {
namespace {

// The keys of the first PC keyboard, whose codes count from 1.
constexpr std::array kFirstKeys{SDL_SCANCODE_ESCAPE,      SDL_SCANCODE_1,           SDL_SCANCODE_2,
                                SDL_SCANCODE_3,           SDL_SCANCODE_4,           SDL_SCANCODE_5,
                                SDL_SCANCODE_6,           SDL_SCANCODE_7,           SDL_SCANCODE_8,
                                SDL_SCANCODE_9,           SDL_SCANCODE_0,           SDL_SCANCODE_MINUS,
                                SDL_SCANCODE_EQUALS,      SDL_SCANCODE_BACKSPACE,   SDL_SCANCODE_TAB,
                                SDL_SCANCODE_Q,           SDL_SCANCODE_W,           SDL_SCANCODE_E,
                                SDL_SCANCODE_R,           SDL_SCANCODE_T,           SDL_SCANCODE_Y,
                                SDL_SCANCODE_U,           SDL_SCANCODE_I,           SDL_SCANCODE_O,
                                SDL_SCANCODE_P,           SDL_SCANCODE_LEFTBRACKET, SDL_SCANCODE_RIGHTBRACKET,
                                SDL_SCANCODE_RETURN,      SDL_SCANCODE_LCTRL,       SDL_SCANCODE_A,
                                SDL_SCANCODE_S,           SDL_SCANCODE_D,           SDL_SCANCODE_F,
                                SDL_SCANCODE_G,           SDL_SCANCODE_H,           SDL_SCANCODE_J,
                                SDL_SCANCODE_K,           SDL_SCANCODE_L,           SDL_SCANCODE_SEMICOLON,
                                SDL_SCANCODE_APOSTROPHE,  SDL_SCANCODE_GRAVE,       SDL_SCANCODE_LSHIFT,
                                SDL_SCANCODE_BACKSLASH,   SDL_SCANCODE_Z,           SDL_SCANCODE_X,
                                SDL_SCANCODE_C,           SDL_SCANCODE_V,           SDL_SCANCODE_B,
                                SDL_SCANCODE_N,           SDL_SCANCODE_M,           SDL_SCANCODE_COMMA,
                                SDL_SCANCODE_PERIOD,      SDL_SCANCODE_SLASH,       SDL_SCANCODE_RSHIFT,
                                SDL_SCANCODE_KP_MULTIPLY, SDL_SCANCODE_LALT,        SDL_SCANCODE_SPACE,
                                SDL_SCANCODE_CAPSLOCK,    SDL_SCANCODE_F1,          SDL_SCANCODE_F2,
                                SDL_SCANCODE_F3,          SDL_SCANCODE_F4,          SDL_SCANCODE_F5,
                                SDL_SCANCODE_F6,          SDL_SCANCODE_F7,          SDL_SCANCODE_F8,
                                SDL_SCANCODE_F9,          SDL_SCANCODE_F10,         SDL_SCANCODE_NUMLOCKCLEAR,
                                SDL_SCANCODE_SCROLLLOCK,  SDL_SCANCODE_KP_7,        SDL_SCANCODE_KP_8,
                                SDL_SCANCODE_KP_9,        SDL_SCANCODE_KP_MINUS,    SDL_SCANCODE_KP_4,
                                SDL_SCANCODE_KP_5,        SDL_SCANCODE_KP_6,        SDL_SCANCODE_KP_PLUS,
                                SDL_SCANCODE_KP_1,        SDL_SCANCODE_KP_2,        SDL_SCANCODE_KP_3,
                                SDL_SCANCODE_KP_0,        SDL_SCANCODE_KP_PERIOD};

struct Key {
  SDL_Scancode place;
  int code;
};

constexpr auto kLaterKeys = std::to_array<Key>({{SDL_SCANCODE_NONUSHASH, 0x2B},
                                                {SDL_SCANCODE_NONUSBACKSLASH, 0x56},
                                                {SDL_SCANCODE_F11, 0x57},
                                                {SDL_SCANCODE_F12, 0x58},
                                                {SDL_SCANCODE_F13, 0x64},
                                                {SDL_SCANCODE_F14, 0x65},
                                                {SDL_SCANCODE_F15, 0x66},
                                                {SDL_SCANCODE_INTERNATIONAL2, 0x70},
                                                {SDL_SCANCODE_INTERNATIONAL1, 0x73},
                                                {SDL_SCANCODE_INTERNATIONAL4, 0x79},
                                                {SDL_SCANCODE_INTERNATIONAL5, 0x7B},
                                                {SDL_SCANCODE_INTERNATIONAL3, 0x7D},
                                                {SDL_SCANCODE_KP_EQUALS, 0x8D},
                                                {SDL_SCANCODE_KP_ENTER, 0x9C},
                                                {SDL_SCANCODE_RCTRL, 0x9D},
                                                {SDL_SCANCODE_KP_COMMA, 0xB3},
                                                {SDL_SCANCODE_KP_DIVIDE, 0xB5},
                                                {SDL_SCANCODE_PRINTSCREEN, 0xB7},
                                                {SDL_SCANCODE_RALT, 0xB8},
                                                {SDL_SCANCODE_PAUSE, 0xC5},
                                                {SDL_SCANCODE_HOME, 0xC7},
                                                {SDL_SCANCODE_UP, 0xC8},
                                                {SDL_SCANCODE_PAGEUP, 0xC9},
                                                {SDL_SCANCODE_LEFT, 0xCB},
                                                {SDL_SCANCODE_RIGHT, 0xCD},
                                                {SDL_SCANCODE_END, 0xCF},
                                                {SDL_SCANCODE_DOWN, 0xD0},
                                                {SDL_SCANCODE_PAGEDOWN, 0xD1},
                                                {SDL_SCANCODE_INSERT, 0xD2},
                                                {SDL_SCANCODE_DELETE, 0xD3},
                                                {SDL_SCANCODE_LGUI, 0xDB},
                                                {SDL_SCANCODE_RGUI, 0xDC},
                                                {SDL_SCANCODE_APPLICATION, 0xDD},
                                                {SDL_SCANCODE_POWER, 0xDE},
                                                {SDL_SCANCODE_SLEEP, 0xDF}});

}  // namespace

int directInputCode(SDL_Scancode key) {
  const auto* first = std::ranges::find(kFirstKeys, key);
  if (first != kFirstKeys.end()) return 1 + static_cast<int>(first - kFirstKeys.begin());
  const auto* later = std::ranges::find(kLaterKeys, key, &Key::place);
  return later != kLaterKeys.end() ? later->code : 0;
}

std::string keyLabel(SDL_Scancode key) {
  const std::string printed = SDL_GetKeyName(SDL_GetKeyFromScancode(key));
  return printed.empty() ? "Key " + std::to_string(key) : printed;
}

}  // namespace tamaya::app
