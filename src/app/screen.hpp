#pragma once

#include <tamaya/render/renderer.hpp>

#include "app/frame_clock.hpp"
#include "world/keys.hpp"

namespace tamaya::app {

/// What the window shows for a while: a game, a menu or an error.
class Screen {
 public:
  Screen() = default;
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  virtual ~Screen() = default;

  /// The mouse is in pixels of the last picture drawn.
  virtual void step(const world::Controls& controls, double measuredRate) = 0;
  virtual bool isOver() const = 0;
  /// `room` is the window's size in pixels.
  virtual draw::RenderTargetPtr draw(render::Renderer& renderer, draw::Rect room) = 0;
  virtual int framesPerSecond() const { return FrameClock::kFullRate; }
};

}  // namespace tamaya::app
