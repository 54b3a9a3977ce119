#pragma once

#include <array>
#include <cstdint>

#include "app/screen.hpp"

namespace tamaya::app {

enum class MenuAction : std::uint8_t { Up, Down, Left, Right, Confirm, Cancel, Enter, Escape, Delete, Click };

/// Reads keyboard, pad and mouse as a menu does: once for a press, and repeating for a held direction.
class MenuKeys {
 public:
  void update(const Moment& moment);
  bool fires(MenuAction action) const;

 private:
  std::array<int, static_cast<std::size_t>(MenuAction::Click) + 1> framesHeld_{};
};

}  // namespace tamaya::app
