#pragma once

#include <tamaya/render/renderer.hpp>

#include <memory>

#include "app/inspector/gui.hpp"
#include "app/inspector/time_panel.hpp"
#include "app/studio/transport.hpp"

namespace tamaya::app {

/// Shows a game with the controls of its timeline below it, and what goes on inside it to its right.
class Inspector {
 public:
  static constexpr int kPanelWidth = 400;
  static constexpr int kBarHeight = 64;

  /// All three must outlive this. See Gui for `density`.
  Inspector(Timeline& timeline, Transport& transport, Profiler& profiler, float density);
  Inspector(const Inspector&) = delete;
  Inspector& operator=(const Inspector&) = delete;
  ~Inspector();

  bool take(const SDL_Event& event);
  /// With the mouse on the game's screen, and without the clicks that are not for the game.
  world::Controls toGame(world::Controls controls) const;
  void noteFrame(FrameCost cost) { time_.noteFrame(cost); }

  /// The part of the window that is left for the game.
  draw::Rect pictureRoom(draw::Rect room) const;
  const draw::RenderTargetPtr& draw(render::Renderer& renderer, draw::Rect room,
                                    const draw::RenderTargetPtr& picture);

 private:
  struct Panels;

  void showBar();
  void showOptions();
  void showTabs(const game::Game* game);

  Timeline& timeline_;
  Transport& transport_;
  Profiler& profiler_;
  float density_;
  Gui gui_;
  TimePanel time_;
  std::unique_ptr<Panels> panels_;
  bool showsHitboxes_ = false;
  /// Where the game lies in the window, in pixels, and how many of those make one of its own.
  draw::Rect pictureArea_;
  float zoom_ = 1;
  draw::DrawList list_;
  draw::RenderTargetPtr target_;
};

}  // namespace tamaya::app
