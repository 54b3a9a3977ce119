#pragma once

#include <functional>

#include "app/menu/menu_keys.hpp"
#include "app/menu/theme.hpp"
#include "app/screen.hpp"
#include "app/user/settings.hpp"

namespace tamaya::app {

/// Edits the settings: the options on the left, then the actions' keys and buttons on the right.
class SettingsScreen final : public Screen {
 public:
  SettingsScreen(Canvas& canvas, const Theme& theme, Settings& settings, std::function<void()> onChange)
      : canvas_(canvas), theme_(theme), settings_(settings), onChange_(std::move(onChange)) {}

  bool take(const SDL_Event& event) override;
  void step(const Moment& moment) override;
  bool isOver() const override { return isOver_; }
  draw::RenderTargetPtr draw(render::Renderer& renderer, draw::Rect room) override;

 private:
  void listenToPad(const Moment& moment);
  void navigate();
  void click(draw::Vec2 point);
  /// A direction of 0 goes on to the next value, and round to the first.
  void change(int direction);
  void paintOptions();
  void paintActions();

  Canvas& canvas_;
  const Theme& theme_;
  Settings& settings_;
  std::function<void()> onChange_;
  MenuKeys keys_;
  int cursor_ = 0;
  /// For the key or button of the action under the cursor.
  bool isListening_ = false;
  /// A button that has just been bound, or that began the listening, must be let go before it counts.
  bool awaitsRelease_ = false;
  bool isOver_ = false;
};

}  // namespace tamaya::app
