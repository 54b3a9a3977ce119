#pragma once

#include <SDL_events.h>

#include <tamaya/render/renderer.hpp>

#include "app/frame_clock.hpp"
#include "world/keys.hpp"

namespace tamaya::app {

/// What the window knows in one frame.
struct Moment {
  /// After the player's bindings. The mouse is in pixels of the last picture drawn.
  world::Controls controls;
  /// Before them.
  world::Controls held;
  double measuredRate = FrameClock::kFullRate;
  bool hasFocus = true;
};

/// What the window shows for a while: a game, a menu or an error.
class Screen {
 public:
  Screen() = default;
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  virtual ~Screen() = default;

  /// An event that is taken does not reach the controls.
  virtual bool take(const SDL_Event& /*event*/) { return false; }
  /// Whether to step now although another window has the focus.
  virtual bool stepsWithoutFocus() { return false; }
  virtual void step(const Moment& moment) = 0;
  virtual bool isOver() const = 0;
  /// `room` is the window's size in pixels.
  virtual draw::RenderTargetPtr draw(render::Renderer& renderer, draw::Rect room) = 0;
  /// What a screenshot is of, if not of all that was drawn.
  virtual draw::RenderTargetPtr subject() const { return nullptr; }
  virtual int framesPerSecond() const { return FrameClock::kFullRate; }
};

}  // namespace tamaya::app
