#pragma once

#include <array>
#include <cstdint>

#include "world/keys.hpp"

namespace tamaya::app {

enum class MenuAction : std::uint8_t { Up, Down, PageUp, PageDown, Confirm, Cancel, Enter, Escape, Click };

/// Reads keyboard, pad and mouse as a menu does: once for a press, and repeating for a held direction.
class MenuKeys {
 public:
  void update(const world::Controls& controls);
  bool fires(MenuAction action) const;

 private:
  std::array<int, static_cast<std::size_t>(MenuAction::Click) + 1> framesHeld_{};
};

}  // namespace tamaya::app
