#pragma once

#include <string>

#include "app/menu/canvas.hpp"
#include "app/menu/menu_keys.hpp"
#include "app/menu/theme.hpp"
#include "app/screen.hpp"
#include "base/error.hpp"

namespace tamaya::app {

/// Shows what the terminal shows. The shot key does not close it, as the player was just pressing that.
class ErrorScreen final : public Screen {
 public:
  ErrorScreen(Canvas& canvas, const Theme& theme, const Error& error, std::u16string_view heading,
              std::u16string_view hints);

  void step(const Moment& moment) override { keys_.update(moment); }
  bool isOver() const override { return keys_.fires(MenuAction::Enter) || keys_.fires(MenuAction::Escape); }
  draw::RenderTargetPtr draw(render::Renderer& renderer, draw::Rect room) override;

 private:
  Canvas& canvas_;
  const Theme& theme_;
  MenuKeys keys_;
  std::u16string heading_;
  std::u16string hints_;
  std::u16string message_;
  std::u16string place_;
  std::u16string excerpt_;
  std::u16string calls_;
};

}  // namespace tamaya::app
